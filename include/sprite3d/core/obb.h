#pragma once

#include <glm/mat3x3.hpp>

#include <sprite3d/core/aabb.h>

namespace s3d {

/// A box that may be turned. Empty by default; an empty box contains and touches nothing.
struct OBB {
    glm::vec3 center{0};
    glm::mat3 axes{1};  ///< Its columns have a length of 1, and are at right angles.
    glm::vec3 halfSize{-1};

    /// The box after `transform`. If that shears it, a box around it.
    [[nodiscard]] static OBB of(const AABB& box, const Affine& transform = {});

    [[nodiscard]] bool empty() const { return !(halfSize.x >= 0 && halfSize.y >= 0 && halfSize.z >= 0); }
    /// Bits 0, 1 and 2 of the index pick the positive side of each axis.
    [[nodiscard]] std::array<glm::vec3, 8> corners() const;

    /// The faces count as inside.
    [[nodiscard]] bool contains(glm::vec3 point) const;
    [[nodiscard]] bool intersects(const OBB& other) const;
};

}  // namespace s3d
