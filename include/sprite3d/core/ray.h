#pragma once

#include <optional>

#include <sprite3d/core/obb.h>

namespace s3d {

/// A half line, for picking and collision. Distances along a ray are measured in multiples of `direction`.
struct Ray {
    glm::vec3 origin{0};            ///< The point at which the ray starts.
    glm::vec3 direction{0, 0, -1};  ///< The ray's direction. With a length of 1, distances are true lengths.

    /// The point at `distance` along the ray.
    [[nodiscard]] glm::vec3 at(float distance) const { return origin + direction * distance; }
    /// The ray in another space. The direction is not normalised, so a distance still names the same point.
    [[nodiscard]] Ray transformed(const Affine& transform) const {
        return {transform.transformPoint(origin), transform.transformVector(direction)};
    }

    /// The distance at which the ray enters an axis-aligned box: 0 from inside the box, and empty if the ray misses.
    [[nodiscard]] std::optional<float> distanceTo(const AABB& box) const;
    /// The distance at which the ray enters an oriented box: 0 from inside the box, and empty if the ray misses.
    [[nodiscard]] std::optional<float> distanceTo(const OBB& box) const;
    /// The distance at which the ray hits either side of a triangle, or empty if the ray misses. A ray through an edge
    /// hits both triangles that share the edge.
    [[nodiscard]] std::optional<float> distanceToTriangle(glm::vec3 a, glm::vec3 b, glm::vec3 c) const;
    /// The distance at which the ray hits either side of the plane through `point`, or empty if the ray misses.
    [[nodiscard]] std::optional<float> distanceToPlane(glm::vec3 point, glm::vec3 normal) const;
};

}  // namespace s3d
