#pragma once

#include "animation/motion.h"

namespace s3d::detail {

/// One layer of an animator: what plays, what is fading out, and what waits.
class LayerState {
public:
    LayerState() = default;
    /// @throws Error for a joint that the rig lacks.
    LayerState(const Rig& rig, const LayerOptions& options);

    /// Null after `stop`.
    [[nodiscard]] const Motion* current() const { return current_ ? &*current_ : nullptr; }
    [[nodiscard]] Motion* current() { return current_ ? &*current_ : nullptr; }
    [[nodiscard]] bool fading() const { return fadeLeft_ > 0; }
    [[nodiscard]] bool isIdle() const { return !current_ && leaving_.empty(); }
    [[nodiscard]] LayerMode mode() const { return mode_; }
    [[nodiscard]] float weight() const { return weight_; }
    /// With its mask.
    [[nodiscard]] float weightOf(std::uint32_t joint) const {
        return mask_.empty() ? weight_ : weight_ * mask_[joint / groupSize].weights[joint % groupSize];
    }
    /// True if its pose is just that of one clip.
    [[nodiscard]] bool isPlain() const {
        return current_ && !fading() && current_->parts().size() == 1 && weight_ == 1;
    }

    /// Calls `visit(motion, clip, weight)` for each clip that counts.
    template <typename Visitor>
    void forEachClip(Visitor visit) const {
        const auto visitParts = [&](const Motion& motion, float share) {
            for (const auto& [clip, weight] : motion.parts()) {
                if (share * weight > 0) visit(motion, clip, share * weight);
            }
        };
        const float old = oldShareAt(fadeLeft_);
        for (const Leaving& entry : leaving_) visitParts(entry.motion, entry.share * old);
        if (current_) visitParts(*current_, 1 - old);
    }

    void play(Motion motion);
    void queue(Motion motion);
    void stop(double fade);
    void setWeight(float weight);

    /// Returns false if its pose stays the same.
    bool advance(double seconds, const StepContext& context, RootStep& rootStep);
    void addTo(PoseRecipe& recipe, const RootSplitter* root) const;
    /// Turns the morph weights of the layers below into those with this one, by the rules that hold for translations.
    void mixMorphWeights(const Rig& rig, std::span<float> weights) const;

private:
    struct Leaving {
        Motion motion;
        float share;  // When the fade began.
    };

    [[nodiscard]] float oldShareAt(double fadeLeft) const {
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
    std::vector<Leaving> leaving_;
    std::vector<Motion> queue_;
    std::vector<MaskGroup> mask_;
};

}  // namespace s3d::detail
