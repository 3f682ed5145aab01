#pragma once

#include "import/fbx/fbx_baking.h"
#include "import/source_tree.h"

namespace s3d::detail {

/// Hides the node's mesh where the file does, at rest or in the takes. `model.clips` has one entry for each take.
///
/// A node of the model hides all its descendants, but an FBX node hides only those that inherit its visibility. So a
/// mesh that must be hidden by itself gets a node of its own, which becomes `node.meshHolder`.
void applyFbxVisibility(FbxNode& node, std::span<const FbxTake> takes, FbxSampling sampling, UniqueNames& names,
                        const Limits& limits, ModelData& model);

/// A skinned part ignores its own node's transform, unless it has a skin space. This gives a skin space to the skinned
/// parts whose visibility is keyed, so that their holder's scale of 0 hides them too. Call it once the meshes are in
/// the model.
void scaleSkinsWithVisibility(ModelData& model);

}  // namespace s3d::detail
