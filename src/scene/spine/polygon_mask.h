#pragma once

#include "formats/model/triangulator.h"
#include "formats/spine/transform2.h"

namespace s3d::detail::spine {

/// By the even-odd rule.
[[nodiscard]] bool polygonHolds(std::span<const glm::vec2> polygon, glm::vec2 point);

/// Cuts textured triangles to a simple polygon, so that clipping needs no stencil and breaks no batch.
class PolygonMask {
public:
    /// A position, and then a UV.
    using Corner = glm::vec4;

    /// It may be concave, and wind either way.
    void setPolygon(std::span<const glm::vec2> polygon);
    /// What is left of a triangle, as three corners for each. Valid until the next call.
    [[nodiscard]] std::span<const Corner> cut(const std::array<Corner, 3>& triangle);

private:
    /// Keeps what of `ring_` lies to the left of an edge.
    void cutAlong(glm::vec2 from, glm::vec2 to);

    std::vector<glm::vec2> pieces_;  // Convex and counter-clockwise, one after the other.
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
