#pragma once

#include <glm/ext/vector_uint4.hpp>

#include "scene/draw_list.h"

namespace s3d::detail {

/// Tells each fragment which of a view's many lamps may reach it.
///
/// The view is cut into slabs three times: across, upwards and in depth. Each slab has a bit for each lamp that
/// touches it, and a fragment takes the lamps that all three of its slabs have. That is as tight as a grid of all their
/// crossings, for the work of three rows.
class LightClusters {
public:
    static constexpr int slabs = 32;  ///< Along each axis.
    static constexpr int texelsPerSlab = Light::mostInView / 128;

    void sort(const ViewData& view, std::span<const LightRecord> lamps);

    /// The bits of the slabs by axis, and then the records of the lamps.
    [[nodiscard]] std::span<const glm::uvec4> texels() const { return texels_; }
    /// The depth at which the slabs start, and 1 / their whole depth.
    [[nodiscard]] glm::vec2 depths() const { return depths_; }

private:
    /// `from` and `to` run from 0 to 1 along the axis.
    void mark(std::size_t lamp, int axis, float from, float to);

    std::vector<glm::uvec4> texels_;
    glm::vec2 depths_{0};
};

}  // namespace s3d::detail
