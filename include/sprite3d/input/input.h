#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <sprite3d/input/gamepad.h>
#include <sprite3d/input/touch.h>

namespace s3d {

/// Keys are named by their place on a US keyboard. Left and right modifiers are one key, as are the two Enter keys.
enum class Key {
    // clang-format off
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Space, Enter, Escape, Tab, Backspace, Insert, Delete,
    Left, Right, Up, Down, Home, End, PageUp, PageDown,
    Comma, Period, Minus, Equal, Slash, Backslash, Semicolon, Apostrophe, Grave, LeftBracket, RightBracket,
    Shift, Control, Alt, Super,
    // clang-format on
};

enum class MouseButton { Left, Right, Middle };

/// Keyboard, mouse, window, fingers and gamepads during one frame. All but what is down and where it is tells what has
/// happened since the last frame, so a tap between two frames is not lost.
struct Input {
    std::vector<Key> keysDown{};
    std::vector<Key> keysPressed{};
    std::vector<Key> keysRepeated{};  ///< By the system, while they are held.
    std::vector<Key> keysReleased{};
    std::string text{};  ///< What was typed, in UTF-8.

    std::vector<MouseButton> buttonsDown{};
    std::vector<MouseButton> buttonsPressed{};
    std::vector<MouseButton> buttonsReleased{};
    glm::vec2 mousePosition{0};  ///< In pixels of the screen, with Y up from the bottom left.
    glm::vec2 mouseMotion{0};
    float scroll = 0;  ///< Notches; positive is away from the user.

    std::vector<std::string> droppedFiles{};
    bool resized = false;  ///< `Director::screen` has changed.

    std::vector<Touch> touches{};  ///< In the order in which the fingers came down.
    std::vector<Tap> taps{};       ///< Each comes in the frame in which its finger lifts.
    std::optional<Drag> drag{};    ///< While one finger alone drags. For several, see `Touch::dragging`.
    std::optional<Pinch> pinch{};  ///< While two fingers alone are down and have moved.

    std::vector<Gamepad> gamepads{};  ///< By player. One that is unplugged keeps its place for the next.

    /// Any player will do: one without a gamepad gets one that is not `connected`.
    [[nodiscard]] const Gamepad& gamepad(std::size_t player = 0) const;

    [[nodiscard]] bool isDown(Key key) const { return std::ranges::count(keysDown, key) > 0; }
    [[nodiscard]] bool wasPressed(Key key) const { return std::ranges::count(keysPressed, key) > 0; }
    [[nodiscard]] bool wasRepeated(Key key) const { return std::ranges::count(keysRepeated, key) > 0; }
    [[nodiscard]] bool wasReleased(Key key) const { return std::ranges::count(keysReleased, key) > 0; }

    [[nodiscard]] bool isDown(MouseButton button) const { return std::ranges::count(buttonsDown, button) > 0; }
    [[nodiscard]] bool wasPressed(MouseButton button) const { return std::ranges::count(buttonsPressed, button) > 0; }
    [[nodiscard]] bool wasReleased(MouseButton button) const { return std::ranges::count(buttonsReleased, button) > 0; }
};

}  // namespace s3d
