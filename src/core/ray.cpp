#include <sprite3d/core/ray.h>

#include <algorithm>
#include <cmath>

namespace s3d {
namespace {

std::optional<float> ifAhead(double distance) {
    return distance >= 0 && distance <= static_cast<double>(std::numeric_limits<float>::max())
               ? std::optional(static_cast<float>(distance))
               : std::nullopt;
}

}  // namespace

std::optional<float> Ray::distanceTo(const AABB& box) const {
    if (box.empty()) return std::nullopt;
    float enters = 0;
    float leaves = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        if (direction[axis] == 0) {
            if (!(origin[axis] >= box.min[axis] && origin[axis] <= box.max[axis])) return std::nullopt;
            continue;
        }
        const float low = (box.min[axis] - origin[axis]) / direction[axis];
        const float high = (box.max[axis] - origin[axis]) / direction[axis];
        if (std::isnan(low)) return std::nullopt;
        enters = std::max(enters, std::min(low, high));
        leaves = std::min(leaves, std::max(low, high));
    }
    // Allow for rounding, so that the ray cannot slip past the edge of a flat box.
    return enters / (1 + 4 * std::numeric_limits<float>::epsilon()) <= leaves ? std::optional(enters) : std::nullopt;
}

std::optional<float> Ray::distanceTo(const OBB& box) const {
    return Ray{(origin - box.center) * box.axes, direction * box.axes}.distanceTo(AABB{-box.halfSize, box.halfSize});
}

std::optional<float> Ray::distanceToTriangle(glm::vec3 a, glm::vec3 b, glm::vec3 c) const {
    const glm::dvec3 along(direction);
    const std::array<glm::dvec3, 3> corners{glm::dvec3(a) - glm::dvec3(origin), glm::dvec3(b) - glm::dvec3(origin),
                                            glm::dvec3(c) - glm::dvec3(origin)};
    // The side of each edge on which the ray passes. Two triangles that share an edge compute the same number with
    // opposite signs, so no ray slips between them.
    const glm::dvec3 sides(glm::dot(along, glm::cross(corners[0], corners[1])),
                           glm::dot(along, glm::cross(corners[1], corners[2])),
                           glm::dot(along, glm::cross(corners[2], corners[0])));
    if (std::min({sides.x, sides.y, sides.z}) < 0 && std::max({sides.x, sides.y, sides.z}) > 0) return std::nullopt;
    const glm::dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    return ifAhead(glm::dot(corners[0], normal) / glm::dot(along, normal));
}

std::optional<float> Ray::distanceToPlane(glm::vec3 point, glm::vec3 normal) const {
    return ifAhead(static_cast<double>(glm::dot(point - origin, normal) / glm::dot(direction, normal)));
}

}  // namespace s3d
