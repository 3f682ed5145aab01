#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <sprite3d/core/math.h>

namespace s3d {

/// A button of a gamepad. Buttons are named by their position, so that the names fit every make of pad.
enum class GamepadButton {
    South,          ///< The bottom face button: A on an Xbox pad, and the cross on a PlayStation pad.
    East,           ///< The right face button: B, or the circle.
    West,           ///< The left face button: X, or the square.
    North,          ///< The top face button: Y, or the triangle.
    LeftShoulder,   ///< The left shoulder button (bumper).
    RightShoulder,  ///< The right shoulder button (bumper).
    LeftStick,      ///< A press on the left stick.
    RightStick,     ///< A press on the right stick.
    Back,           ///< The Back, Select or Share button.
    Start,          ///< The Start or Options button.
    Guide,          ///< The button with the maker's logo.
    Up,             ///< Up on the directional pad.
    Down,           ///< Down on the directional pad.
    Left,           ///< Left on the directional pad.
    Right,          ///< Right on the directional pad.
};

/// An analogue axis of a gamepad.
enum class GamepadAxis {
    LeftX,         ///< The left stick, from −1 (left) to 1 (right).
    LeftY,         ///< The left stick, from −1 (down) to 1 (up).
    RightX,        ///< The right stick, from −1 (left) to 1 (right).
    RightY,        ///< The right stick, from −1 (down) to 1 (up).
    LeftTrigger,   ///< The left trigger, from 0 (released) to 1.
    RightTrigger,  ///< The right trigger, from 0 (released) to 1.
};

/// The state of one player's gamepad during one frame. Without a connected device, every control is at rest.
struct Gamepad {
    bool connected = false;  ///< True while the player has a device.
    std::string name{};      ///< The device's name, as the system gives it.

    /// The left stick's deflection, with Y up and a length of at most 1. The deflection is 0 within
    /// `InputOptions::deadZone`, and grows linearly from there.
    glm::vec2 leftStick{0};
    glm::vec2 rightStick{0};  ///< The right stick's deflection, measured as `leftStick` is.
    float leftTrigger = 0;    ///< The left trigger, from 0 (released) to 1.
    float rightTrigger = 0;   ///< The right trigger, from 0 (released) to 1.

    std::vector<GamepadButton> buttonsDown{};      ///< The buttons that are held now.
    std::vector<GamepadButton> buttonsPressed{};   ///< The buttons that went down since the last frame.
    std::vector<GamepadButton> buttonsReleased{};  ///< The buttons that went up since the last frame.

    /// True while the button is held.
    [[nodiscard]] bool isDown(GamepadButton button) const { return std::ranges::count(buttonsDown, button) > 0; }
    /// True if the button went down since the last frame.
    [[nodiscard]] bool wasPressed(GamepadButton button) const { return std::ranges::count(buttonsPressed, button) > 0; }
    /// True if the button went up since the last frame.
    [[nodiscard]] bool wasReleased(GamepadButton button) const {
        return std::ranges::count(buttonsReleased, button) > 0;
    }
};

}  // namespace s3d
