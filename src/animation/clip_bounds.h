#pragma once

#include <sprite3d/animation/skeleton.h>

#include "animation/bound_clip.h"

namespace s3d::detail {

/// A box in model space that holds `jointBoxes`, each in its joint's space, at every time of a clip. `tracks` has
/// each joint's track, or null.
///
/// It comes from the keys' extremes and lets a turning joint point anywhere. So it is loose, but unlike a box made
/// from samples it cannot miss a pose.
[[nodiscard]] AABB boundClip(const Skeleton& skeleton, std::span<const AABB> jointBoxes,
                             std::span<const TrackData* const> tracks);

/// No point of `jointBoxes` gets further than this from the origin, however the joints are turned.
[[nodiscard]] float turningRadius(const Skeleton& skeleton, std::span<const AABB> jointBoxes);
[[nodiscard]] ClipReach measureReach(const Skeleton& skeleton, std::span<const TrackData* const> tracks);

/// The distance from `point` to the furthest corner; 0 for an empty box.
[[nodiscard]] float reachFrom(glm::vec3 point, const AABB& box);

/// No vector grows by more than this factor.
[[nodiscard]] float largestStretch(const Affine& transform);

}  // namespace s3d::detail
