#pragma once

#include "passes/draft.h"

// Passes that any output format may need.
namespace s3d::detail {

/// Places the model, and leaves out the parts named in `droppedMeshes` and whatever nothing draws.
[[nodiscard]] Draft makeDraft(ModelData model, const std::vector<std::string>& droppedMeshes = {});

/// Multiplies every length: vertices, morph offsets, node positions, bind poses and keys.
void scaleModel(ModelData& model, float factor);

/// Moves each material's UV offset and scale into the vertices.
void bakeUvTransforms(Draft& draft);

/// Moves each skinned part to a root node that holds nothing else and never moves. A skin should not depend on its
/// node's transform, but in cocos2d-x and some glTF readers it does.
void liftSkins(Draft& draft);

}  // namespace s3d::detail
