#pragma once

#include <sprite3d/scene/action.h>

#include "scene/exact_transform.h"

namespace s3d::detail {

/// One update of one running action.
struct ActionContext {
    Node* node;
    double seconds;         ///< The whole update.
    const bool* stopped;    ///< A callback may set it, and then nothing more is to happen.
    ExactTransform* exact;  ///< The node's.
};

/// What an action that has ended leaves of an update; nothing while it goes on. It is no `std::optional`, which GCC
/// returns through memory, with a stall in each call.
class TimeLeft {
public:
    TimeLeft(std::nullopt_t /*goesOn*/) {}
    TimeLeft(double seconds) : seconds_(seconds) {}

    explicit operator bool() const { return seconds_ >= 0; }
    /// 0 while the action goes on.
    [[nodiscard]] double seconds() const { return seconds_ > 0 ? seconds_ : 0; }

private:
    double seconds_ = -1;
};

/// An action and its progress. An `Action` holds one that has not begun, of which each run gets a copy.
class ActionStep {
public:
    virtual ~ActionStep() = default;

    [[nodiscard]] static Action toAction(std::shared_ptr<const ActionStep> step) { return Action(std::move(step)); }
    [[nodiscard]] static std::unique_ptr<ActionStep> runOf(const Action& action) { return action.step_->copy(); }
    [[nodiscard]] static Action reverseOf(const Action& action) { return toAction(action.step_->reversed()); }

    [[nodiscard]] virtual std::unique_ptr<ActionStep> copy() const = 0;
    /// Takes the last `seconds` of the update. If it ends within them, it returns what is left, and is ready to run
    /// again.
    virtual TimeLeft advance(const ActionContext& context, double seconds) = 0;
    /// Tells a run that it is stopped before its end. It runs no user code.
    virtual void interrupt(const ActionContext& /*context*/) {}
    /// For an action made of others: starts to load the list of its parts, or else the part that is running.
    virtual void prefetchParts(bool /*listHasArrived*/) const {}
    /// Seconds on that node; infinite if it never ends.
    [[nodiscard]] virtual double duration(const Node& node) const = 0;
    /// For a step that has not begun. @throws std::invalid_argument if it has no reverse.
    [[nodiscard]] virtual std::unique_ptr<ActionStep> reversed() const = 0;
};

/// Steps that should add up to a duration miss it by their rounding.
inline constexpr double actionTimeSlack = 1e-9;

/// The time of an action of known length.
class ActionTimer {
public:
    [[nodiscard]] bool begun() const { return elapsed_.has_value(); }
    [[nodiscard]] double elapsed() const { return elapsed_.value_or(0); }

    /// As `ActionStep::advance` does.
    TimeLeft advance(double seconds, double duration) {
        const double over = elapsed() + seconds - duration;
        if (over < -actionTimeSlack) {
            elapsed_ = elapsed() + seconds;
            return std::nullopt;
        }
        elapsed_.reset();
        return over > 0 ? over : 0;
    }

private:
    std::optional<double> elapsed_;
};

}  // namespace s3d::detail
