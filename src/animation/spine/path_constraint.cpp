#include "animation/spine/constraints.h"

namespace s3d::detail::spine {
namespace {

/// How far along the path the next bone lies from the start of one that is `stretch` times as long as at rest.
float gapAfter(float length, float stretch, PathRule::Spacing mode, float spacing, float pathLength,
               float chainLength) {
    switch (mode) {
        case PathRule::Spacing::BoneLength: return (length + spacing) * stretch;
        case PathRule::Spacing::Fixed: return spacing * stretch;
        case PathRule::Spacing::ScaledShare: return spacing * pathLength * stretch;
        case PathRule::Spacing::Proportional:
            return chainLength > 0 ? spacing * pathLength * length * stretch / chainLength : 0;
        case PathRule::Spacing::Share: break;
    }
    return spacing * pathLength;
}

}  // namespace

void applyPath(const Constraint& constraint, const PathRule& rule, std::span<const float> values, const Spline& spline,
               BoneTree& bones) {
    const float turnMix = values[PathChannel::RotationMix];
    const glm::vec2 moveMix(values[PathChannel::XMix], values[PathChannel::YMix]);
    if (turnMix == 0 && moveMix == glm::vec2(0)) return;
    const float offset = glm::determinant(bones.world(constraint.targetBone).axes) > 0 ? rule.rotation : -rule.rotation;
    float chainLength = 0;
    for (const std::uint32_t bone : constraint.bones)
        chainLength += bones.length(bone) * glm::length(bones.world(bone).axes[0]);

    float distance = values[PathChannel::Position] * (rule.positionIsShare ? spline.length() : 1);
    Spline::Place here = spline.at(distance);
    for (const std::uint32_t index : constraint.bones) {
        Transform2& bone = bones.editWorld(index);
        const float length = bones.length(index);
        const float stretch = glm::length(bone.axes[0]);
        const float gap =
            gapAfter(length, stretch, rule.spacing, values[PathChannel::Spacing], spline.length(), chainLength);
        distance += gap;
        Spline::Place next = spline.at(distance);
        const glm::vec2 toNext = next.point - here.point;

        bone.origin += (here.point - bone.origin) * moveMix;
        if (rule.turning == PathRule::Turning::ChainScale && length * stretch > 1e-5f)
            bone.axes[0] *= glm::mix(1.0f, glm::length(toNext) / (length * stretch), turnMix);
        const bool followsTangent = rule.turning == PathRule::Turning::Tangent || std::abs(gap) < 1e-5f;
        const glm::vec2 direction = followsTangent ? here.tangent : toNext;
        bone.axes = turnBy(shortest(angleOf(direction) + offset - angleOf(bone.axes[0])) * turnMix) * bone.axes;
        if (rule.turning == PathRule::Turning::Chain && offset == 0)
            next.point = glm::mix(next.point, here.point + unitOf(direction) * (length * stretch), turnMix);
        here = next;
    }
}

}  // namespace s3d::detail::spine
