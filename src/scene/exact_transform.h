#pragma once

#include <sprite3d/scene/node.h>

namespace s3d::detail {

/// A node's transform in double precision, for actions that add to it. Rounding each small step to a float would add up
/// to a drift. If other code has set one of the node's values meanwhile, the exact value restarts from the node's.
class ExactTransform {
public:
    void move(Node& node, glm::dvec3 offset);
    void grow(Node& node, glm::dvec3 scaleOffset);
    /// `axis` is a unit vector in the parent's space.
    void rotate(Node& node, double angle, glm::dvec3 axis);

private:
    glm::dvec3 position_{0};
    glm::dvec3 scale_{1};
    double angle_ = 0;
    glm::dquat orientation_{1, 0, 0, 0};
    glm::quat roundedOrientation_{1, 0, 0, 0};
};

}  // namespace s3d::detail
