#include "core/axes.h"

#include <cmath>
#include <initializer_list>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace s3d::detail {
namespace {

/// The first candidate that is not parallel to `axis`, made perpendicular to it and normalised. If all are parallel, a
/// world axis stands in for them.
glm::dvec3 perpendicularTo(glm::dvec3 axis, std::initializer_list<glm::dvec3> candidates) {
    for (const glm::dvec3 candidate : candidates) {
        const glm::dvec3 rest = candidate - axis * glm::dot(axis, candidate);
        if (glm::length(rest) > 1e-6 * glm::length(candidate)) return glm::normalize(rest);
    }
    return glm::normalize(glm::cross(axis, std::abs(axis.z) < 0.9 ? glm::dvec3(0, 0, -1) : glm::dvec3(1, 0, 0)));
}

}  // namespace

glm::dmat3 nearestRotation(const glm::dmat3& axes) {
    const glm::dvec3 x = perpendicularTo(glm::dvec3(0), {axes[0] * (glm::determinant(axes) < 0 ? -1.0 : 1.0),
                                                         glm::cross(axes[1], axes[2]),
                                                         glm::cross(axes[1] + axes[2], {1, 2, 3}),
                                                         glm::cross(axes[1] + axes[2], {1, 0, 0}),
                                                         {1, 0, 0}});
    const glm::dvec3 y = perpendicularTo(x, {axes[1], glm::cross(axes[2], x)});
    return {x, y, glm::cross(x, y)};
}

}  // namespace s3d::detail
