#include <sprite3d/core/obb.h>

#include <cmath>

#include "core/axes.h"

namespace s3d {
namespace {

/// Half the length of the box's projection onto `axis`, times the length of `axis`.
float projectedRadius(const OBB& box, glm::vec3 axis) {
    return glm::dot(glm::abs(axis * box.axes), box.halfSize);
}

}  // namespace

OBB OBB::of(const AABB& box, const Affine& transform) {
    if (box.empty()) return {};
    const glm::mat3 linear(transform.toMatrix());
    OBB result{transform.transformPoint(box.center()), detail::nearestRotation(linear), {}};
    for (int i = 0; i < 3; ++i) result.halfSize[i] = glm::dot(glm::abs(result.axes[i] * linear), box.size() / 2.0f);
    return result;
}

std::array<glm::vec3, 8> OBB::corners() const {
    std::array<glm::vec3, 8> points{};
    for (unsigned i = 0; i < points.size(); ++i)
        points[i] = center + axes * (halfSize * (2.0f * glm::vec3(i & 1U, (i >> 1U) & 1U, i >> 2U) - 1.0f));
    return points;
}

bool OBB::contains(glm::vec3 point) const {
    return glm::all(glm::lessThanEqual(glm::abs((point - center) * axes), halfSize));
}

/// The separating axis test: two boxes are apart exactly if their projections are apart on one of 15 axes, which are
/// the face normals and the cross products of two edges.
bool OBB::intersects(const OBB& other) const {
    if (empty() || other.empty()) return false;
    const auto separates = [&](glm::vec3 axis) {
        return std::abs(glm::dot(other.center - center, axis)) >
               projectedRadius(*this, axis) + projectedRadius(other, axis);
    };
    for (int i = 0; i < 3; ++i) {
        if (separates(axes[i]) || separates(other.axes[i])) return false;
        for (int k = 0; k < 3; ++k) {
            if (separates(glm::cross(axes[i], other.axes[k]))) return false;
        }
    }
    return true;
}

}  // namespace s3d
