#pragma once

#include <deque>

#include <sprite3d/app/input_script.h>

#include "app/surface.h"

namespace s3d::detail {

/// Carries out input scripts, one after the other.
class ScriptPlayer {
public:
    ScriptPlayer(InputCollector& input, Surface& surface) : input_(&input), surface_(&surface) {}

    void add(const InputScript& script) { steps_.insert(steps_.end(), script.steps_.begin(), script.steps_.end()); }
    /// Runs the steps that are due at the start of a frame that lasts `seconds`.
    void advance(double seconds);
    [[nodiscard]] bool playing() const { return !steps_.empty() || wait_.has_value(); }

    // The functions below are called by a script's steps.
    [[nodiscard]] InputCollector& input() const { return *input_; }
    [[nodiscard]] Surface& surface() const { return *surface_; }
    void wait(double seconds) { wait_ = seconds; }
    /// Waits for `seconds`. In each frame, calls `apply` with the fraction of that time that has passed by the frame's
    /// end.
    void tween(double seconds, std::function<void(InputCollector&, float)> apply);

private:
    InputCollector* input_;
    Surface* surface_;
    std::deque<InputScript::Step> steps_;
    std::optional<double> wait_;
    std::function<void(InputCollector&, float)> tween_;  // Empty in a plain wait.
    double tweenSeconds_ = 0;
};

}  // namespace s3d::detail
