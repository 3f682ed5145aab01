#pragma once

#include <cstdint>
#include <span>

#include <sprite3d/core/math.h>

namespace s3d::detail {

/// A bone's weight on a vertex.
struct Influence {
    std::uint32_t bone;
    float weight;
};

/// Stores the `most` heaviest influences in `weights` and `bones`: each bone once, in descending order of weight, and
/// with a sum of 1. Unused components get bone 0. Returns the fraction of the weight that was left out.
float storeInfluences(std::span<Influence> influences, std::size_t most, glm::vec4& weights, glm::vec4& bones);

}  // namespace s3d::detail
