#pragma once

#include <sprite3d/animation/skeleton.h>

#include "animation/bound_clip.h"
#include "animation/track_range.h"

namespace s3d::detail {

/// A box in model space that holds `jointBoxes`, each in its joint's space, at every time of a clip. `tracks` is by
/// joint.
///
/// It comes from the keys' extremes and lets a turning joint point anywhere. So it is loose, but unlike a box made
/// from samples it cannot miss a pose.
[[nodiscard]] AABB boundClip(const Skeleton& skeleton, std::span<const AABB> jointBoxes,
                             std::span<const TrackRange> tracks);

// Each of these two has an entry for every joint, and a last one for the space above the roots.
/// No point of `jointBoxes` below a joint gets further from it, however the joints are turned.
[[nodiscard]] std::vector<float> measureTurningRadii(const Skeleton& skeleton, std::span<const AABB> jointBoxes);
/// The product of `largestStretch` of the rest transforms, from the root down to a joint.
[[nodiscard]] std::vector<float> measureStretches(const Skeleton& skeleton);

[[nodiscard]] BoundsPadding measurePadding(const Skeleton& skeleton, std::span<const TrackRange> tracks);
/// For a clip that adds how far it is from one of its own poses, or from the rest pose.
[[nodiscard]] BoundsPadding measureAdditivePadding(const Skeleton& skeleton, std::span<const TrackRange> tracks);

/// The distance from `point` to the furthest corner; 0 for an empty box.
[[nodiscard]] float radiusAbout(glm::vec3 point, const AABB& box);

/// No vector grows by more than this factor.
[[nodiscard]] float largestStretch(const Affine& transform);

}  // namespace s3d::detail
