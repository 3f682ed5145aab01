#include <algorithm>

#include "animation/spine/constraints.h"

namespace s3d::detail::spine {
namespace {

/// Bones shorter than this are treated as points.
constexpr float leastLength = 1e-4f;

struct IkGoal {
    glm::vec2 inWorld;   ///< The offset from the first bone's origin to the target, in world space.
    glm::vec2 inParent;  ///< The same offset in the space in which the first bone rotates.
    float mix;
    bool stretches;
    bool scalesBothAxes;

    void turn(Local& bone, float rotation) const { bone.rotation += shortest(rotation - bone.rotation) * mix; }

    void stretch(Local& bone, float factor) const {
        const float mixed = glm::mix(1.0f, factor, mix);
        bone.scale *= glm::vec2(mixed, scalesBothAxes ? mixed : 1);
    }
};

void aimBone(Local& bone, float length, const IkGoal& goal, bool compresses) {
    goal.turn(bone, angleOf(bone.scale.x < 0 ? -goal.inParent : goal.inParent) - bone.shear.x);
    const float distance = glm::length(dropsScale(bone.inheritance) ? goal.inWorld : goal.inParent);
    const float limbLength = std::abs(length * bone.scale.x);
    if (limbLength > leastLength && (distance > limbLength ? goal.stretches : compresses))
        goal.stretch(bone, distance / limbLength);
}

/// Solves the elbow of two-bone IK. The upper bone, of length `arm`, lies along X, and the tip of the lower bone moves
/// on an ellipse about its end. Returns the cosine of the angle on that ellipse at which the tip comes closest to being
/// `distance` from the shoulder.
float bendFor(float arm, glm::vec2 radii, float distance) {
    // For a cosine c, the tip's squared distance minus the wanted squared distance is a c² + b c + rest.
    const float a = radii.x * radii.x - radii.y * radii.y;
    const float b = 2 * arm * radii.x;
    const float rest = arm * arm + radii.y * radii.y - distance * distance;
    // This form of the quadratic formula also holds for a circle, where a is 0.
    const float root = -2 * rest / (b + std::sqrt(b * b - 4 * a * rest));
    if (std::abs(root) <= 1) return root;
    const auto missAt = [&](float cosine) { return std::abs((a * cosine + b) * cosine + rest); };
    const float extreme = std::abs(b) < 2 * std::abs(a) ? -b / (2 * a) : 1;
    return std::ranges::min({1.0f, -1.0f, extreme}, {}, missAt);
}

/// Applies IK softness: shortens the distance to the target so that the limb slows down as it straightens.
float softened(float distance, float limbLength, float softness) {
    if (!(softness > 0) || distance <= limbLength - softness) return distance;
    const float left = 1 - std::min((distance - limbLength + softness) / (2 * softness), 1.0f);
    return limbLength - softness * left * left;
}

}  // namespace

void applyIkConstraint(const Constraint& constraint, const IkConstraint& settings, std::span<const float> values,
                       BoneTree& bones) {
    if (values[IkChannel::Mix] == 0) return;
    const std::uint32_t first = constraint.bones.front();
    const glm::vec2 way = bones.world(constraint.targetBone).origin - bones.world(first).origin;
    const IkGoal goal{way, inverseOf(bones.rotationSpace(first)) * way, values[IkChannel::Mix],
                      values[IkChannel::Stretches] != 0, settings.scalesBothAxes};
    Local& upper = bones.editLocal(first);
    if (constraint.bones.size() == 1)
        return aimBone(upper, bones.length(first), goal, values[IkChannel::Compresses] != 0);

    Local& lower = bones.editLocal(constraint.bones[1]);
    const glm::vec2 size = glm::abs(upper.scale);
    const bool even = std::abs(size.x - size.y) <= 1e-4f;
    if (!even || (goal.stretches && settings.stretchStraightens)) lower.position.y = 0;
    upper.shear = glm::vec2(0);

    // These values are in the space in which the upper bone rotates, before its rotation.
    const glm::vec2 elbow = upper.scale * lower.position;
    const glm::vec2 radii = size * std::abs(bones.length(constraint.bones[1]) * lower.scale.x);
    const float limbLength = glm::length(elbow) + radii.x;
    const float distance = softened(glm::length(goal.inParent), limbLength, values[IkChannel::Softness] * size.x);
    const float cosine = radii.x > leastLength ? bendFor(glm::length(elbow), radii, distance) : 1;
    const float sine = std::sqrt(1 - cosine * cosine) * (values[IkChannel::BendsLeft] != 0 ? 1.0f : -1.0f);
    const glm::mat2 alongArm(unitOf(elbow), leftOf(unitOf(elbow)));
    const glm::vec2 bent(cosine, sine);
    const glm::vec2 unmirror(upper.scale.x < 0 ? -1 : 1, upper.scale.y < 0 ? -1 : 1);

    goal.turn(upper, angleOf(goal.inParent) - angleOf(elbow + alongArm * (bent * radii)));
    goal.turn(lower, angleOf(unmirror * (alongArm * (lower.scale.x < 0 ? -bent : bent))) - lower.shear.x);
    if (goal.stretches && even && distance > limbLength && limbLength > leastLength)
        goal.stretch(upper, distance / limbLength);
}

}  // namespace s3d::detail::spine
