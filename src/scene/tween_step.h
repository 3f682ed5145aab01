#pragma once

#include <cmath>
#include <stdexcept>
#include <utility>

#include "scene/action_step.h"

namespace s3d::detail {

enum class TweenKind : std::uint8_t {
    To,       ///< Moves to a target. The start is not known in advance, so there is no reverse.
    By,       ///< Makes a relative change. The reverse runs the progress from 1 to 0.
    Passing,  ///< Like `By`, but jumps to its end when stopped, so as not to leave a node hidden or lit up.
};

/// An action of a fixed length. `begin(node, progress)` returns a value to keep from the start, such as the start
/// position. Each step calls `apply(context, kept, before, now)` with the previous and the current eased progress.
template <typename Begin, typename Apply>
class TweenStep final : public ActionStep {
public:
    TweenStep(TweenKind kind, double duration, Easing easing, Begin begin, Apply apply)
        : duration_(duration),
          easing_(std::move(easing)),
          begin_(std::move(begin)),
          apply_(std::move(apply)),
          kind_(kind) {}

    [[nodiscard]] std::unique_ptr<ActionStep> copy() const override { return std::make_unique<TweenStep>(*this); }

    TimeLeft advance(const ActionContext& context, double seconds) override {
        if (!timer_.begun()) {
            progress_ = backwards_ ? 1 : 0;
            kept_ = begin_(*context.node, progress_);
        }
        const TimeLeft left = timer_.advance(seconds, duration_);
        float now = left ? 1 : static_cast<float>(timer_.elapsed() / duration_);
        if (backwards_) now = 1 - now;
        if (!left && easing_) now = easing_(now);
        const float before = progress_;
        progress_ = now;
        apply_(context, kept_, before, now);
        return left;
    }

    void interrupt(const ActionContext& context) override {
        if (kind_ == TweenKind::Passing && timer_.begun()) apply_(context, kept_, progress_, 1);
    }

    [[nodiscard]] double duration(const Node& /*node*/) const override { return duration_; }

    [[nodiscard]] std::unique_ptr<ActionStep> reversed() const override {
        if (kind_ == TweenKind::To) {
            throw std::invalid_argument(
                "actions::reversed: an action to a target, such as moveTo, does not know where it came from; use "
                "moveBy and its like");
        }
        auto other = std::make_unique<TweenStep>(*this);
        other->backwards_ = !backwards_;
        return other;
    }

private:
    double duration_;
    Easing easing_;
    Begin begin_;
    Apply apply_;
    ActionTimer timer_;
    std::invoke_result_t<Begin, Node&, float> kept_{};
    float progress_ = 0;
    TweenKind kind_;
    bool backwards_ = false;
};

template <typename Begin, typename Apply>
[[nodiscard]] Action makeTween(TweenKind kind, double seconds, Easing easing, Begin begin, Apply apply) {
    if (!(seconds >= 0) || std::isinf(seconds))
        throw std::invalid_argument("an action's duration must be finite and not below 0");
    return ActionStep::toAction(std::make_shared<TweenStep<Begin, Apply>>(kind, seconds, std::move(easing),
                                                                          std::move(begin), std::move(apply)));
}

/// Makes a tween that keeps no start value. Each step calls `apply(context, before, now)`.
template <typename Apply>
[[nodiscard]] Action makeTween(TweenKind kind, double seconds, Easing easing, Apply apply) {
    return makeTween(
        kind, seconds, std::move(easing), [](Node& /*node*/, float /*progress*/) { return false; },
        [apply = std::move(apply)](const ActionContext& context, bool /*kept*/, float before, float now) {
            apply(context, before, now);
        });
}

}  // namespace s3d::detail
