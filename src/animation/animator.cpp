#include <sprite3d/animation/animator.h>

#include "animation/finite.h"
#include "animation/model_pose.h"

namespace s3d {
namespace {

template <typename Control>
Control withCheckedWeight(Control control) {
    control.weight = detail::clampedWeight(control.weight);
    return control;
}

}  // namespace

void Animator::setRootMotion(const std::optional<RootMotion>& options) {
    const detail::Rig& rig = pose_->rig();
    const std::uint32_t joint = options && !options->joint.empty() ? rig.joint(options->joint) : noIndex;
    pose_->editControls().root = options ? std::make_unique<detail::RootSplitter>(rig, *options, joint) : nullptr;
}

RootStep Animator::lastRootStep() const {
    return pose_->controls() == nullptr ? RootStep{} : pose_->controls()->rootStep;
}

void Animator::overrideJoint(std::string_view joint, const JointOverride& change) {
    detail::requireFinite("overrideJoint", change.translation, change.rotation, change.scale);
    const detail::OverriddenJoint entry{pose_->rig().joint(joint), withCheckedWeight(change)};
    std::vector<detail::OverriddenJoint>& overrides = pose_->editControls().recipe.overrides;
    const auto place = std::ranges::lower_bound(overrides, entry.joint, {}, &detail::OverriddenJoint::joint);
    if (place != overrides.end() && place->joint == entry.joint) {
        *place = entry;
    } else {
        overrides.insert(place, entry);
    }
}

void Animator::lookAt(std::string_view joint, const LookAt& look) {
    detail::requireFinite("lookAt", look.target, look.forward);
    if (std::isnan(look.maxAngle)) throw std::invalid_argument("lookAt: the largest angle is not a number");
    pose_->editControls().solvers.set(pose_->rig().joint(joint), withCheckedWeight(look));
}

void Animator::reach(std::string_view end, const Reach& goal) {
    detail::requireFinite("reach", goal.target, goal.pole);
    pose_->editControls().solvers.set(pose_->rig().joint(end), withCheckedWeight(goal));
}

void Animator::release(std::string_view joint) {
    const std::uint32_t index = pose_->rig().joint(joint);
    detail::ModelPose::Controls& controls = pose_->editControls();
    std::erase_if(controls.recipe.overrides,
                  [index](const detail::OverriddenJoint& entry) { return entry.joint == index; });
    controls.solvers.release(index);
}

}  // namespace s3d
