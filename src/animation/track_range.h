#pragma once

#include <span>

#include <sprite3d/core/aabb.h>
#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// The extremes of a track's keys, from one pass over them, for binding and for bounds.
struct TrackRange {
    const TrackData* track = nullptr;  ///< Null for a joint without one; the rest then means nothing.
    AABB translations;
    float longestTranslation = 0;
    float largestTurn = 0;  ///< The angle from the first key, as long as it is small.
    AABB scales;
    float largestScale = 0;  ///< In size.
};

/// `tracks` has each joint's track, or null.
[[nodiscard]] std::vector<TrackRange> measureTracks(std::span<const TrackData* const> tracks);

}  // namespace s3d::detail
