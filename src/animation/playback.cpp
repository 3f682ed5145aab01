#include "animation/playback.h"

#include "animation/joint_matching.h"
#include "animation/pose_kernels.h"

namespace s3d::detail {
namespace {

std::vector<std::uint32_t> jointsToFollow(const Rig& rig, const Rig& leader) {
    std::vector<std::string_view> names;
    names.reserve(rig.model().nodes.size());
    for (const NodeData& node : rig.model().nodes) names.emplace_back(node.name);
    std::vector<std::uint32_t> joints = matchJoints(leader.model(), names);
    if (std::ranges::all_of(joints, [](std::uint32_t joint) { return joint == noIndex; }))
        throw noMatchError(leader.model(), rig.model(), "the part to wear", names);
    return joints;
}

std::vector<std::uint32_t> morphTargetsToFollow(const ModelData& model, const ModelData& leader) {
    std::map<std::string_view, std::uint32_t> byName;
    for (std::uint32_t i = 0; i < leader.morphTargets.size(); ++i) byName.try_emplace(leader.morphTargets[i].name, i);
    std::vector<std::uint32_t> targets;
    targets.reserve(model.morphTargets.size());
    for (const MorphTargetData& own : model.morphTargets)
        targets.push_back(byName.try_emplace(own.name, noIndex).first->second);
    return targets;
}

/// A joint that the leader lacks stays at rest on its parent.
void copyJoints(const Pose& leader, std::span<const std::uint32_t> leaderJoints, const Rig& rig, Pose& pose) {
    for (std::size_t i = 0; i < leaderJoints.size(); ++i) {
        pose.joints[i].affine = leaderJoints[i] != noIndex
                                    ? leader.joints[leaderJoints[i]].affine
                                    : pose.joints[rig.layout().parents[i]].affine * rig.skeleton().joints()[i].rest;
    }
}

}  // namespace

LayerState& Playback::editLayer(std::size_t index) {
    ++revision_;
    return index == 0 ? base_ : extras_->upperLayers[index - 1];
}

Playback::Extras& Playback::makeExtras() {
    if (!extras_) extras_ = std::make_unique<Extras>(*rig_);
    return *extras_;
}

Playback::Extras& Playback::editExtras() {
    ++revision_;
    return makeExtras();
}

void Playback::follow(Playback& leader) {
    editExtras().leaderJoints = jointsToFollow(*rig_, leader.rig());
    extras_->leaderMorphTargets = morphTargetsToFollow(rig_->model(), leader.rig().model());
    extras_->leader = &leader;
}

void Playback::stopFollowing() noexcept {
    // Without the leader's share, the revision must still go up.
    revision_ = revision() + 1;
    extras_->leader = nullptr;
}

void Playback::holdMorphWeight(std::size_t target, std::optional<float> weight) {
    if (weight) {
        editExtras().heldMorphWeights[target] = *weight;
    } else if (extras_) {
        editExtras().heldMorphWeights.erase(target);
    }
}

std::optional<RootStep> Playback::advance(double seconds, bool startsUpdate) {
    if (extras_ && startsUpdate) extras_->rootStep = {};
    if (paused) return std::nullopt;
    const RootSplitter* root = rootSplitter();
    StepContext context{&events_, extras_ && extras_->listener, root, 0};
    RootStep step;
    bool changed = base_.advance(seconds, context, step);
    context.root = nullptr;
    for (context.layer = 1; context.layer < layerCount(); ++context.layer)
        changed = extras_->upperLayers[context.layer - 1].advance(seconds, context, step) || changed;
    if (changed) ++revision_;

    if (root == nullptr) return std::nullopt;
    extras_->rootStep = chain(extras_->rootStep, step);
    return root->movesNode() ? std::optional(step) : std::nullopt;
}

void Playback::deliverEvents() {
    // If a callback throws, the events after its own wait for the next update.
    while (delivered_ < events_.size()) {
        const PendingEvent pending = std::move(events_[delivered_++]);
        if (const std::shared_ptr listener = extras_ ? extras_->listener : nullptr) (*listener)(pending.event);
        if (pending.onFinish) pending.onFinish();
    }
    events_.clear();
    delivered_ = 0;
}

bool Playback::isBaseAlone() const {
    return !extras_ || (extras_->leader == nullptr && extras_->recipe.overrides.empty() && extras_->solvers.empty() &&
                        std::ranges::all_of(extras_->upperLayers, &LayerState::isIdle));
}

const Pose& Playback::pose() {
    if (posedRevision_ == revision()) return pose_;
    if (isAtRest()) return rig_->restPose();
    if (pose_.joints.empty()) pose_ = rig_->layout().allocatePose();
    if (const Motion* motion = plainMotion()) {
        const Clip& clip = motion->heaviest();
        computePose(rig_->layout(), ClipAccess::keys(clip), ClipAccess::keyTime(clip, motion->time()), pose_);
    } else {
        mix();
    }
    if (!pose_.morphWeights.empty()) mixMorphWeights();
    posedRevision_ = revision();
    return pose_;
}

void Playback::mix() {
    Extras& extras = makeExtras();
    if (extras.leader != nullptr) {
        copyJoints(extras.leader->pose(), extras.leaderJoints, *rig_, pose_);
    } else {
        extras.recipe.clips.clear();
        extras.recipe.layers.clear();
        for (std::size_t i = 0; i < layerCount(); ++i) layer(i).addTo(extras.recipe, rootSplitter());
        mixJoints(rig_->layout(), extras.recipe, pose_);
    }
    extras.solvers.apply(pose_);
    computePalette(rig_->layout(), pose_);
}

void Playback::mixMorphWeights() {
    std::vector<float>& weights = pose_.morphWeights;
    weights = rig_->layout().restMorphWeights;
    if (Playback* followed = leader()) {
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const std::uint32_t twin = extras_->leaderMorphTargets[i];
            if (twin != noIndex) weights[i] = followed->pose().morphWeights[twin];
        }
    } else {
        for (std::size_t i = 0; i < layerCount(); ++i) layer(i).mixMorphWeights(*rig_, weights);
    }
    if (!extras_) return;
    for (const auto& [target, weight] : extras_->heldMorphWeights) weights[target] = weight;
}

bool Playback::holdsExtremeWeight() const {
    return extras_ && std::ranges::any_of(extras_->heldMorphWeights, [this](const auto& held) {
               return !rig_->morphRanges()[held.first].contains(held.second);
           });
}

std::optional<AABB> Playback::coarseBounds() const {
    if (holdsExtremeWeight()) return std::nullopt;
    if (const Motion* motion = plainMotion()) return ClipAccess::keys(motion->heaviest()).bounds;
    if (isAtRest()) return rig_->restBounds();
    if (extras_ && (extras_->leader != nullptr || !extras_->recipe.overrides.empty() || !extras_->solvers.empty()))
        return std::nullopt;

    ClipReach sum;
    for (std::size_t i = 0; i < layerCount(); ++i) {
        if (layer(i).mode() != LayerMode::Override && !layer(i).isIdle()) return std::nullopt;
        layer(i).forEachClip([&sum](const Motion& /*motion*/, const Clip& clip, float /*weight*/) {
            const ClipReach reach = ClipAccess::keys(clip).reach;
            sum = {sum.excess + reach.excess, sum.growth * reach.growth};
        });
    }
    const std::optional radius = rig_->radiusWithin(sum);
    if (!radius) return std::nullopt;
    const glm::vec3 corner(rootSplitter() == nullptr ? *radius : rootSplitter()->widen(*radius));
    return AABB{-corner, corner};
}

}  // namespace s3d::detail
