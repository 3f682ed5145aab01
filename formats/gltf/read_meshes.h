#pragma once

#include "formats/gltf/read_materials.h"
#include "formats/gltf/read_vertices.h"

namespace s3d::detail {

/// The node that draws a glTF mesh, with its skin and its morph targets.
struct GltfMeshUse {
    std::uint32_t node;
    std::span<const SkinBone> skin;  ///< Empty if the node has no skin.
    std::uint32_t firstTarget;       ///< The index of the node's first morph target in the model.
    std::size_t targets;
};

/// Adds the primitives that nodes draw to a model. Primitives with the same accessors share their vertices, and so
/// do nodes, unless they have morph targets: each node has weights of its own, and so targets of its own.
class GltfMeshReader {
public:
    GltfMeshReader(GltfFile& file, GltfData& data, SourceMap& source);

    [[nodiscard]] std::vector<NodePartData> partsOf(JsonValue mesh, const GltfMeshUse& use);

private:
    struct SharedVertices {
        std::uint32_t mesh = 0;
        std::vector<std::uint32_t> joints{};  // See `GltfVertices::joints`.
        std::vector<std::uint32_t> dracoTriangles{};
        std::map<std::pair<std::size_t, std::size_t>, std::uint32_t> parts{};  // Keyed by index accessor and mode.
    };

    [[nodiscard]] SharedVertices& verticesOf(JsonValue primitive, const GltfMeshUse& use);
    [[nodiscard]] std::uint32_t trianglesOf(JsonValue primitive, SharedVertices& vertices);
    [[nodiscard]] std::vector<SkinBone> bonesOf(const SharedVertices& vertices, const GltfMeshUse& use,
                                                JsonValue place);
    [[nodiscard]] std::vector<VariantMaterial> variantsOf(JsonValue primitive);

    GltfFile& file_;
    GltfData& data_;
    SourceMap& source_;
    GltfMaterialReader materials_;
    GltfList variants_;
    std::map<std::string, SharedVertices> shared_;  // Keyed by everything that determines the vertices.
};

}  // namespace s3d::detail
