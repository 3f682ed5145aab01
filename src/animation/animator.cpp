#include <sprite3d/animation/animator.h>

#include "animation/playback.h"

namespace s3d {
namespace {

template <typename Control>
Control withCheckedWeight(Control control) {
    control.weight = detail::checkShare(control.weight);
    return control;
}

}  // namespace

void Animator::setRootMotion(const std::optional<RootMotion>& options) {
    const detail::Rig& rig = playback_->rig();
    const std::uint32_t joint = options && !options->joint.empty() ? rig.joint(options->joint) : noIndex;
    playback_->editExtras().root = options ? std::make_unique<detail::RootSplitter>(rig, *options, joint) : nullptr;
}

RootStep Animator::lastRootStep() const {
    return playback_->extras() == nullptr ? RootStep{} : playback_->extras()->rootStep;
}

void Animator::overrideJoint(std::string_view joint, const JointOverride& change) {
    const detail::OverriddenJoint entry{playback_->rig().joint(joint), withCheckedWeight(change)};
    std::vector<detail::OverriddenJoint>& overrides = playback_->editExtras().recipe.overrides;
    const auto place = std::ranges::lower_bound(overrides, entry.joint, {}, &detail::OverriddenJoint::joint);
    if (place != overrides.end() && place->joint == entry.joint) {
        *place = entry;
    } else {
        overrides.insert(place, entry);
    }
}

void Animator::lookAt(std::string_view joint, const LookAt& look) {
    playback_->editExtras().solvers.set(playback_->rig().joint(joint), withCheckedWeight(look));
}

void Animator::reach(std::string_view end, const Reach& goal) {
    playback_->editExtras().solvers.set(playback_->rig().joint(end), withCheckedWeight(goal));
}

void Animator::release(std::string_view joint) {
    const std::uint32_t index = playback_->rig().joint(joint);
    detail::Playback::Extras& extras = playback_->editExtras();
    std::erase_if(extras.recipe.overrides,
                  [index](const detail::OverriddenJoint& entry) { return entry.joint == index; });
    extras.solvers.release(index);
}

}  // namespace s3d
