#include "animation/layer_state.h"

#include "formats/model/channel_sampling.h"

namespace s3d::detail {
namespace {

std::vector<MaskGroup> makeMask(const Rig& rig, std::span<const MaskedJoint> entries) {
    if (entries.empty()) return {};
    std::vector<MaskGroup> mask(rig.layout().rest.size());
    for (const MaskedJoint& entry : entries) {
        const float weight = checkShare(entry.weight);
        for (const std::uint32_t joint : rig.subtree(rig.joint(entry.joint))) {
            MaskGroup& group = mask[joint / groupSize];
            const std::uint32_t bit = 1U << (joint % groupSize);
            group.weights[joint % groupSize] = weight;
            group.lanes = weight > 0 ? group.lanes | bit : group.lanes & ~bit;
        }
    }
    return mask;
}

}  // namespace

LayerState::LayerState(const Rig& rig, const LayerOptions& options)
    : weight_(checkShare(options.weight)), mode_(options.mode), mask_(makeMask(rig, options.mask)) {}

/// Freezes the shares as they are now, so that a fade which cuts into another starts from the pose that shows.
void LayerState::beginFade(double seconds) {
    // Fades that keep cutting into each other would pile up clips that nobody can see.
    constexpr float leastShare = 1e-3f;
    const float old = oldShareAt(fadeLeft_);
    for (Leaving& entry : leaving_) entry.share *= old;
    if (current_ && seconds > 0) {
        current_->silence();
        leaving_.push_back({std::move(*current_), 1 - old});
    }
    current_.reset();

    float dropped = 0;
    std::erase_if(leaving_, [&](const Leaving& entry) {
        if (entry.share < leastShare) dropped += entry.share;
        return entry.share < leastShare || seconds <= 0;
    });
    if (!leaving_.empty()) std::ranges::max_element(leaving_, {}, &Leaving::share)->share += dropped;
    fadeLeft_ = fadeDuration_ = std::max(seconds, 0.0);
}

void LayerState::start(Motion motion) {
    if (current_) motion.fallInWith(*current_);
    beginFade(motion.fadeIn());
    current_ = std::move(motion);
}

void LayerState::play(Motion motion) {
    queue_.clear();
    start(std::move(motion));
}

void LayerState::queue(Motion motion) {
    if (current_) {
        queue_.push_back(std::move(motion));
    } else {
        start(std::move(motion));
    }
}

void LayerState::stop(double fade) {
    beginFade(checkFinite(fade));
    if (leaving_.empty()) fadeLeft_ = 0;
    queue_.clear();
}

void LayerState::setWeight(float weight) {
    weight_ = checkShare(weight);
}

/// Cuts the step wherever a fade ends or the queue moves on, so that its length makes no difference.
bool LayerState::advance(double seconds, const StepContext& context, RootStep& rootStep) {
    const double sign = std::copysign(1.0, seconds);
    double left = std::abs(seconds);
    bool changed = false;
    while (true) {
        constexpr double slack = 1e-9;
        const double even = fading() ? std::min(left, fadeLeft_) : left;
        const double toEnd = current_ && !queue_.empty() ? current_->secondsToEnd(sign) : even + 1;
        const bool movesOn = !queue_.empty() && toEnd <= even + slack;
        const double slice = movesOn ? toEnd : even;
        changed = advanceEvenly(sign * slice, context, rootStep) || changed || movesOn;
        left = std::max(left - slice, 0.0);
        if (movesOn) {
            start(std::move(queue_.front()));
            queue_.erase(queue_.begin());
        } else if (left == 0) {
            return changed;
        }
    }
}

bool LayerState::advanceEvenly(double seconds, const StepContext& context, RootStep& rootStep) {
    const float old = oldShareAt(fadeLeft_ - std::abs(seconds) / 2);
    bool changed = fading() && seconds != 0;
    RootStep mixed;
    const auto advanceMotion = [&](Motion& motion, float share) {
        RootStep own;
        changed = motion.advance(seconds, context, own) || changed;
        addWeighted(mixed, own, share * weight_);
    };
    for (Leaving& entry : leaving_) advanceMotion(entry.motion, entry.share * old);
    if (current_) advanceMotion(*current_, 1 - old);
    if (context.root != nullptr) rootStep = chain(rootStep, mixed);

    if (fading()) {
        fadeLeft_ -= std::abs(seconds);
        if (fadeLeft_ <= 1e-9 * fadeDuration_) {
            fadeLeft_ = 0;
            leaving_.clear();
        }
    }
    return changed;
}

void LayerState::addTo(PoseRecipe& recipe, const RootSplitter* root) const {
    const std::size_t first = recipe.clips.size();
    if (weight_ == 0) return;
    forEachClip([&](const Motion& motion, const Clip& clip, float weight) {
        const BoundClip& keys = ClipAccess::keys(clip);
        const double time = motion.timeIn(clip);
        recipe.clips.push_back(
            {.moment = keys.at(ClipAccess::keyTime(clip, time)),
             .reference = mode_ == LayerMode::Add ? keys.at(ClipAccess::keyTime(clip, 0)) : ClipMoment{},
             .weight = weight,
             .root = root != nullptr && mode_ == LayerMode::Override ? root->inPlace(clip, time) : RootInPlace{}});
    });
    if (recipe.clips.size() > first) recipe.layers.push_back({recipe.clips.size() - first, mask_, mode_, weight_});
}

void LayerState::mixMorphWeights(const Rig& rig, std::span<float> weights) const {
    bool drivesAny = false;
    forEachClip([&drivesAny](const Motion& /*motion*/, const Clip& clip, float /*share*/) {
        drivesAny = drivesAny || !ClipAccess::keys(clip).morphChannels.empty();
    });
    for (std::size_t target = 0; drivesAny && target < weights.size(); ++target) {
        float change = 0;
        forEachClip([&](const Motion& motion, const Clip& clip, float share) {
            const std::vector<const Channel<float>*>& channels = ClipAccess::keys(clip).morphChannels;
            if (channels.empty() || channels[target] == nullptr) return;
            const auto sample = [&](double time) {
                return sampleChannel(*channels[target], static_cast<float>(ClipAccess::keyTime(clip, time)));
            };
            const float from = mode_ == LayerMode::Override ? weights[target]
                               : mode_ == LayerMode::Add    ? sample(0)
                                                            : rig.layout().restMorphWeights[target];
            change += share * (sample(motion.timeIn(clip)) - from);
        });
        const std::uint32_t joint = rig.morphJoints()[target];
        if (!mask_.empty()) change *= joint == noIndex ? 0 : mask_[joint / groupSize].weights[joint % groupSize];
        weights[target] += weight_ * change;
    }
}

}  // namespace s3d::detail
