#pragma once

#include <sprite3d/scene/action.h>

#include "scene/exact_transform.h"

namespace s3d::detail {

/// The context of one update of one running action.
struct ActionContext {
    Node* node;
    double seconds;         ///< The length of the whole update.
    const bool* stopped;    ///< A callback may set this flag, after which the action must do nothing more.
    ExactTransform* exact;  ///< The node's transform in double precision.
};

/// The part of an update that is left over when an action ends; empty while the action goes on. This replaces
/// `std::optional<double>`, which GCC returns through memory, with a stall in each call.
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

/// An action and its progress. An `Action` holds a step that has not begun, and each run gets a copy of that step.
class ActionStep {
public:
    virtual ~ActionStep() = default;

    [[nodiscard]] static Action toAction(std::shared_ptr<const ActionStep> step) { return Action(std::move(step)); }
    [[nodiscard]] static std::unique_ptr<ActionStep> runOf(const Action& action) { return action.step_->copy(); }
    [[nodiscard]] static Action reverseOf(const Action& action) { return toAction(action.step_->reversed()); }

    [[nodiscard]] virtual std::unique_ptr<ActionStep> copy() const = 0;
    /// Advances the action by the last `seconds` of the update. If the action ends within that time, it returns the
    /// time left over, and is ready to run again.
    virtual TimeLeft advance(const ActionContext& context, double seconds) = 0;
    /// Tells the action that its run is stopped before its end. Must run no user code.
    virtual void interrupt(const ActionContext& /*context*/) {}
    /// For a composite action: prefetches the list of its parts or, once that list has arrived, the part that is
    /// running.
    virtual void prefetchParts(bool /*listHasArrived*/) const {}
    /// The action's length in seconds when it runs on `node`; infinite if it never ends.
    [[nodiscard]] virtual double duration(const Node& node) const = 0;
    /// The reverse of a step that has not begun.
    /// @throws std::invalid_argument if the action has no reverse.
    [[nodiscard]] virtual std::unique_ptr<ActionStep> reversed() const = 0;
};

/// Time steps that should add up to a duration exactly can miss it by this much through rounding.
inline constexpr double actionTimeSlack = 1e-9;

/// The elapsed time of an action of known length.
class ActionTimer {
public:
    [[nodiscard]] bool begun() const { return elapsed_.has_value(); }
    [[nodiscard]] double elapsed() const { return elapsed_.value_or(0); }

    /// Adds `seconds`. On reaching `duration`, resets the timer and returns the time left over.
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
