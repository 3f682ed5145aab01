#pragma once

#include <span>

#include "animation/bound_clip.h"
#include "animation/track_range.h"

namespace s3d::detail {

/// How far a joint's sampled channels may be from the exact ones.
struct JointTolerance {
    float distance;  ///< The largest error of the translation, in the parent joint's space.
    float angle;     ///< The largest error of the rotation in radians, and the largest relative error of the scale.
};

/// Makes the runtime form of a clip. The caller fills in its bounds and its source. Both spans are indexed by joint.
[[nodiscard]] BoundClip bindClip(double duration, std::span<const TrackRange> tracks,
                                 std::span<const JointTolerance> tolerances);

}  // namespace s3d::detail
