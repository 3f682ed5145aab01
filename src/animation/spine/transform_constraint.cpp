#include <algorithm>

#include "animation/spine/constraints.h"

namespace s3d::detail::spine {
namespace {

/// The values of channels `first` and `first + 1`.
glm::vec2 pairAt(std::span<const float> values, std::uint32_t first) {
    return {values[first], values[first + 1]};
}

void constrainLocal(const Local& target, const TransformConstraint& settings, std::span<const float> mixes,
                    Local& bone) {
    const glm::vec2 position = target.position + pairAt(settings.offsets, TransformChannel::X);
    const glm::vec2 scale = target.scale + pairAt(settings.offsets, TransformChannel::ScaleX);
    const auto turn = [&](float& angle, float targets, std::uint32_t channel) {
        const float goal = targets + settings.offsets[channel];
        angle += (settings.relative ? goal : shortest(goal - angle)) * mixes[channel];
    };
    turn(bone.rotation, target.rotation, TransformChannel::Rotation);
    turn(bone.shear.y, target.shear.y, TransformChannel::ShearY);
    bone.position += (settings.relative ? position : position - bone.position) * pairAt(mixes, TransformChannel::X);
    bone.scale =
        glm::mix(bone.scale, settings.relative ? bone.scale * scale : scale, pairAt(mixes, TransformChannel::ScaleX));
}

float angleBetween(const glm::mat2& axes) {
    return std::atan2(cross(axes[0], axes[1]), glm::dot(axes[0], axes[1]));
}

void constrainWorld(const Transform2& target, const TransformConstraint& settings, std::span<const float> mixes,
                    Transform2& bone) {
    const float handedness = glm::determinant(target.axes) > 0 ? 1 : -1;
    if (const float mix = mixes[TransformChannel::Rotation]; mix != 0) {
        const float goal = angleOf(target.axes[0]) + settings.offsets[TransformChannel::Rotation] * handedness;
        bone.axes = rotationBy(shortest(settings.relative ? goal : goal - angleOf(bone.axes[0])) * mix) * bone.axes;
    }

    const glm::vec2 point = target(pairAt(settings.offsets, TransformChannel::X));
    bone.origin += (settings.relative ? point : point - bone.origin) * pairAt(mixes, TransformChannel::X);

    for (const int axis : {0, 1}) {
        const float goal = glm::length(target.axes[axis]) + pairAt(settings.offsets, TransformChannel::ScaleX)[axis];
        const float own = settings.relative ? 1 : glm::length(bone.axes[axis]);
        if (own > 1e-6f) bone.axes[axis] *= glm::mix(1.0f, goal / own, pairAt(mixes, TransformChannel::ScaleX)[axis]);
    }

    if (const float mix = mixes[TransformChannel::ShearY]; mix != 0) {
        const float own = settings.relative ? glm::half_pi<float>() : angleBetween(bone.axes);
        const float turn =
            shortest(angleBetween(target.axes) - own) + settings.offsets[TransformChannel::ShearY] * handedness;
        bone.axes[1] = rotationBy(turn * mix) * bone.axes[1];
    }
}

}  // namespace

void applyTransformConstraint(const Constraint& constraint, const TransformConstraint& settings,
                              std::span<const float> values, BoneTree& bones) {
    const std::span mixes = values.first(settings.offsets.size());
    if (std::ranges::all_of(mixes, [](float mix) { return mix == 0; })) return;
    // The target's transforms are copied, since the target may be one of the constrained bones.
    const Local local = bones.local(constraint.targetBone);
    const Transform2 world = bones.world(constraint.targetBone);
    for (const std::uint32_t bone : constraint.bones) {
        if (settings.local) {
            constrainLocal(local, settings, mixes, bones.editLocal(bone));
        } else {
            constrainWorld(world, settings, mixes, bones.editWorld(bone));
        }
    }
}

}  // namespace s3d::detail::spine
