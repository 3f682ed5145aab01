#pragma once

#include "formats/model/triangulator.h"
#include "formats/spine/transform2.h"

namespace s3d::detail::spine {

/// True if the point lies within the polygon, by the even-odd rule.
[[nodiscard]] bool polygonHolds(std::span<const glm::vec2> polygon, glm::vec2 point);

/// Clips textured triangles to a simple polygon on the CPU, so that clipping needs no stencil and breaks no batch.
class PolygonMask {
public:
    /// A position in x and y, and a UV in z and w.
    using Corner = glm::vec4;

    /// The polygon may be concave, and may wind either way.
    void setPolygon(std::span<const glm::vec2> polygon);
    /// Clips a triangle, and returns three corners for each triangle of the remainder. The result is valid until the
    /// next call.
    [[nodiscard]] std::span<const Corner> cut(const std::array<Corner, 3>& triangle);

private:
    /// Keeps the part of `ring_` that lies to the left of an edge.
    void cutAlong(glm::vec2 from, glm::vec2 to);

    std::vector<glm::vec2> pieces_;  // The polygon as convex, counter-clockwise pieces of `pieceSize_` corners each.
    std::size_t pieceSize_ = 0;
    glm::vec2 low_{0};
    glm::vec2 high_{0};
    Triangulator triangulator_;
    std::vector<glm::vec3> outline_;
    std::vector<Corner> ring_;
    std::vector<Corner> nextRing_;
    std::vector<Corner> result_;
};

}  // namespace s3d::detail::spine
