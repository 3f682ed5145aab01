#pragma once

#include <sprite3d/animation/skeleton.h>

#include "animation/bound_clip.h"
#include "animation/track_range.h"

namespace s3d::detail {

/// A box in model space that bounds `jointBoxes`, each given in its joint's space, at every time of a clip. `tracks` is
/// indexed by joint.
///
/// The box comes from the extremes of the keys, and lets a rotating joint point in any direction. It is therefore
/// loose, but unlike a box made from sampled poses it cannot miss one.
[[nodiscard]] AABB boundClip(const Skeleton& skeleton, std::span<const AABB> jointBoxes,
                             std::span<const TrackRange> tracks);

/// For each joint, the radius of a sphere about that joint which bounds all `jointBoxes` at or below it, however the
/// joints are rotated. An extra last entry is the radius of the whole model about its origin.
[[nodiscard]] std::vector<float> measureTurningRadii(const Skeleton& skeleton, std::span<const AABB> jointBoxes);
/// For each joint, the product of `largestStretch` of the rest transforms from the root down to that joint. An extra
/// last entry, for the parent of the roots, is 1.
[[nodiscard]] std::vector<float> measureStretches(const Skeleton& skeleton);

[[nodiscard]] BoundsPadding measurePadding(const Skeleton& skeleton, std::span<const TrackRange> tracks);
/// The padding of a clip on an additive layer, which adds its difference from one of its own poses or from the rest
/// pose.
[[nodiscard]] BoundsPadding measureAdditivePadding(const Skeleton& skeleton, std::span<const TrackRange> tracks);

/// The distance from `point` to the furthest corner of `box`; 0 for an empty box.
[[nodiscard]] float radiusAbout(glm::vec3 point, const AABB& box);

/// An upper bound on the factor by which `transform` lengthens any vector.
[[nodiscard]] float largestStretch(const Affine& transform);

}  // namespace s3d::detail
