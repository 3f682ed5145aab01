#include "render/light_clusters.h"

#include <algorithm>
#include <cstring>
#include <limits>

#include <glm/matrix.hpp>

namespace s3d::detail {
namespace {

/// The least and the greatest value of a linear function within a lamp's sphere of influence.
glm::vec2 rangeOver(const LightRecord& lamp, const glm::vec4& function) {
    const float radius = glm::length(glm::vec3(function)) / lamp.place.w;
    return glm::dot(function, glm::vec4(glm::vec3(lamp.place), 1)) + glm::vec2(-radius, radius);
}

}  // namespace

void LightClusters::sort(const ViewData& view, std::span<const LightRecord> lamps) {
    constexpr std::size_t bitTexels = std::size_t{3} * slabs * texelsPerSlab;
    texels_.assign(bitTexels + lamps.size_bytes() / sizeof(glm::uvec4), glm::uvec4(0));
    if (lamps.empty()) return;
    std::memcpy(static_cast<void*>(&texels_[bitTexels]), lamps.data(), lamps.size_bytes());

    float nearest = std::numeric_limits<float>::max();
    float furthest = -nearest;
    for (const LightRecord& lamp : lamps) {
        const glm::vec2 depth = rangeOver(lamp, view.depthAxis);
        nearest = std::min(nearest, depth.x);
        furthest = std::max(furthest, depth.y);
    }
    depths_ = {nearest, 1 / (furthest - nearest)};

    const glm::mat4 rows = glm::transpose(view.viewProjection);
    for (std::size_t i = 0; i < lamps.size(); ++i) {
        const glm::vec2 depth = (rangeOver(lamps[i], view.depthAxis) - nearest) * depths_.y;
        mark(i, 2, depth.x, depth.y);
        const glm::vec2 w = rangeOver(lamps[i], rows[3]);
        for (int axis = 0; axis < 2; ++axis) {
            const glm::vec2 clip = rangeOver(lamps[i], rows[axis]);
            // A lamp that reaches behind the camera may be anywhere in the picture.
            const float from = w.x > 0 ? std::min(clip.x / w.x, clip.x / w.y) : -1;
            const float to = w.x > 0 ? std::max(clip.y / w.x, clip.y / w.y) : 1;
            mark(i, axis, from / 2 + 0.5f, to / 2 + 0.5f);
        }
    }
}

void LightClusters::mark(std::size_t lamp, int axis, float from, float to) {
    // With the arguments in this order, a NaN becomes 0.
    const auto slabAt = [axis](float share) {
        const int slab = axis * slabs + static_cast<int>(std::min(std::max(0.0f, share * slabs), slabs - 1.0f));
        return static_cast<std::size_t>(slab);
    };
    for (std::size_t slab = slabAt(from), last = slabAt(to); slab <= last; ++slab)
        texels_[slab * texelsPerSlab + lamp / 128][static_cast<int>(lamp / 32 % 4)] |= 1U << lamp % 32;
}

}  // namespace s3d::detail
