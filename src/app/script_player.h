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
    /// Does what is due at the start of a frame of that length.
    void advance(double seconds);
    [[nodiscard]] bool playing() const { return !steps_.empty() || wait_.has_value(); }

    // For the steps.
    [[nodiscard]] InputCollector& input() const { return *input_; }
    [[nodiscard]] Surface& surface() const { return *surface_; }
    void wait(double seconds) { wait_ = seconds; }
    /// Waits, and in each frame calls `apply` with the share of the time that has passed by its end.
    void glide(double seconds, std::function<void(InputCollector&, float)> apply);

private:
    InputCollector* input_;
    Surface* surface_;
    std::deque<InputScript::Step> steps_;
    std::optional<double> wait_;
    std::function<void(InputCollector&, float)> glide_;  // Empty in a plain wait.
    double glideSeconds_ = 0;
};

}  // namespace s3d::detail
