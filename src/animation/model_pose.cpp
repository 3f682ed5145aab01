#include "animation/model_pose.h"

#include "animation/clip_bounds.h"
#include "animation/joint_matching.h"
#include "animation/layer_mixing.h"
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

/// Copies the leader's joints into `pose`. A joint that the leader lacks keeps its rest transform relative to its
/// parent.
void copyJoints(const Pose& leader, std::span<const std::uint32_t> leaderJoints, const Rig& rig, Pose& pose) {
    for (std::size_t i = 0; i < leaderJoints.size(); ++i) {
        pose.joints[i].affine = leaderJoints[i] != noIndex
                                    ? leader.joints[leaderJoints[i]].affine
                                    : pose.joints[rig.layout().parents[i]].affine * rig.skeleton().joints()[i].rest;
    }
}

}  // namespace

ModelPose::Controls& ModelPose::makeControls() {
    if (!controls_) controls_ = std::make_unique<Controls>(*rig_);
    return *controls_;
}

ModelPose::Controls& ModelPose::editControls() {
    clocks_->noteChange();
    return makeControls();
}

void ModelPose::follow(ModelPose& leader) {
    const Rig& other = leader.rig();
    Following following{&leader, jointsToFollow(*rig_, other), morphTargetsToFollow(rig_->model(), other.model()), {}};
    const std::span joints = rig_->skeleton().joints();
    for (std::size_t i = 0; i < joints.size(); ++i) {
        const std::uint32_t counterpart = following.joints[i];
        const float above = joints[i].parent == noIndex ? 1 : following.stretches[joints[i].parent];
        const float stretch =
            counterpart == noIndex ? above * largestStretch(joints[i].rest) : leader.stretches()[counterpart];
        following.stretches.push_back(std::max(stretch, rig_->stretches()[i]));
        if (counterpart != noIndex) following.lever = std::max(following.lever, stretch * rig_->turningRadii()[i]);
    }
    for (std::size_t i = 0; i < following.morphTargets.size(); ++i) {
        if (following.morphTargets[i] == noIndex) continue;
        const WeightRange led = other.morphRanges()[following.morphTargets[i]];
        const WeightRange own = rig_->morphRanges()[i];
        following.weightsFit = following.weightsFit && own.contains(led.least) && own.contains(led.most);
    }
    editControls().following = std::move(following);
}

void ModelPose::stopFollowing() noexcept {
    formerLeaderRevision_ = leader()->revision();
    controls_->following.reset();
    clocks_->noteChange();
}

void ModelPose::holdMorphWeight(std::size_t target, std::optional<float> weight) {
    if (weight) {
        editControls().heldMorphWeights[target] = *weight;
    } else if (controls_) {
        editControls().heldMorphWeights.erase(target);
    }
}

std::optional<RootStep> ModelPose::advance(double seconds, bool startsUpdate) {
    if (controls_ && startsUpdate) controls_->rootStep = {};
    const RootSplitter* root = rootSplitter();
    const RootStep step = clocks_->advance(seconds, root);
    if (root == nullptr || clocks_->paused) return std::nullopt;
    controls_->rootStep = chain(controls_->rootStep, step);
    return root->movesNode() ? std::optional(step) : std::nullopt;
}

const Pose& ModelPose::compute() {
    if (isAtRest()) {
        posedRevision_ = revision();
        current_ = &rig_->restPose();
        return *current_;
    }
    if (pose_.joints.empty()) pose_ = rig_->layout().allocatePose();
    if (const Motion* motion = plainMotion()) {
        const Clip& clip = motion->heaviest();
        computePose(rig_->layout(), keysOf(clip), ClipAccess::keyTime(clip, motion->time()), pose_);
    } else {
        mix();
    }
    if (!pose_.morphWeights.empty()) mixMorphWeights();
    posedRevision_ = revision();
    current_ = &pose_;
    return pose_;
}

void ModelPose::mix() {
    Controls& controls = makeControls();
    if (!controls.heldJoints.empty()) {
        for (std::size_t i = 0; i < controls.heldJoints.size(); ++i) pose_.joints[i].affine = controls.heldJoints[i];
        return computePalette(rig_->layout(), pose_);
    }
    if (controls.following) {
        copyJoints(controls.following->leader->get(), controls.following->joints, *rig_, pose_);
    } else {
        controls.recipe.clips.clear();
        controls.recipe.layers.clear();
        for (std::size_t i = 0; i < clocks_->layerCount(); ++i)
            addLayerToRecipe(clocks_->layer(i), rootSplitter(), controls.recipe);
        mixJoints(rig_->layout(), controls.recipe, pose_);
    }
    controls.solvers.apply(pose_);
    computePalette(rig_->layout(), pose_);
}

void ModelPose::mixMorphWeights() {
    std::vector<float>& weights = pose_.morphWeights;
    weights = rig_->layout().restMorphWeights;
    if (controls_ && controls_->following) {
        const Following& following = *controls_->following;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const std::uint32_t counterpart = following.morphTargets[i];
            if (counterpart != noIndex) weights[i] = following.leader->get().morphWeights[counterpart];
        }
    } else {
        for (std::size_t i = 0; i < clocks_->layerCount(); ++i) mixLayerMorphWeights(clocks_->layer(i), *rig_, weights);
    }
    if (!controls_) return;
    for (const auto& [target, weight] : controls_->heldMorphWeights) weights[target] = weight;
}

}  // namespace s3d::detail
