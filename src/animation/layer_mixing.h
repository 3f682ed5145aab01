#pragma once

#include "animation/layer_state.h"
#include "animation/root_motion.h"

// What one layer of the clocks contributes to the pose of a 3D model.
namespace s3d::detail {

/// `root` may be null.
void addLayerToRecipe(const LayerState& layer, const RootSplitter* root, PoseRecipe& recipe);

/// Turns the morph weights of the layers below into those with this one, by the rules that hold for translations.
void mixLayerMorphWeights(const LayerState& layer, const Rig& rig, std::span<float> weights);

}  // namespace s3d::detail
