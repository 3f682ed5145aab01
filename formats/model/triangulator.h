#pragma once

#include <array>
#include <cstdint>
#include <deque>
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

    /// Bounds a subtree of `reflex_`.
    struct Box {
        glm::dvec2 min;
        glm::dvec2 max;
    };

    using Triangle = std::array<glm::dvec2, 3>;

    void project(std::span<const glm::vec3> corners);
    void buildTree(std::size_t begin, std::size_t end);
    [[nodiscard]] bool holdsReflexCorner(const Triangle& triangle, std::size_t begin, std::size_t end);
    void clipEars();
    [[nodiscard]] double signedAreaAt(std::uint32_t corner) const;
    [[nodiscard]] bool isEar(std::uint32_t corner);
    [[nodiscard]] std::uint32_t flattestCorner(std::uint32_t start);
    /// Cuts off the ear at `corner`, and returns the next corner.
    std::uint32_t clip(std::uint32_t corner);

    std::vector<Corner> ring_;
    // The reflex corners, as an implicit k-d tree: the middle of a range is its root, and each half is a subtree.
    std::vector<std::uint32_t> reflex_;
    std::vector<Box> boxes_;             // Each subtree's box, at the index of the subtree's root.
    std::deque<std::uint32_t> untried_;  // Corners that may be ears.
    std::vector<std::uint32_t> triangles_;
    std::int64_t budget_ = 100'000'000;  // The remaining tests of corners and boxes; about a second's worth.
    bool gaveUp_ = false;
};

}  // namespace s3d::detail
