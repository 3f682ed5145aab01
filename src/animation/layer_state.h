#pragma once

#include "animation/joint_mask.h"
#include "animation/motion.h"

namespace s3d::detail {

/// One layer of an animator: the motion that plays, the motions that are fading out, and the queue.
class LayerState {
public:
    LayerState() = default;
    /// @throws Error if the mask names a joint that the library lacks.
    LayerState(std::uint64_t id, const ClipLibrary& library, const LayerOptions& options);

    /// The layer's id, which stays the same when other layers are removed. The base layer's id is 0.
    [[nodiscard]] std::uint64_t id() const { return id_; }

    /// The motion that is playing; null before the first `play` and after `stop`.
    [[nodiscard]] const Motion* current() const { return current_ ? &*current_ : nullptr; }
    [[nodiscard]] Motion* current() { return current_ ? &*current_ : nullptr; }
    [[nodiscard]] bool fading() const { return fadeLeft_ > 0; }
    [[nodiscard]] bool isIdle() const { return !current_ && fadingOut_.empty(); }
    /// True if the passing of time alone can start a clip or drop one.
    [[nodiscard]] bool mayChangeClips() const { return fading() || !queue_.empty(); }
    [[nodiscard]] LayerMode mode() const { return mode_; }
    [[nodiscard]] float weight() const { return weight_; }
    /// The mask's weights by group of joints. Empty if the layer moves all joints.
    [[nodiscard]] std::span<const MaskGroup> mask() const { return mask_; }
    /// The layer's weight on one joint, including its mask.
    [[nodiscard]] float weightOf(std::uint32_t joint) const {
        return mask_.empty() ? weight_ : weight_ * mask_[joint / groupSize].weights[joint % groupSize];
    }
    /// True if the layer plays exactly one clip, at full weight.
    [[nodiscard]] bool isPlain() const {
        return current_ && !fading() && current_->parts().size() == 1 && weight_ == 1;
    }

    /// Calls `visit(motion, clip, weight)` for each clip whose weight is above 0. The weight excludes the layer's own.
    template <typename Visitor>
    void forEachClip(Visitor visit) const {
        const auto visitParts = [&](const Motion& motion, float fadeWeight) {
            for (const auto& [clip, weight] : motion.parts()) {
                if (fadeWeight * weight > 0) visit(motion, clip, fadeWeight * weight);
            }
        };
        const float old = fadeOutWeightAt(fadeLeft_);
        for (const FadingOut& entry : fadingOut_) visitParts(entry.motion, entry.fadeWeight * old);
        if (current_) visitParts(*current_, 1 - old);
    }

    void play(Motion motion);
    void queue(Motion motion);
    void stop(double fade);
    void setWeight(float weight);

    /// Returns true if the layer's pose may have changed.
    bool advance(double seconds, const StepContext& context, RootStep& rootStep);

private:
    struct FadingOut {
        Motion motion;
        float fadeWeight;  // The motion's weight when the current fade began.
    };

    [[nodiscard]] float fadeOutWeightAt(double fadeLeft) const {
        return fadeLeft > 0 ? static_cast<float>(fadeLeft / fadeDuration_) : 0;
    }
    void beginFade(double seconds);
    void start(Motion motion);
    bool advanceEvenly(double seconds, const StepContext& context, RootStep& rootStep);

    std::optional<Motion> current_;
    double fadeLeft_ = 0;
    double fadeDuration_ = 0;
    float weight_ = 1;
    LayerMode mode_ = LayerMode::Override;
    std::vector<FadingOut> fadingOut_;
    std::vector<Motion> queue_;
    std::vector<MaskGroup> mask_;
    std::uint64_t id_ = 0;
};

}  // namespace s3d::detail
