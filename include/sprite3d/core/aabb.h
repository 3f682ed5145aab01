#pragma once

#include <limits>

#include <sprite3d/core/affine.h>

namespace s3d {

/// An axis-aligned box. Empty by default; an empty box contains and touches nothing.
struct AABB {
    glm::vec3 min{std::numeric_limits<float>::infinity()};
    glm::vec3 max{-std::numeric_limits<float>::infinity()};

    [[nodiscard]] bool empty() const { return !(min.x <= max.x && min.y <= max.y && min.z <= max.z); }
    [[nodiscard]] glm::vec3 center() const { return empty() ? glm::vec3(0) : (min + max) * 0.5f; }
    [[nodiscard]] glm::vec3 size() const { return empty() ? glm::vec3(0) : max - min; }

    void expand(glm::vec3 point) { expand(AABB{point, point}); }
    void expand(const AABB& other) {
        min = (glm::min)(min, other.min);
        max = (glm::max)(max, other.max);
    }

    /// The faces count as inside.
    [[nodiscard]] bool contains(glm::vec3 point) const { return intersects({point, point}); }
    [[nodiscard]] bool intersects(const AABB& other) const {
        return !AABB{(glm::max)(min, other.min), (glm::min)(max, other.max)}.empty();
    }

    /// The smallest axis-aligned box around this one after `transform`.
    [[nodiscard]] AABB transformed(const Affine& transform) const;

    friend bool operator==(const AABB&, const AABB&) = default;
};

}  // namespace s3d
