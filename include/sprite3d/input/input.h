#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <sprite3d/input/gamepad.h>
#include <sprite3d/input/touch.h>

namespace s3d {

/// A key, named by its position on a US keyboard whatever the user's layout. For typed characters, use `Input::text`.
enum class Key {
    A,             ///< The A key.
    B,             ///< The B key.
    C,             ///< The C key.
    D,             ///< The D key.
    E,             ///< The E key.
    F,             ///< The F key.
    G,             ///< The G key.
    H,             ///< The H key.
    I,             ///< The I key.
    J,             ///< The J key.
    K,             ///< The K key.
    L,             ///< The L key.
    M,             ///< The M key.
    N,             ///< The N key.
    O,             ///< The O key.
    P,             ///< The P key.
    Q,             ///< The Q key.
    R,             ///< The R key.
    S,             ///< The S key.
    T,             ///< The T key.
    U,             ///< The U key.
    V,             ///< The V key.
    W,             ///< The W key.
    X,             ///< The X key.
    Y,             ///< The Y key.
    Z,             ///< The Z key.
    Digit0,        ///< The 0 key of the top row.
    Digit1,        ///< The 1 key of the top row.
    Digit2,        ///< The 2 key of the top row.
    Digit3,        ///< The 3 key of the top row.
    Digit4,        ///< The 4 key of the top row.
    Digit5,        ///< The 5 key of the top row.
    Digit6,        ///< The 6 key of the top row.
    Digit7,        ///< The 7 key of the top row.
    Digit8,        ///< The 8 key of the top row.
    Digit9,        ///< The 9 key of the top row.
    F1,            ///< The function key F1.
    F2,            ///< The function key F2.
    F3,            ///< The function key F3.
    F4,            ///< The function key F4.
    F5,            ///< The function key F5.
    F6,            ///< The function key F6.
    F7,            ///< The function key F7.
    F8,            ///< The function key F8.
    F9,            ///< The function key F9.
    F10,           ///< The function key F10.
    F11,           ///< The function key F11.
    F12,           ///< The function key F12.
    Space,         ///< The space bar.
    Enter,         ///< The main Enter key, or the keypad's.
    Escape,        ///< The Escape key.
    Tab,           ///< The Tab key.
    Backspace,     ///< The Backspace key.
    Insert,        ///< The Insert key.
    Delete,        ///< The Delete key.
    Left,          ///< The left arrow key.
    Right,         ///< The right arrow key.
    Up,            ///< The up arrow key.
    Down,          ///< The down arrow key.
    Home,          ///< The Home key.
    End,           ///< The End key.
    PageUp,        ///< The Page Up key.
    PageDown,      ///< The Page Down key.
    Comma,         ///< The comma key.
    Period,        ///< The full stop key.
    Minus,         ///< The minus key of the top row.
    Equal,         ///< The equals key of the top row.
    Slash,         ///< The slash key.
    Backslash,     ///< The backslash key.
    Semicolon,     ///< The semicolon key.
    Apostrophe,    ///< The apostrophe key.
    Grave,         ///< The grave accent (backtick) key.
    LeftBracket,   ///< The opening square bracket key.
    RightBracket,  ///< The closing square bracket key.
    Shift,         ///< Either Shift key.
    Control,       ///< Either Control key.
    Alt,           ///< Either Alt or Option key.
    Super,         ///< Either Windows or Command key.
};

/// A button of the mouse.
enum class MouseButton {
    Left,    ///< The primary button.
    Right,   ///< The secondary button.
    Middle,  ///< The middle button, or a press on the wheel.
};

/// The keyboard, mouse, window, touches and gamepads during one frame; see `Director::input`.
///
/// Besides the current state, the members tell what has happened since the last frame, so a press and release between
/// two frames is not lost.
struct Input {
    std::vector<Key> keysDown{};      ///< The keys that are held now.
    std::vector<Key> keysPressed{};   ///< The keys that went down since the last frame.
    std::vector<Key> keysRepeated{};  ///< The held keys that the system auto-repeated since the last frame.
    std::vector<Key> keysReleased{};  ///< The keys that went up since the last frame.
    std::string text{};               ///< The text that was typed since the last frame, in UTF-8.

    std::vector<MouseButton> buttonsDown{};      ///< The mouse buttons that are held now.
    std::vector<MouseButton> buttonsPressed{};   ///< The mouse buttons that went down since the last frame.
    std::vector<MouseButton> buttonsReleased{};  ///< The mouse buttons that went up since the last frame.
    glm::vec2 mousePosition{0};                  ///< The pointer's position in pixels, with Y up from the bottom left.
    glm::vec2 mouseMotion{0};                    ///< The pointer's movement since the last frame, in pixels.
    float scroll = 0;  ///< The wheel's notches since the last frame; positive is away from the user.

    std::vector<std::string> droppedFiles{};  ///< The paths of the files dropped on the window since the last frame.
    bool resized = false;                     ///< True if `Director::screen` has changed since the last frame.

    /// The fingers that are down or have just lifted, in the order in which they came down.
    std::vector<Touch> touches{};
    std::vector<Tap> taps{};  ///< The taps whose fingers lifted since the last frame.
    /// The drag gesture, while exactly one finger is down and dragging. For several, see `Touch::dragging`.
    std::optional<Drag> drag{};
    std::optional<Pinch> pinch{};  ///< The pinch gesture, while exactly two fingers are down and either is dragging.

    /// The gamepads, indexed by player. An unplugged pad leaves its place free for the next device.
    std::vector<Gamepad> gamepads{};

    /// The gamepad of a player, counted from 0. Any index is valid: a player without a device gets a `Gamepad` that is
    /// not `connected`.
    [[nodiscard]] const Gamepad& gamepad(std::size_t player = 0) const;

    /// True while the key is held.
    [[nodiscard]] bool isDown(Key key) const { return std::ranges::count(keysDown, key) > 0; }
    /// True if the key went down since the last frame.
    [[nodiscard]] bool wasPressed(Key key) const { return std::ranges::count(keysPressed, key) > 0; }
    /// True if the system auto-repeated the key since the last frame.
    [[nodiscard]] bool wasRepeated(Key key) const { return std::ranges::count(keysRepeated, key) > 0; }
    /// True if the key went up since the last frame.
    [[nodiscard]] bool wasReleased(Key key) const { return std::ranges::count(keysReleased, key) > 0; }

    /// True while the mouse button is held.
    [[nodiscard]] bool isDown(MouseButton button) const { return std::ranges::count(buttonsDown, button) > 0; }
    /// True if the mouse button went down since the last frame.
    [[nodiscard]] bool wasPressed(MouseButton button) const { return std::ranges::count(buttonsPressed, button) > 0; }
    /// True if the mouse button went up since the last frame.
    [[nodiscard]] bool wasReleased(MouseButton button) const { return std::ranges::count(buttonsReleased, button) > 0; }
};

}  // namespace s3d
