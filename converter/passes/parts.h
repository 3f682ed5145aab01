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

/// Gives each skinned part to a root that holds nothing else and never moves. A skin does not depend on its node, but
/// cocos2d-x and glTF readers make it.
void liftSkins(Draft& draft);

}  // namespace s3d::detail
