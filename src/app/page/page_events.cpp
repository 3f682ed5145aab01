#include "app/page/page_events.h"

#include <string_view>

#include <emscripten/em_macros.h>
#include <emscripten/html5.h>

namespace s3d::detail {
namespace {

/// The values of `KeyboardEvent.code`, in the order of `Key` from `Key::Space` on. Modifiers are listed without their
/// "Left" or "Right".
constexpr auto namedKeys = std::to_array<std::string_view>({
    // clang-format off
    "Space", "Enter", "Escape", "Tab", "Backspace", "Insert", "Delete",
    "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown",
    "Comma", "Period", "Minus", "Equal", "Slash", "Backslash", "Semicolon", "Quote", "Backquote", "BracketLeft",
    "BracketRight",
    "Shift", "Control", "Alt", "Meta",
    // clang-format on
});
static_assert(namedKeys.size() == static_cast<int>(Key::Super) - static_cast<int>(Key::Space) + 1);

constexpr auto functionKeys =
    std::to_array<std::string_view>({"F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12"});

std::optional<Key> keyOfCode(std::string_view code) {
    const auto after = [](Key first, std::ptrdiff_t steps) {
        return static_cast<Key>(static_cast<int>(first) + steps);
    };
    if (code.size() == 4 && code.starts_with("Key")) return after(Key::A, code.back() - 'A');
    if (code.size() == 6 && code.starts_with("Digit")) return after(Key::Digit0, code.back() - '0');
    if (code == "NumpadEnter") return Key::Enter;
    if (const auto found = std::ranges::find(functionKeys, code); found != functionKeys.end())
        return after(Key::F1, found - functionKeys.begin());
    const auto found =
        std::ranges::find_if(namedKeys, [code](std::string_view name) { return code.starts_with(name); });
    return found == namedKeys.end() ? std::nullopt : std::optional(after(Key::Space, found - namedKeys.begin()));
}

/// Indexed by the button numbers of the W3C standard mapping, in which the triggers are buttons too.
constexpr std::array<std::optional<GamepadButton>, 17> standardButtons{GamepadButton::South,
                                                                       GamepadButton::East,
                                                                       GamepadButton::West,
                                                                       GamepadButton::North,
                                                                       GamepadButton::LeftShoulder,
                                                                       GamepadButton::RightShoulder,
                                                                       std::nullopt,
                                                                       std::nullopt,
                                                                       GamepadButton::Back,
                                                                       GamepadButton::Start,
                                                                       GamepadButton::LeftStick,
                                                                       GamepadButton::RightStick,
                                                                       GamepadButton::Up,
                                                                       GamepadButton::Down,
                                                                       GamepadButton::Left,
                                                                       GamepadButton::Right,
                                                                       GamepadButton::Guide};

}  // namespace

void PageEvents::pollGamepads() {
    if (emscripten_sample_gamepad_data() != EMSCRIPTEN_RESULT_SUCCESS) return;
    for (std::size_t player = 0; player < pads_.size(); ++player) {
        EmscriptenGamepadEvent state{};
        Pad now;
        now.connected = emscripten_get_gamepad_status(static_cast<int>(player), &state) == EMSCRIPTEN_RESULT_SUCCESS &&
                        state.connected && std::string_view(state.mapping) == "standard";
        std::copy_n(state.digitalButton, now.buttons.size(), now.buttons.begin());
        const std::array axes{state.axis[0],  -state.axis[1],        state.axis[2],
                              -state.axis[3], state.analogButton[6], state.analogButton[7]};
        std::ranges::transform(axes, now.axes.begin(), [](double value) { return static_cast<float>(value); });
        updateGamepad(player, now.connected ? now : Pad(), state.id);
    }
}

void PageEvents::updateGamepad(std::size_t player, const Pad& now, const char* name) {
    const Pad before = std::exchange(pads_[player], now);
    if (before.connected && !now.connected) return noteEvent().disconnectGamepad(player);
    if (now.connected && !before.connected) noteEvent().connectGamepad(player, name);
    for (std::size_t i = 0; i < now.buttons.size(); ++i) {
        const std::optional button = standardButtons[i];
        if (button && now.buttons[i] != before.buttons[i]) noteEvent().setButton(*button, now.buttons[i], player);
    }
    for (std::size_t i = 0; i < now.axes.size(); ++i) {
        if (now.axes[i] != before.axes[i]) noteEvent().moveAxis(static_cast<GamepadAxis>(i), now.axes[i], player);
    }
}

// The event handlers that canvas_calls.js calls. Positions are in pixels, with Y up.
extern "C" {

/// Returns false for a key that has no `Key`.
EMSCRIPTEN_KEEPALIVE bool s3dOnKey(PageEvents* events, const char* code, bool down, bool repeated) {
    const std::optional key = keyOfCode(code);
    if (key && repeated) events->noteEvent().repeatKey(*key);
    if (key) events->noteEvent().setKey(*key, down);
    return key.has_value();
}

EMSCRIPTEN_KEEPALIVE void s3dOnText(PageEvents* events, const char* text) {
    events->noteEvent().typeText(text);
}

/// `buttons` is `MouseEvent.buttons`. The jump of a mouse that enters the canvas does not count as motion.
EMSCRIPTEN_KEEPALIVE void s3dOnMouse(PageEvents* events, float x, float y, unsigned buttons, bool enters) {
    InputCollector& input = events->noteEvent();
    enters ? input.placeMouse({x, y}) : input.moveMouse({x, y});
    for (const MouseButton button : {MouseButton::Left, MouseButton::Right, MouseButton::Middle})
        input.setButton(button, ((buttons >> static_cast<unsigned>(button)) & 1U) != 0);
}

EMSCRIPTEN_KEEPALIVE void s3dOnWheel(PageEvents* events, float notches) {
    events->noteEvent().addScroll(notches);
}

EMSCRIPTEN_KEEPALIVE void s3dOnTouchDown(PageEvents* events, std::uint32_t finger, float x, float y) {
    events->noteEvent().touchDown(finger, {x, y});
}

EMSCRIPTEN_KEEPALIVE void s3dOnTouchMove(PageEvents* events, std::uint32_t finger, float x, float y) {
    events->noteEvent().touchMove(finger, {x, y});
}

EMSCRIPTEN_KEEPALIVE void s3dOnTouchUp(PageEvents* events, std::uint32_t finger) {
    events->noteEvent().touchUp(finger);
}

EMSCRIPTEN_KEEPALIVE void s3dOnTouchCancel(PageEvents* events) {
    events->noteEvent().cancelTouches();
}
}

}  // namespace s3d::detail
