#pragma once

#include "animation/layer_state.h"
#include "animation/root_motion.h"

// What one layer of the clocks contributes to the pose of a 3D model.
namespace s3d::detail {

/// Appends the layer and its clips to `recipe`. `root` is null without root motion.
void addLayerToRecipe(const LayerState& layer, const RootSplitter* root, PoseRecipe& recipe);

/// Applies a layer to `weights`, the morph weights of the layers below it. Weights mix as translations do.
void mixLayerMorphWeights(const LayerState& layer, const Rig& rig, std::span<float> weights);

}  // namespace s3d::detail
