#include "scene/exact_transform.h"

#include <algorithm>
#include <limits>
#include <numbers>

#include "scene/node_access.h"

namespace s3d::detail {
namespace {

float addExactly(double& exact, float current, double step) {
    if (static_cast<float>(exact) != current) exact = static_cast<double>(current);
    // An action that runs past the range of a float stops there, since a node takes no infinity.
    constexpr auto largest = static_cast<double>(std::numeric_limits<float>::max());
    exact = std::clamp(exact + step, -largest, largest);
    return static_cast<float>(exact);
}

glm::vec3 addExactly(glm::dvec3& exact, glm::vec3 current, glm::dvec3 step) {
    for (int i = 0; i < 3; ++i) current[i] = addExactly(exact[i], current[i], step[i]);
    return current;
}

}  // namespace

void ExactTransform::move(Node& node, glm::dvec3 offset) {
    node.setPosition(addExactly(position_, node.position(), offset));
}

void ExactTransform::grow(Node& node, glm::dvec3 scaleOffset) {
    node.setScale(addExactly(scale_, node.scale(), scaleOffset));
}

void ExactTransform::rotate(Node& node, double angle, glm::dvec3 axis) {
    if (axis.z == 1 && NodeAccess::flags(node).rotatesAboutZ) {
        // Whole turns are dropped beyond this angle, at which a float still resolves 1/10,000 of a radian.
        constexpr float largestAngle = 1000;
        const float rounded = addExactly(angle_, node.rotation(), angle);
        if (std::abs(rounded) > largestAngle) angle_ = std::remainder(angle_, 2 * std::numbers::pi);
        return node.setRotation(static_cast<float>(angle_));
    }
    if (node.orientation() != roundedOrientation_) orientation_ = node.orientation();
    orientation_ = glm::normalize(glm::angleAxis(angle, axis) * orientation_);
    node.setOrientation(glm::quat(orientation_));
    roundedOrientation_ = node.orientation();
}

}  // namespace s3d::detail
