#pragma once

#include <glm/mat3x3.hpp>

#include <sprite3d/core/aabb.h>

namespace s3d {

/// An oriented bounding box. A box is empty by default, and an empty box contains and intersects nothing.
struct OBB {
    glm::vec3 center{0};     ///< The middle of the box.
    glm::mat3 axes{1};       ///< The box's axes, as orthonormal columns.
    glm::vec3 halfSize{-1};  ///< Half the box's length along each of `axes`.

    /// Makes the oriented box that `box` becomes under `transform`. If the transform shears, the result encloses the
    /// sheared box.
    [[nodiscard]] static OBB of(const AABB& box, const Affine& transform = {});

    /// True if a component of `halfSize` is negative.
    [[nodiscard]] bool empty() const { return !(halfSize.x >= 0 && halfSize.y >= 0 && halfSize.z >= 0); }
    /// The eight corners. Bits 0, 1 and 2 of a corner's index select the positive side of each axis.
    [[nodiscard]] std::array<glm::vec3, 8> corners() const;

    /// True if `point` lies inside the box or on one of its faces.
    [[nodiscard]] bool contains(glm::vec3 point) const;
    /// True if the two boxes overlap.
    [[nodiscard]] bool intersects(const OBB& other) const;
};

}  // namespace s3d
