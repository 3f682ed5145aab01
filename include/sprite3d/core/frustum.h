#pragma once

#include <array>

#include <sprite3d/core/aabb.h>

namespace s3d {

/// Where a box lies relative to a `Frustum`.
enum class Containment {
    Outside,  ///< No part of the box is in the frustum.
    Partly,   ///< The box crosses the frustum's boundary, or lies too close to tell.
    Inside,   ///< The whole box is in the frustum.
};

/// The volume that a camera sees, bounded by six planes.
class Frustum {
public:
    /// Makes the frustum of a matrix that maps to GL's clip space, in which depth runs from −1 to 1.
    explicit Frustum(const glm::mat4& viewProjection);

    /// Tests a box against the frustum. The test is conservative: a box that lies outside, but near an edge of the
    /// frustum, may be classified as `Containment::Partly`.
    [[nodiscard]] Containment classify(const AABB& box) const;

private:
    std::array<glm::vec4, 6> planes_{};  // The planes' normals point inwards.
};

}  // namespace s3d
