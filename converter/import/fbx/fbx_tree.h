#pragma once

#include "import/fbx/fbx_morphs.h"
#include "import/importer.h"
#include "import/source_tree.h"

namespace s3d::detail {

/// The nodes, clips and bind poses of an FBX file. Assimp drops tangents and scale inheritance, and its versions
/// disagree on pivots and bind poses.
class FbxTree {
public:
    /// Adds nodes and clips to the model. The document and the model must outlive the tree.
    FbxTree(const FbxDocument& document, const ImportOptions& options, ModelData& model);

    /// The result must outlive neither the tree nor the scene.
    [[nodiscard]] SourceTree pairWith(const aiScene& scene) const;

private:
    struct Pairing;

    std::vector<const FbxNode*> collectChildren(const FbxObject& object, const FbxNode* parent, std::size_t depth,
                                                const Limits& limits);
    [[nodiscard]] std::vector<FbxTake> readTakes(const Limits& limits) const;
    void addNode(FbxNode& node, bool withUnscaler, const Limits& limits);
    void turnUpright() const;

    void pair(std::span<const FbxNode* const> nodes, const aiNode& assimp, Pairing& pairing) const;
    [[nodiscard]] std::map<std::string, SkinBone> bonesOf(const FbxNode& node) const;

    const FbxDocument& document_;
    ModelData& model_;
    std::deque<FbxNode> nodes_;  // Parents first.
    std::map<const FbxNode*, FbxMorphs> morphs_;
    std::vector<const FbxNode*> roots_;
    std::unordered_map<const FbxObject*, const FbxNode*> nodesByObject_;
};

}  // namespace s3d::detail
