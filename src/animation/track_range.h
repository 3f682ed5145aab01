#pragma once

#include <span>

#include <sprite3d/core/aabb.h>
#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// The extremes of a track's keys, found in one pass and used both for binding and for bounds.
struct TrackRange {
    const TrackData* track = nullptr;  ///< Null for a joint without a track; the other members are then meaningless.
    AABB translations;
    float longestTranslation = 0;
    float largestAngle = 0;  ///< The largest angle from the first key, in radians. Infinite above about 0.2.
    AABB scales;
    float largestScale = 0;  ///< The largest absolute value of any component.
};

/// Returns a range for each joint. `tracks` has each joint's track, or null.
[[nodiscard]] std::vector<TrackRange> measureTracks(std::span<const TrackData* const> tracks);

}  // namespace s3d::detail
