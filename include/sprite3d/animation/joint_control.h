#pragma once

#include <numbers>
#include <optional>
#include <string_view>

#include <sprite3d/core/math.h>

namespace s3d {

/// Changes a joint's transform relative to its parent; see `Animator::overrideJoint`.
struct JointOverride {
    std::optional<glm::vec3> translation{};  ///< The joint's translation; empty leaves it to the clips.
    std::optional<glm::quat> rotation{};     ///< The joint's rotation; empty leaves it to the clips.
    std::optional<glm::vec3> scale{};        ///< The joint's scale; empty leaves it to the clips.
    /// Combines the values with the animation instead of replacing it: the translation is added, the rotation is about
    /// the joint's own axes, and the scale multiplies.
    bool additive = false;
    float weight = 1;  ///< The strength of the override, from 0 (none) to 1.
};

/// Turns a joint towards a point; see `Animator::lookAt`.
struct LookAt {
    glm::vec3 target{0};  ///< The point to face, in the sprite's own space; see `Node::toLocal`.
    /// The direction in which the joint faces in the model's rest pose, in the model's axes and not the joint's.
    glm::vec3 forward{0, 0, 1};
    /// The most that the joint may turn away from its animated direction, in radians.
    float maxAngle = std::numbers::pi_v<float>;
    float weight = 1;  ///< The strength of the turn, from 0 (none) to 1.
};

/// The goal of two-bone inverse kinematics (IK); see `Animator::reach`. The arm or leg bends until its end reaches the
/// target, or points at a target that is too far away.
struct Reach {
    glm::vec3 target{0};  ///< The point to reach, in the sprite's own space; see `Node::toLocal`.
    /// The pole target: a point in the sprite's own space that the elbow or knee turns towards. By default the limb
    /// bends to the side that the animation gives it.
    std::optional<glm::vec3> pole{};
    /// Keeps the animated direction of the hand or foot, which otherwise turns with the limb.
    bool keepsEndDirection = false;
    float weight = 1;  ///< The strength of the IK, from 0 (none) to 1.
    /// The name of the elbow or knee; by default the end joint's parent. The text need only live until
    /// `Animator::reach` returns.
    std::string_view middle{};
    /// The name of the shoulder or hip; by default the middle joint's parent. The text need only live until
    /// `Animator::reach` returns.
    std::string_view top{};
};

}  // namespace s3d
