#pragma once

#include "animation/pose_recipe.h"

// These functions fill a pose from `PoseLayout::allocatePose`. Each runs the widest SIMD code that the processor has,
// allocates nothing, and may run on any thread.
namespace s3d::detail {

/// Computes the joints and the palette for one clip at `time`, which must lie within the clip.
void computePose(const PoseLayout& layout, const BoundClip& clip, double time, Pose& pose);

/// Computes the joints, but not the palette. An empty recipe gives the rest pose.
void mixJoints(const PoseLayout& layout, const PoseRecipe& recipe, Pose& pose);
/// Applies a model-space transform to the listed joints.
void transformJoints(const Affine& transform, std::span<const std::uint32_t> joints, Pose& pose);
void computePalette(const PoseLayout& layout, Pose& pose);

}  // namespace s3d::detail
