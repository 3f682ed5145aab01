#pragma once

#include <cstdint>
#include <span>

#include <sprite3d/core/math.h>

namespace s3d::detail {

/// A bone's hold on a vertex.
struct Influence {
    std::uint32_t bone;
    float weight;
};

/// Keeps the `most` heaviest, each bone once, in descending order and with a sum of 1. Unused places get bone 0.
/// Returns the share of the weight that was left out.
float storeInfluences(std::span<Influence> influences, std::size_t most, glm::vec4& weights, glm::vec4& bones);

}  // namespace s3d::detail
