#pragma once

#include <cmath>

#include <glm/gtc/constants.hpp>
#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

#include <sprite3d/core/affine.h>

namespace s3d::detail::spine {

/// An affine transform of the plane.
struct Transform2 {
    glm::mat2 axes{1};
    glm::vec2 origin{0};

    [[nodiscard]] glm::vec2 operator()(glm::vec2 point) const { return axes[0] * point.x + axes[1] * point.y + origin; }
    /// Applies `inner` first.
    [[nodiscard]] Transform2 operator*(const Transform2& inner) const {
        return {axes * inner.axes, (*this)(inner.origin)};
    }

    /// The transform in 3D. Z gets the plane's mean scale, so that a model on a bone keeps its shape.
    [[nodiscard]] Affine inSpace() const {
        const float depth = std::sqrt(std::abs(glm::determinant(axes)));
        return {{{{axes[0].x, axes[1].x, 0, origin.x}, {axes[0].y, axes[1].y, 0, origin.y}, {0, 0, depth, 0}}}};
    }
};

[[nodiscard]] inline float cross(glm::vec2 a, glm::vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// The vector turned a quarter turn counter-clockwise.
[[nodiscard]] inline glm::vec2 leftOf(glm::vec2 vector) {
    return {-vector.y, vector.x};
}

[[nodiscard]] inline float angleOf(glm::vec2 vector) {
    return std::atan2(vector.y, vector.x);
}

/// Wraps an angle to within half a turn of 0. Exactly half a turn becomes clockwise.
[[nodiscard]] inline float shortest(float angle, float wholeTurn = glm::two_pi<float>()) {
    return angle - wholeTurn * std::floor(angle / wholeTurn + 0.5f);
}

[[nodiscard]] inline glm::mat2 rotationBy(float angle) {
    const glm::vec2 direction(std::cos(angle), std::sin(angle));
    return {direction, leftOf(direction)};
}

/// The vector at unit length; +X for a zero vector.
[[nodiscard]] inline glm::vec2 unitOf(glm::vec2 vector) {
    const float length = glm::length(vector);
    return length > 1e-12f ? vector / length : glm::vec2(1, 0);
}

/// Singular axes have no inverse, and give the zero matrix.
[[nodiscard]] inline glm::mat2 inverseOf(const glm::mat2& axes) {
    return std::abs(glm::determinant(axes)) > 1e-12f ? glm::inverse(axes) : glm::mat2(0);
}

/// A cubic Bézier curve.
struct Bezier {
    std::array<glm::vec2, 4> points;

    [[nodiscard]] glm::vec2 at(float t) const {
        const float s = 1 - t;
        return points[0] * (s * s * s) + points[1] * (3 * s * s * t) + points[2] * (3 * s * t * t) +
               points[3] * (t * t * t);
    }

    /// The curve's direction at `t`, not normalised.
    [[nodiscard]] glm::vec2 tangentAt(float t) const {
        const float s = 1 - t;
        return (points[1] - points[0]) * (s * s) + (points[2] - points[1]) * (2 * s * t) +
               (points[3] - points[2]) * (t * t);
    }
};

}  // namespace s3d::detail::spine
