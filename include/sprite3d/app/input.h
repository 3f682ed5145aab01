#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <sprite3d/core/math.h>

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

/// Keyboard, mouse and window during one frame. All but the two lists of what is down and the position tell what has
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

    [[nodiscard]] bool isDown(Key key) const { return std::ranges::count(keysDown, key) > 0; }
    [[nodiscard]] bool wasPressed(Key key) const { return std::ranges::count(keysPressed, key) > 0; }
    [[nodiscard]] bool wasRepeated(Key key) const { return std::ranges::count(keysRepeated, key) > 0; }
    [[nodiscard]] bool wasReleased(Key key) const { return std::ranges::count(keysReleased, key) > 0; }

    [[nodiscard]] bool isDown(MouseButton button) const { return std::ranges::count(buttonsDown, button) > 0; }
    [[nodiscard]] bool wasPressed(MouseButton button) const { return std::ranges::count(buttonsPressed, button) > 0; }
    [[nodiscard]] bool wasReleased(MouseButton button) const { return std::ranges::count(buttonsReleased, button) > 0; }
};

}  // namespace s3d
