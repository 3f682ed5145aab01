#pragma once

#include <array>
#include <utility>

#include <sprite3d/input/input_collector.h>

namespace s3d::detail {

/// Passes a canvas's events on to an `InputCollector`. canvas_calls.js reaches this class through the `s3dOn` functions
/// in page_events.cpp.
class PageEvents {
public:
    explicit PageEvents(InputCollector& input) : input_(&input) {}

    /// Notes that an event has arrived, so that a frame is due, and returns the collector to give the event to.
    [[nodiscard]] InputCollector& noteEvent() {
        hasEvents_ = true;
        return *input_;
    }
    [[nodiscard]] bool hasEvents() const { return hasEvents_; }
    void clearEvents() { hasEvents_ = false; }

    /// Browsers have no events for a gamepad's buttons. Only changes are passed on, so that a pad at rest does not undo
    /// what a script does.
    void pollGamepads();

private:
    struct Pad {
        bool connected = false;
        std::array<bool, 17> buttons{};  // Indexed by the button numbers of the W3C standard mapping.
        std::array<float, 6> axes{};     // Indexed by `GamepadAxis`.
    };

    void updateGamepad(std::size_t player, const Pad& now, const char* name);

    InputCollector* input_;
    bool hasEvents_ = false;
    std::array<Pad, InputCollector::maxGamepads> pads_{};
};

}  // namespace s3d::detail
