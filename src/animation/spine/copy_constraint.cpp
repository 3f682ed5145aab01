#include <algorithm>

#include "animation/spine/constraints.h"

namespace s3d::detail::spine {
namespace {

/// The two channels from `first` on.
glm::vec2 pairAt(std::span<const float> values, std::uint32_t first) {
    return {values[first], values[first + 1]};
}

void copyLocal(const Local& target, const CopyRule& rule, std::span<const float> mixes, Local& bone) {
    const glm::vec2 position = target.position + pairAt(rule.offsets, CopyChannel::X);
    const glm::vec2 scale = target.scale + pairAt(rule.offsets, CopyChannel::ScaleX);
    const auto turn = [&](float& angle, float targets, std::uint32_t channel) {
        const float goal = targets + rule.offsets[channel];
        angle += (rule.relative ? goal : shortest(goal - angle)) * mixes[channel];
    };
    turn(bone.rotation, target.rotation, CopyChannel::Rotation);
    turn(bone.shear.y, target.shear.y, CopyChannel::ShearY);
    bone.position += (rule.relative ? position : position - bone.position) * pairAt(mixes, CopyChannel::X);
    bone.scale = glm::mix(bone.scale, rule.relative ? bone.scale * scale : scale, pairAt(mixes, CopyChannel::ScaleX));
}

float angleBetween(const glm::mat2& axes) {
    return std::atan2(cross(axes[0], axes[1]), glm::dot(axes[0], axes[1]));
}

void copyWorld(const Transform2& target, const CopyRule& rule, std::span<const float> mixes, Transform2& bone) {
    const float handedness = glm::determinant(target.axes) > 0 ? 1 : -1;
    if (const float mix = mixes[CopyChannel::Rotation]; mix != 0) {
        const float goal = angleOf(target.axes[0]) + rule.offsets[CopyChannel::Rotation] * handedness;
        bone.axes = turnBy(shortest(rule.relative ? goal : goal - angleOf(bone.axes[0])) * mix) * bone.axes;
    }

    const glm::vec2 point = target(pairAt(rule.offsets, CopyChannel::X));
    bone.origin += (rule.relative ? point : point - bone.origin) * pairAt(mixes, CopyChannel::X);

    for (const int axis : {0, 1}) {
        const float goal = glm::length(target.axes[axis]) + pairAt(rule.offsets, CopyChannel::ScaleX)[axis];
        const float own = rule.relative ? 1 : glm::length(bone.axes[axis]);
        if (own > 1e-6f) bone.axes[axis] *= glm::mix(1.0f, goal / own, pairAt(mixes, CopyChannel::ScaleX)[axis]);
    }

    if (const float mix = mixes[CopyChannel::ShearY]; mix != 0) {
        const float own = rule.relative ? glm::half_pi<float>() : angleBetween(bone.axes);
        const float turn = shortest(angleBetween(target.axes) - own) + rule.offsets[CopyChannel::ShearY] * handedness;
        bone.axes[1] = turnBy(turn * mix) * bone.axes[1];
    }
}

}  // namespace

void applyCopy(const Constraint& constraint, const CopyRule& rule, std::span<const float> values, BoneTree& bones) {
    const std::span mixes = values.first(rule.offsets.size());
    if (std::ranges::all_of(mixes, [](float mix) { return mix == 0; })) return;
    // Copies, since the target may be among the bones.
    const Local local = bones.local(constraint.targetBone);
    const Transform2 world = bones.world(constraint.targetBone);
    for (const std::uint32_t bone : constraint.bones) {
        if (rule.local) {
            copyLocal(local, rule, mixes, bones.editLocal(bone));
        } else {
            copyWorld(world, rule, mixes, bones.editWorld(bone));
        }
    }
}

}  // namespace s3d::detail::spine
