#pragma once

#include "import/fbx/fbx_morphs.h"
#include "import/import_options.h"
#include "import/source_tree.h"

namespace s3d::detail {

/// The nodes, clips and blend shapes of an FBX file. They are read here because Assimp drops the tangents of curves and
/// scale inheritance, and its versions disagree on pivots.
class FbxTree {
public:
    /// Adds nodes and clips to the model. The document and the model must outlive the tree.
    FbxTree(const FbxDocument& document, const ImportOptions& options, ModelData& model);

    /// Parents first.
    [[nodiscard]] const std::deque<FbxNode>& nodes() const { return nodes_; }
    /// Null if the object is not in the scene.
    [[nodiscard]] const FbxNode* find(const FbxObject& object) const;
    [[nodiscard]] const FbxMorphs& morphsOf(const FbxNode& node) const { return morphs_.at(&node); }

private:
    std::vector<const FbxNode*> collectChildren(const FbxObject& object, const FbxNode* parent, std::size_t depth,
                                                const Limits& limits);
    [[nodiscard]] std::vector<FbxTake> readTakes(const Limits& limits) const;
    void addNode(FbxNode& node, bool withScaleHelper, const Limits& limits);
    void convertAxes() const;

    const FbxDocument& document_;
    ModelData& model_;
    std::deque<FbxNode> nodes_;
    std::map<const FbxNode*, FbxMorphs> morphs_;
    std::vector<const FbxNode*> roots_;
    std::unordered_map<const FbxObject*, const FbxNode*> nodesByObject_;
};

}  // namespace s3d::detail
