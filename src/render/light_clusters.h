#pragma once

#include <glm/ext/vector_uint4.hpp>

#include "scene/draw_list.h"

namespace s3d::detail {

/// Tells each fragment which of a view's many point and spot lights, here called lamps, may reach it.
///
/// The view is cut into slabs along each of three axes: across, upwards and in depth. Each slab has a bit for each lamp
/// that touches it, and a fragment takes the lamps that all three of its slabs have. The result is as tight as a 3D
/// grid of clusters, for the work of three rows.
class LightClusters {
public:
    static constexpr int slabs = 32;  ///< The number of slabs along each axis.
    static constexpr int texelsPerSlab = Light::mostInView / 128;

    void sort(const ViewData& view, std::span<const LightRecord> lamps);

    /// The content of the lamp texture: the slabs' bits, axis by axis, and then the lamps' records.
    [[nodiscard]] std::span<const glm::uvec4> texels() const { return texels_; }
    /// The depth at which the first slab starts, and 1 / the depth of all slabs together.
    [[nodiscard]] glm::vec2 depths() const { return depths_; }

private:
    /// Sets a lamp's bit in the slabs between `from` and `to`, which run from 0 to 1 along the axis.
    void mark(std::size_t lamp, int axis, float from, float to);

    std::vector<glm::uvec4> texels_;
    glm::vec2 depths_{0};
};

}  // namespace s3d::detail
