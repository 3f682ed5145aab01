#pragma once

#include "import/gltf/gltf_file.h"
#include "import/source_tree.h"

namespace s3d::detail {

/// The nodes, morph weights and clips of a glTF file's default scene. Assimp ties these together by name, which glTF
/// does not keep unique, and before version 6 it drops the interpolation of keys.
class GltfTree {
public:
    /// Adds them to the model. The file and the model must outlive the tree.
    GltfTree(const GltfFile& file, const Limits& limits, ModelData& model);

    /// The result must outlive neither the tree nor the scene.
    [[nodiscard]] SourceTree pairWith(const aiScene& scene) const;

private:
    void addNode(float number, JsonValue place, std::uint32_t parent, const Limits& limits);
    void addMorphTargets(std::uint32_t node, const Limits& limits);
    void readWeights(JsonValue sampler, std::uint32_t node, ClipData& clip) const;
    [[nodiscard]] std::uint32_t find(double number) const;
    [[nodiscard]] ClipData readClip(JsonValue animation, const Limits& limits) const;
    void pair(std::uint32_t node, const aiNode& assimp, std::span<const std::vector<std::uint32_t>> children,
              SourceTree& tree) const;

    const GltfFile& file_;
    ModelData& model_;
    std::vector<JsonValue> records_;                   // By node of the model.
    std::vector<std::uint32_t> firstMorphTargets_{0};  // The same, and then their number.
    std::map<double, std::uint32_t> nodesByNumber_;
};

}  // namespace s3d::detail
