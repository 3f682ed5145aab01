#pragma once

#include <array>
#include <utility>

#include <sprite3d/input/input_collector.h>

namespace s3d::detail {

/// Passes what happens to a canvas on to a collector. canvas_calls.js calls it through the functions in its source.
class PageEvents {
public:
    explicit PageEvents(InputCollector& input) : input_(&input) {}

    /// For an event, each of which is reason for a frame.
    [[nodiscard]] InputCollector& stir() {
        stirred_ = true;
        return *input_;
    }
    [[nodiscard]] bool stirred() const { return stirred_; }
    void settle() { stirred_ = false; }

    /// Browsers have no events for a gamepad's buttons. Only changes are passed on, so that a pad at rest does not undo
    /// what a script does.
    void pollGamepads();

private:
    struct Pad {
        bool connected = false;
        std::array<bool, 17> buttons{};  // By their numbers in the standard mapping.
        std::array<float, 6> axes{};     // By `GamepadAxis`.
    };

    void updateGamepad(std::size_t player, const Pad& now, const char* name);

    InputCollector* input_;
    bool stirred_ = false;
    std::array<Pad, InputCollector::mostGamepads> pads_{};
};

}  // namespace s3d::detail
