#include "animation/spine/constraints.h"

namespace s3d::detail::spine {
namespace {

/// The distance along the path from the start of one bone to the start of the following bone. `stretch` is the first
/// bone's world scale along X.
float gapAfter(float length, float stretch, PathConstraint::Spacing mode, float spacing, float pathLength,
               float chainLength) {
    switch (mode) {
        case PathConstraint::Spacing::BoneLength: return (length + spacing) * stretch;
        case PathConstraint::Spacing::Fixed: return spacing * stretch;
        case PathConstraint::Spacing::ScaledPercent: return spacing * pathLength * stretch;
        case PathConstraint::Spacing::Proportional:
            return chainLength > 0 ? spacing * pathLength * length * stretch / chainLength : 0;
        case PathConstraint::Spacing::Percent: break;
    }
    return spacing * pathLength;
}

}  // namespace

void applyPathConstraint(const Constraint& constraint, const PathConstraint& settings, std::span<const float> values,
                         const Spline& spline, BoneTree& bones) {
    const float rotationMix = values[PathChannel::RotationMix];
    const glm::vec2 translationMix(values[PathChannel::XMix], values[PathChannel::YMix]);
    if (rotationMix == 0 && translationMix == glm::vec2(0)) return;
    const float offset =
        glm::determinant(bones.world(constraint.targetBone).axes) > 0 ? settings.rotation : -settings.rotation;
    float chainLength = 0;
    for (const std::uint32_t bone : constraint.bones)
        chainLength += bones.length(bone) * glm::length(bones.world(bone).axes[0]);

    float distance = values[PathChannel::Position] * (settings.positionIsPercent ? spline.length() : 1);
    Spline::Place here = spline.at(distance);
    for (const std::uint32_t index : constraint.bones) {
        Transform2& bone = bones.editWorld(index);
        const float length = bones.length(index);
        const float stretch = glm::length(bone.axes[0]);
        const float gap =
            gapAfter(length, stretch, settings.spacing, values[PathChannel::Spacing], spline.length(), chainLength);
        distance += gap;
        Spline::Place next = spline.at(distance);
        const glm::vec2 toNext = next.point - here.point;

        bone.origin += (here.point - bone.origin) * translationMix;
        if (settings.rotateMode == PathConstraint::RotateMode::ChainScale && length * stretch > 1e-5f)
            bone.axes[0] *= glm::mix(1.0f, glm::length(toNext) / (length * stretch), rotationMix);
        const bool followsTangent = settings.rotateMode == PathConstraint::RotateMode::Tangent || std::abs(gap) < 1e-5f;
        const glm::vec2 direction = followsTangent ? here.tangent : toNext;
        bone.axes = rotationBy(shortest(angleOf(direction) + offset - angleOf(bone.axes[0])) * rotationMix) * bone.axes;
        if (settings.rotateMode == PathConstraint::RotateMode::Chain && offset == 0)
            next.point = glm::mix(next.point, here.point + unitOf(direction) * (length * stretch), rotationMix);
        here = next;
    }
}

}  // namespace s3d::detail::spine
