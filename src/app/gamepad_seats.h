#pragma once

#include <array>

#include <sprite3d/input/input_collector.h>

#include "app/glfw_codes.h"

namespace s3d::detail {

/// Gives each of GLFW's gamepads the first free player, and turns its states into events. Only changes are passed on,
/// so that a pad at rest does not undo what a script does.
class GamepadSeats {
public:
    explicit GamepadSeats(InputCollector& input) : input_(&input) {}

    /// `state` is null if that joystick is absent or no gamepad. Returns true if anything has changed.
    bool update(int joystick, const GLFWgamepadstate* state, const char* name);

private:
    struct Seat {
        int joystick;
        GLFWgamepadstate state;
    };

    InputCollector* input_;
    std::array<std::optional<Seat>, InputCollector::mostGamepads> seats_;  // By player.
};

}  // namespace s3d::detail
