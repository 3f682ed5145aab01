#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <sprite3d/core/math.h>

namespace s3d {

/// Buttons are named by their place: `South` is A on an Xbox pad and the cross on a PlayStation's.
enum class GamepadButton {
    // clang-format off
    South, East, West, North,
    LeftShoulder, RightShoulder, LeftStick, RightStick,
    Back, Start, Guide,
    Up, Down, Left, Right,
    // clang-format on
};

/// A stick's axes run from −1 to 1, with Y up. A trigger runs from 0, at rest, to 1.
enum class GamepadAxis { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger };

/// One player's gamepad during one frame. While none is connected, all is at rest.
struct Gamepad {
    bool connected = false;
    std::string name{};  ///< As the system calls the device.

    /// With Y up, and at most 1 long. It is 0 within `InputOptions::deadZone`, and grows evenly from there.
    glm::vec2 leftStick{0};
    glm::vec2 rightStick{0};  ///< As `leftStick`.
    float leftTrigger = 0;    ///< From 0 to 1.
    float rightTrigger = 0;   ///< From 0 to 1.

    std::vector<GamepadButton> buttonsDown{};
    std::vector<GamepadButton> buttonsPressed{};   ///< Since the last frame.
    std::vector<GamepadButton> buttonsReleased{};  ///< Since the last frame.

    [[nodiscard]] bool isDown(GamepadButton button) const { return std::ranges::count(buttonsDown, button) > 0; }
    [[nodiscard]] bool wasPressed(GamepadButton button) const { return std::ranges::count(buttonsPressed, button) > 0; }
    [[nodiscard]] bool wasReleased(GamepadButton button) const {
        return std::ranges::count(buttonsReleased, button) > 0;
    }
};

}  // namespace s3d
