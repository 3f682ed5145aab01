#pragma once

#include <span>

#include "animation/bound_clip.h"
#include "animation/track_range.h"

namespace s3d::detail {

/// How far a joint's sampled channels may be from the exact ones.
struct JointTolerance {
    float distance;  ///< In its parent's space.
    float angle;     ///< Radians; also the relative error of its scale.
};

/// Makes the runtime form of a clip, all but its bounds and where it is from. Both spans are by joint.
[[nodiscard]] BoundClip bindClip(double duration, std::span<const TrackRange> tracks,
                                 std::span<const JointTolerance> tolerances);

}  // namespace s3d::detail
