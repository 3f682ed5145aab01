#pragma once

#include <optional>

#include <sprite3d/core/obb.h>

namespace s3d {

/// A half line. Distances along it count in lengths of `direction`, so give that a length of 1.
struct Ray {
    glm::vec3 origin{0};
    glm::vec3 direction{0, 0, -1};

    [[nodiscard]] glm::vec3 at(float distance) const { return origin + direction * distance; }
    /// The same ray in another space. Distances keep their meaning.
    [[nodiscard]] Ray transformed(const Affine& transform) const {
        return {transform.transformPoint(origin), transform.transformVector(direction)};
    }

    // How far it goes to meet the shape; nothing if it misses. From inside a box, 0.
    [[nodiscard]] std::optional<float> distanceTo(const AABB& box) const;
    [[nodiscard]] std::optional<float> distanceTo(const OBB& box) const;
    /// From either side. A ray through an edge meets both triangles that share it.
    [[nodiscard]] std::optional<float> distanceToTriangle(glm::vec3 a, glm::vec3 b, glm::vec3 c) const;
    [[nodiscard]] std::optional<float> distanceToPlane(glm::vec3 point, glm::vec3 normal) const;
};

}  // namespace s3d
