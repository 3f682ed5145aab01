// The part of ModelPose that bounds a pose without computing it.
#include "animation/clip_bounds.h"
#include "animation/model_pose.h"

namespace s3d::detail {
namespace {

std::optional<AABB> boxAroundSphere(float radius) {
    return std::isfinite(radius) ? std::optional(AABB{glm::vec3(-radius), glm::vec3(radius)}) : std::nullopt;
}

BoundsPadding paddingOf(const OverriddenJoint& entry, const Rig& rig) {
    const JointOverride& change = entry.change;
    BoundsPadding padding;
    if (change.translation)
        padding.excess = glm::length(*change.translation) * rig.stretches()[rig.layout().parents[entry.joint]];
    if (change.scale) {
        const glm::vec3 size = glm::abs(*change.scale);
        const float atRest = change.additive ? 1 : largestStretch(rig.skeleton().joints()[entry.joint].rest);
        padding.growth = std::max(std::max({size.x, size.y, size.z}) / atRest, 1.0f);
    }
    return padding;
}

}  // namespace

std::span<const float> ModelPose::stretches() const {
    return controls_ && controls_->following ? controls_->following->stretches : rig_->stretches();
}

bool ModelPose::holdsExtremeWeight() const {
    return controls_ && std::ranges::any_of(controls_->heldMorphWeights, [this](const auto& held) {
               return !rig_->morphRanges()[held.first].contains(held.second);
           });
}

/// Look-at and IK need no padding, since they only rotate joints.
BoundsPadding ModelPose::paddingOfClipsAndOverrides() const {
    BoundsPadding sum;
    for (std::size_t i = 0; i < clocks_->layerCount(); ++i) {
        const LayerState& layer = clocks_->layer(i);
        layer.forEachClip([&](const Motion& /*motion*/, const Clip& clip, float /*weight*/) {
            sum.add(layer.mode() == LayerMode::Override ? keysOf(clip).padding : keysOf(clip).additivePadding);
        });
    }
    if (!controls_) return sum;
    for (const OverriddenJoint& entry : controls_->recipe.overrides) sum.add(paddingOf(entry, *rig_));
    return sum;
}

std::optional<ModelPose::Envelope> ModelPose::envelope() const {
    if (controls_ && !controls_->heldJoints.empty()) return std::nullopt;
    if (controls_ && controls_->following) {
        const Following& following = *controls_->following;
        const std::optional led = following.leader->envelope();
        // A follower also takes its leader's morph weights, which its own boxes may not allow for.
        const bool weightsFit =
            rig_->morphRanges().empty() || (following.weightsFit && following.leader->isWithinMorphRanges());
        if (!led || !weightsFit || !controls_->solvers.empty()) return std::nullopt;
        return Envelope{std::max(led->radius + following.lever * led->growth, rig_->turningRadius()), led->growth};
    }
    constexpr float margin = 1.01f;  // Allows for the error of resampled keys.
    const auto [excess, growth] = paddingOfClipsAndOverrides();
    const float radius = (rig_->turningRadius() + excess) * growth * margin;
    return Envelope{rootSplitter() == nullptr ? radius : rootSplitter()->widen(radius), growth * margin};
}

bool ModelPose::isWithinMorphRanges() const {
    bool within = !holdsExtremeWeight() && leader() == nullptr;
    for (std::size_t i = 0; i < clocks_->layerCount(); ++i) {
        const LayerState& layer = clocks_->layer(i);
        layer.forEachClip([&](const Motion& /*motion*/, const Clip& clip, float /*weight*/) {
            within = within && (layer.mode() == LayerMode::Override || keysOf(clip).morphChannels.empty());
        });
    }
    return within;
}

std::optional<AABB> ModelPose::coarseBounds() const {
    if (holdsExtremeWeight()) return std::nullopt;
    if (const Motion* motion = plainMotion()) return keysOf(motion->heaviest()).bounds;
    if (isAtRest()) return rig_->restBounds();
    const std::optional all = envelope();
    const std::optional sums = rig_->weightSums();
    return all && sums ? boxAroundSphere(all->radius * sums->most) : std::nullopt;
}

std::optional<AABB> ModelPose::coarseBounds(std::uint32_t joint, const AABB& attached) const {
    if (isAtRest()) return attached.transformed(rig_->restPose().joints[joint].affine);
    const std::optional all = envelope();
    if (!all) return std::nullopt;
    return boxAroundSphere(all->radius + radiusAbout(glm::vec3(0), attached) * stretches()[joint] * all->growth);
}

}  // namespace s3d::detail
