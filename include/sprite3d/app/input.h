#pragma once

#include <algorithm>
#include <vector>

#include <sprite3d/core/math.h>

namespace s3d {

/// Keys are named by their place on a US keyboard.
enum class Key {
    // clang-format off
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    // clang-format on
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    Left,
    Right,
    Up,
    Down,
    Comma,
    Period,
    Shift,
    Control,
    Alt,
};

enum class MouseButton { Left, Right, Middle };

/// Keyboard and mouse during one frame. Positions are in pixels of the screen, with Y up from the bottom left.
struct Input {
    std::vector<Key> keysDown{};
    std::vector<Key> keysPressed{};  ///< Since the last frame, repeats of a held key included.
    std::vector<MouseButton> buttonsDown{};
    glm::vec2 mousePosition{0};
    glm::vec2 mouseMotion{0};  ///< Since the last frame.
    float scroll = 0;          ///< Notches since the last frame; positive is away from the user.

    [[nodiscard]] bool isDown(Key key) const { return std::ranges::count(keysDown, key) > 0; }
    [[nodiscard]] bool wasPressed(Key key) const { return std::ranges::count(keysPressed, key) > 0; }
    [[nodiscard]] bool isDown(MouseButton button) const { return std::ranges::count(buttonsDown, button) > 0; }
};

}  // namespace s3d
