#include <cmath>

#include <glm/matrix.hpp>

#include <sprite3d/core/aabb.h>
#include <sprite3d/core/affine.h>
#include <sprite3d/core/frustum.h>

#include "core/fast_math.h"

namespace s3d {

Affine Affine::fromMatrix(const glm::mat4& matrix) {
    const glm::mat4 transposed = glm::transpose(matrix);
    return {{transposed[0], transposed[1], transposed[2]}};
}

Affine Affine::compose(glm::vec3 translation, glm::quat rotation, glm::vec3 scale) {
    const glm::mat3 byRows = glm::transpose(glm::mat3_cast(rotation));
    return {{glm::vec4(byRows[0] * scale, translation.x), glm::vec4(byRows[1] * scale, translation.y),
             glm::vec4(byRows[2] * scale, translation.z)}};
}

glm::mat4 Affine::toMatrix() const {
    return glm::transpose(glm::mat4(rows[0], rows[1], rows[2], glm::vec4(0, 0, 0, 1)));
}

Affine Affine::inverse() const {
    // In double, because the determinant of a scale of 1e-15 is too small for a float.
    const glm::dvec3 x(column(0));
    const glm::dvec3 y(column(1));
    const glm::dvec3 z(column(2));
    const double volume = glm::dot(x, glm::cross(y, z));
    const double factor = std::isnormal(volume) ? 1.0 / volume : 0.0;
    const auto row = [&](glm::dvec3 cofactors) {
        return glm::vec4(glm::dvec4(cofactors, -glm::dot(cofactors, glm::dvec3(translation()))) * factor);
    };
    return {{row(glm::cross(y, z)), row(glm::cross(z, x)), row(glm::cross(x, y))}};
}

AABB AABB::transformed(const Affine& transform) const {
    if (empty()) return {};
    using namespace detail;
    const Float4 low{min.x, min.y, min.z, 1};
    const Float4 high{max.x, max.y, max.z, 1};
    const Float4 middle = (low + high) * 0.5f;
    const Float4 half = (high - low) * 0.5f;
    const Float4 x = load(transform.rows[0]);
    const Float4 y = load(transform.rows[1]);
    const Float4 z = load(transform.rows[2]);
    const Float4 moved = sumsOf(x * middle, y * middle, z * middle, Float4{});
    const Float4 extent = sumsOf(absolute(x) * half, absolute(y) * half, absolute(z) * half, Float4{});
    const Float4 from = moved - extent;
    const Float4 to = moved + extent;
    return {{from[0], from[1], from[2]}, {to[0], to[1], to[2]}};
}

Frustum::Frustum(const glm::mat4& viewProjection) {
    const glm::mat4 rows = glm::transpose(viewProjection);
    planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
               rows[3] - rows[1], rows[3] + rows[2], rows[3] - rows[2]};
}

Containment Frustum::classify(const AABB& box) const {
    if (box.empty()) return Containment::Outside;
    const glm::vec3 middle = (box.min + box.max) * 0.5f;
    const glm::vec3 half = (box.max - box.min) * 0.5f;
    Containment result = Containment::Inside;
    for (const glm::vec4& plane : planes_) {
        const glm::vec3 normal(plane);
        const float distance = glm::dot(normal, middle) + plane.w;
        const float extent = glm::dot(glm::abs(normal), half);
        if (distance < -extent) return Containment::Outside;
        if (!(distance >= extent)) result = Containment::Partly;
    }
    return result;
}

}  // namespace s3d
