#include "animation/layer_state.h"

namespace s3d::detail {
namespace {

std::vector<MaskGroup> makeMask(const ClipLibrary& library, std::span<const MaskedJoint> entries) {
    if (entries.empty()) return {};
    std::vector<MaskGroup> mask((library.jointCount() + groupSize - 1) / groupSize);
    for (const MaskedJoint& entry : entries) {
        const float weight = clampedWeight(entry.weight);
        for (const std::uint32_t joint : library.jointsFrom(entry.joint)) {
            MaskGroup& group = mask[joint / groupSize];
            const std::uint32_t bit = 1U << (joint % groupSize);
            group.weights[joint % groupSize] = weight;
            group.lanes = weight > 0 ? group.lanes | bit : group.lanes & ~bit;
        }
    }
    return mask;
}

}  // namespace

LayerState::LayerState(std::uint64_t id, const ClipLibrary& library, const LayerOptions& options)
    : weight_(clampedWeight(options.weight)), mode_(options.mode), mask_(makeMask(library, options.mask)), id_(id) {}

/// Freezes the current weights, so that a fade which interrupts another starts from the pose that is showing.
void LayerState::beginFade(double seconds) {
    // Fades that keep interrupting each other would otherwise pile up clips that are too faint to see.
    constexpr float leastWeight = 1e-3f;
    const float old = fadeOutWeightAt(fadeLeft_);
    for (FadingOut& entry : fadingOut_) entry.fadeWeight *= old;
    if (current_ && seconds > 0) {
        current_->muteEvents();
        fadingOut_.push_back({std::move(*current_), 1 - old});
    }
    current_.reset();

    float dropped = 0;
    std::erase_if(fadingOut_, [&](const FadingOut& entry) {
        if (entry.fadeWeight < leastWeight) dropped += entry.fadeWeight;
        return entry.fadeWeight < leastWeight || seconds <= 0;
    });
    if (!fadingOut_.empty()) std::ranges::max_element(fadingOut_, {}, &FadingOut::fadeWeight)->fadeWeight += dropped;
    fadeLeft_ = fadeDuration_ = std::max(seconds, 0.0);
}

void LayerState::start(Motion motion) {
    if (current_) motion.syncWith(*current_);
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
    if (fadingOut_.empty()) fadeLeft_ = 0;
    queue_.clear();
}

void LayerState::setWeight(float weight) {
    weight_ = clampedWeight(weight);
}

/// The step is split wherever a fade ends or the queue moves on, so that the result does not depend on the step's
/// length.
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
        const bool hasMoved = advanceEvenly(sign * slice, context, rootStep);
        changed = changed || hasMoved || movesOn;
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
    const float old = fadeOutWeightAt(fadeLeft_ - std::abs(seconds) / 2);
    bool changed = fading() && seconds != 0;
    RootStep mixed;
    const auto advanceMotion = [&](Motion& motion, float fadeWeight) {
        RootStep own;
        const bool hasMoved = motion.advance(seconds, context, own);
        changed = changed || hasMoved;
        addWeighted(mixed, own, fadeWeight * weight_);
    };
    for (FadingOut& entry : fadingOut_) advanceMotion(entry.motion, entry.fadeWeight * old);
    if (current_) advanceMotion(*current_, 1 - old);
    if (context.root != nullptr) rootStep = chain(rootStep, mixed);

    if (fading()) {
        fadeLeft_ -= std::abs(seconds);
        if (fadeLeft_ <= 1e-9 * fadeDuration_) {
            fadeLeft_ = 0;
            fadingOut_.clear();
        }
    }
    return changed;
}

}  // namespace s3d::detail
