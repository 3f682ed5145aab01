#pragma once

#include <array>

#include <sprite3d/input/input_collector.h>

#include "app/glfw_codes.h"

namespace s3d::detail {

/// Assigns each of GLFW's gamepads to the first free player, and turns its polled states into events. Only changes are
/// passed on, so that a pad at rest does not undo what a script does.
class GlfwGamepads {
public:
    explicit GlfwGamepads(InputCollector& input) : input_(&input) {}

    /// `state` is null if the joystick is absent or is not a gamepad. Returns true if anything has changed.
    bool update(int joystick, const GLFWgamepadstate* state, const char* name);

private:
    struct Slot {
        int joystick;
        GLFWgamepadstate state;
    };

    InputCollector* input_;
    std::array<std::optional<Slot>, InputCollector::maxGamepads> slots_;  // Indexed by player.
};

}  // namespace s3d::detail
