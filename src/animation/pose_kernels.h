#pragma once

#include "animation/pose_recipe.h"

// They fill a pose that `layout` has allocated. Each runs the widest SIMD code that the processor has, allocates
// nothing, and may run on any thread.
namespace s3d::detail {

/// Joints and palette for one clip at `time`, which must lie within it.
void computePose(const PoseLayout& layout, const BoundClip& clip, double time, Pose& pose);

/// The joints alone. An empty recipe gives the rest pose.
void mixJoints(const PoseLayout& layout, const PoseRecipe& recipe, Pose& pose);
/// Moves some joints in model space.
void transformJoints(const Affine& transform, std::span<const std::uint32_t> joints, Pose& pose);
void computePalette(const PoseLayout& layout, Pose& pose);

}  // namespace s3d::detail
