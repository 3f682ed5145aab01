#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <sprite3d/core/math.h>

namespace s3d::detail {

/// Splits polygons into triangles. It keeps its buffers, and its budget of work, from one polygon to the next.
class Triangulator {
public:
    /// Returns n − 2 triangles with the polygon's winding, as indices into `corners`, valid until the next call.
    /// The polygon may be concave, not flat, or bridged to its holes. It needs at least three corners.
    std::span<const std::uint32_t> triangulate(std::span<const glm::vec3> corners);

    /// True once a polygon was too intricate for the budget, and was finished as a fan.
    [[nodiscard]] bool gaveUp() const { return gaveUp_; }

private:
    struct Corner {
        glm::dvec2 point;
        std::uint32_t previous;
        std::uint32_t next;
        bool clipped;
    };

    void project(std::span<const glm::vec3> corners);
    void clipEars();
    [[nodiscard]] double turnAt(std::uint32_t corner) const;
    [[nodiscard]] bool isEar(std::uint32_t corner);
    [[nodiscard]] std::uint32_t flattestCorner(std::uint32_t start);
    /// Returns the corner after it.
    std::uint32_t clip(std::uint32_t corner);

    std::vector<Corner> ring_;
    std::vector<std::uint32_t> reflex_;
    std::vector<std::uint32_t> triangles_;
    std::int64_t budget_ = 200'000'000;  // Corner tests: about a second.
    bool gaveUp_ = false;
};

}  // namespace s3d::detail
