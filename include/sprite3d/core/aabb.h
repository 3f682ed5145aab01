#pragma once

#include <limits>

#include <sprite3d/core/affine.h>

namespace s3d {

/// An axis-aligned bounding box. A box is empty by default, and an empty box contains and intersects nothing.
struct AABB {
    glm::vec3 min{std::numeric_limits<float>::infinity()};   ///< The corner with the smallest coordinates.
    glm::vec3 max{-std::numeric_limits<float>::infinity()};  ///< The corner with the largest coordinates.

    /// True if `min` exceeds `max` on some axis. A box around a single point is not empty.
    [[nodiscard]] bool empty() const { return !(min.x <= max.x && min.y <= max.y && min.z <= max.z); }
    /// The middle of the box, or the origin if the box is empty.
    [[nodiscard]] glm::vec3 center() const { return empty() ? glm::vec3(0) : (min + max) * 0.5f; }
    /// The length of the box along each axis, or zero if the box is empty.
    [[nodiscard]] glm::vec3 size() const { return empty() ? glm::vec3(0) : max - min; }

    /// Grows the box until it contains `point`.
    void expand(glm::vec3 point) { expand(AABB{point, point}); }
    /// Grows the box until it contains `other`.
    void expand(const AABB& other) {
        min = (glm::min)(min, other.min);
        max = (glm::max)(max, other.max);
    }

    /// True if `point` lies inside the box or on one of its faces.
    [[nodiscard]] bool contains(glm::vec3 point) const { return intersects({point, point}); }
    /// True if the two boxes overlap or touch.
    [[nodiscard]] bool intersects(const AABB& other) const {
        return !AABB{(glm::max)(min, other.min), (glm::min)(max, other.max)}.empty();
    }

    /// The smallest axis-aligned box that contains this box after `transform`.
    [[nodiscard]] AABB transformed(const Affine& transform) const;

    /// Compares all members.
    friend bool operator==(const AABB&, const AABB&) = default;
};

}  // namespace s3d
