#include <algorithm>
#include <cmath>
#include <limits>

#include "animation/clip_clock.h"
#include "core/fast_math.h"
#include "scene/action_step.h"

namespace s3d::actions {
namespace {

using detail::ActionContext;
using detail::ActionStep;
using detail::TimeLeft;

/// The steps of a composite action. Copying this list copies each step.
class Steps {
public:
    explicit Steps(const std::vector<Action>& actions) {
        for (const Action& action : actions) steps_.push_back(detail::ActionStep::runOf(action));
    }
    Steps(const Steps& other) {
        for (const std::unique_ptr<ActionStep>& step : other.steps_) steps_.push_back(step->copy());
    }
    Steps& operator=(const Steps&) = delete;
    ~Steps() = default;

    [[nodiscard]] std::size_t size() const { return steps_.size(); }
    [[nodiscard]] ActionStep& operator[](std::size_t index) const { return *steps_[index]; }

    SPRITE3D_ALWAYS_INLINE void prefetch(std::size_t index, bool listHasArrived) const {
        if (index >= steps_.size()) return;
        if (listHasArrived) return detail::prefetch<3>(steps_[index].get());
        detail::prefetch(&steps_[index]);
    }

    void reverseEach() {
        for (std::unique_ptr<ActionStep>& step : steps_) step = step->reversed();
    }
    void reverseOrder() { std::ranges::reverse(steps_); }

private:
    std::vector<std::unique_ptr<ActionStep>> steps_;
};

class Sequence final : public ActionStep {
public:
    explicit Sequence(const std::vector<Action>& actions) : steps_(actions) {}

    [[nodiscard]] std::unique_ptr<ActionStep> copy() const override { return std::make_unique<Sequence>(*this); }

    TimeLeft advance(const ActionContext& context, double seconds) override {
        for (; next_ < steps_.size(); ++next_) {
            const TimeLeft left = steps_[next_].advance(context, seconds);
            if (!left || *context.stopped) return std::nullopt;
            seconds = left.seconds();
        }
        next_ = 0;
        return seconds;
    }

    void prefetchParts(bool listHasArrived) const override { steps_.prefetch(next_, listHasArrived); }

    void interrupt(const ActionContext& context) override {
        if (next_ < steps_.size()) steps_[next_].interrupt(context);
    }

    [[nodiscard]] double duration(const Node& node) const override {
        double sum = 0;
        for (std::size_t i = 0; i < steps_.size(); ++i) sum += steps_[i].duration(node);
        return sum;
    }

    [[nodiscard]] std::unique_ptr<ActionStep> reversed() const override {
        auto backwards = std::make_unique<Sequence>(*this);
        backwards->steps_.reverseEach();
        backwards->steps_.reverseOrder();
        return backwards;
    }

private:
    Steps steps_;
    std::size_t next_ = 0;
};

class Together final : public ActionStep {
public:
    explicit Together(const std::vector<Action>& actions) : steps_(actions), parts_(actions.size()) {}

    [[nodiscard]] std::unique_ptr<ActionStep> copy() const override { return std::make_unique<Together>(*this); }

    TimeLeft advance(const ActionContext& context, double seconds) override {
        if (!begun_) {
            begun_ = true;
            if (endsTogether_) delayShorterParts(*context.node);
        }
        double leastLeft = seconds;
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            Part& part = parts_[i];
            if (part.done) continue;
            const double own = seconds - part.wait;
            part.wait = std::max(-own, 0.0);
            if (own < -detail::actionTimeSlack) continue;
            const TimeLeft left = steps_[i].advance(context, std::max(own, 0.0));
            if (*context.stopped) return std::nullopt;
            part.done = static_cast<bool>(left);
            leastLeft = std::min(leastLeft, left.seconds());
        }
        if (!std::ranges::all_of(parts_, &Part::done)) return std::nullopt;
        std::ranges::fill(parts_, Part());
        begun_ = false;
        return leastLeft;
    }

    void interrupt(const ActionContext& context) override {
        for (std::size_t i = 0; i < steps_.size(); ++i) steps_[i].interrupt(context);
    }

    [[nodiscard]] double duration(const Node& node) const override {
        double longest = 0;
        for (std::size_t i = 0; i < steps_.size(); ++i) longest = std::max(longest, steps_[i].duration(node));
        return longest;
    }

    [[nodiscard]] std::unique_ptr<ActionStep> reversed() const override {
        auto backwards = std::make_unique<Together>(*this);
        backwards->steps_.reverseEach();
        backwards->endsTogether_ = !endsTogether_;
        return backwards;
    }

private:
    struct Part {
        double wait = 0;
        bool done = false;
    };

    /// Delays each part so that all parts end together. If a part never ends, no part is delayed.
    void delayShorterParts(const Node& node) {
        const double longest = duration(node);
        if (std::isinf(longest)) return;
        for (std::size_t i = 0; i < steps_.size(); ++i) parts_[i].wait = longest - steps_[i].duration(node);
    }

    Steps steps_;
    std::vector<Part> parts_;
    bool endsTogether_ = false;  // True in the reverse of an action whose parts start together.
    bool begun_ = false;
};

class Repetition final : public ActionStep {
public:
    /// An empty `times` repeats for ever.
    Repetition(const Action& action, std::optional<std::size_t> times) : body_({action}), times_(times) {}

    [[nodiscard]] std::unique_ptr<ActionStep> copy() const override { return std::make_unique<Repetition>(*this); }

    TimeLeft advance(const ActionContext& context, double seconds) override {
        for (int lap = 0; laps_ != times_; ++lap) {
            if (lap == detail::mostLapsInStep) return std::nullopt;
            const bool wasUnderWay = underWay_;
            underWay_ = true;
            const TimeLeft left = body_[0].advance(context, seconds);
            if (!left || *context.stopped) return std::nullopt;
            underWay_ = false;
            ++laps_;
            const bool tookNoTime = !wasUnderWay && left.seconds() >= seconds;
            if (tookNoTime && !times_) return std::nullopt;
            seconds = left.seconds();
        }
        laps_ = 0;
        return seconds;
    }

    void prefetchParts(bool listHasArrived) const override { body_.prefetch(0, listHasArrived); }

    void interrupt(const ActionContext& context) override { body_[0].interrupt(context); }

    [[nodiscard]] double duration(const Node& node) const override {
        if (!times_) return std::numeric_limits<double>::infinity();
        return *times_ == 0 ? 0 : static_cast<double>(*times_) * body_[0].duration(node);
    }

    [[nodiscard]] std::unique_ptr<ActionStep> reversed() const override {
        auto backwards = std::make_unique<Repetition>(*this);
        backwards->body_.reverseEach();
        return backwards;
    }

private:
    Steps body_;
    std::optional<std::size_t> times_;
    std::size_t laps_ = 0;
    bool underWay_ = false;
};

}  // namespace

Action sequence(const std::vector<Action>& steps) {
    return detail::ActionStep::toAction(std::make_shared<Sequence>(steps));
}

Action together(const std::vector<Action>& steps) {
    return detail::ActionStep::toAction(std::make_shared<Together>(steps));
}

Action repeat(const Action& action, std::size_t times) {
    return detail::ActionStep::toAction(std::make_shared<Repetition>(action, times));
}

Action repeatForever(const Action& action) {
    return detail::ActionStep::toAction(std::make_shared<Repetition>(action, std::nullopt));
}

Action reversed(const Action& action) {
    return detail::ActionStep::reverseOf(action);
}

}  // namespace s3d::actions
