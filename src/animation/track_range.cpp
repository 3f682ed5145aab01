#include "animation/track_range.h"

#include <algorithm>

#include "animation/key_math.h"

namespace s3d::detail {
namespace {

struct VectorRange {
    AABB box;
    float longest;
};

VectorRange rangeOfKeys(std::span<const glm::vec3> keys) {
    Float4 low = lanesOf(keys.front());
    Float4 high = low;
    float longestSquared = 0;
    for (const glm::vec3& key : keys) {
        const Float4 lanes = lanesOf(key);
        low = minimum(low, lanes);
        high = maximum(high, lanes);
        longestSquared = std::max(longestSquared, glm::dot(key, key));
    }
    return {{vectorOf(low), vectorOf(high)}, std::sqrt(longestSquared)};
}

/// Uses the part of each key that is at right angles to the first key, which stays precise for small angles.
float largestTurnOf(std::span<const glm::quat> keys) {
    const Float4 first = lanesOf(glm::normalize(keys.front()));
    float squaredSine = 0;
    for (const glm::quat& key : keys.subspan(1)) {
        const Float4 lanes = lanesOf(key);
        const Float4 across = lanes - first * sumOf(lanes * first);
        const float own = sumOf(across * across) / sumOf(lanes * lanes);
        // No tolerance is as large as this angle, so its exact value does not matter. A NaN also ends the search.
        if (!(own < 0.01f)) return std::numeric_limits<float>::infinity();
        squaredSine = std::max(squaredSine, own);
    }
    return 2 * std::sqrt(squaredSine);
}

}  // namespace

std::vector<TrackRange> measureTracks(std::span<const TrackData* const> tracks) {
    std::vector<TrackRange> ranges(tracks.size());
    for (std::size_t joint = 0; joint < tracks.size(); ++joint) {
        const TrackData* track = tracks[joint];
        if (track == nullptr) continue;
        const auto [translations, longest] = rangeOfKeys(track->translation.values);
        const AABB scales = rangeOfKeys(track->scale.values).box;
        const glm::vec3 largest = glm::max(-scales.min, scales.max);
        ranges[joint] = {track,   translations,
                         longest, largestTurnOf(track->rotation.values),
                         scales,  std::max({largest.x, largest.y, largest.z})};
    }
    return ranges;
}

}  // namespace s3d::detail
