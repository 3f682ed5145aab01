#include <sprite3d/input/input_collector.h>

#include <array>
#include <stdexcept>

#include "animation/finite.h"
#include "input/touch_tracker.h"

namespace s3d {
namespace {

/// A gamepad's axes before the dead zone is applied, indexed by `GamepadAxis`.
using RawAxes = std::array<float, 6>;

/// Records a key or button as down or up. Returns false if it was already in that state.
template <typename Code>
bool setHeld(Code code, bool down, std::vector<Code>& held, std::vector<Code>& pressed, std::vector<Code>& released) {
    const bool wasDown = std::erase(held, code) > 0;
    if (down) held.push_back(code);
    if (down != wasDown) (down ? pressed : released).push_back(code);
    return down != wasDown;
}

/// Applies a radial dead zone, since a separate zone for each axis would snap the stick to the axes.
glm::vec2 applyDeadZone(glm::vec2 stick, float deadZone) {
    const float length = glm::length(stick);
    return length > deadZone ? stick / length * std::min((length - deadZone) / (1 - deadZone), 1.0f) : glm::vec2(0);
}

InputOptions checkedInputOptions(const InputOptions& options) {
    detail::requireFinite("InputOptions", options.dragDistance, options.longestTap, options.doubleTapGap,
                          options.deadZone);
    if (options.dragDistance < 0 || options.longestTap < 0 || options.doubleTapGap < 0 || options.deadZone < 0 ||
        options.deadZone >= 1)
        throw std::invalid_argument("InputOptions: no number may be below 0, and the dead zone must be below 1");
    return options;
}

}  // namespace

const Gamepad& Input::gamepad(std::size_t player) const {
    static const Gamepad absent;
    return player < gamepads.size() ? gamepads[player] : absent;
}

struct InputCollector::State {
    explicit State(const InputOptions& given) : options(checkedInputOptions(given)), touches(given) {}

    Gamepad& connectedGamepad(std::size_t player) {
        if (player >= maxGamepads) throw std::invalid_argument("InputCollector: a gamepad's player must be below 16");
        if (player >= next.gamepads.size()) next.gamepads.resize(player + 1);
        next.gamepads[player].connected = true;
        return next.gamepads[player];
    }

    InputOptions options;
    detail::TouchTracker touches;
    std::array<RawAxes, maxGamepads> axes{};
    Input next;
    Input current;
};

InputCollector::InputCollector(const InputOptions& options) : state_(std::make_unique<State>(options)) {}

InputCollector::~InputCollector() = default;

const Input& InputCollector::nextFrame(double seconds) {
    detail::requireFinite("InputCollector::nextFrame", seconds);
    Input& next = state_->next;
    state_->current = next;
    state_->touches.finishFrame(std::max(seconds, 0.0), state_->current);

    next.keysPressed.clear();
    next.keysRepeated.clear();
    next.keysReleased.clear();
    next.text.clear();
    next.buttonsPressed.clear();
    next.buttonsReleased.clear();
    next.mouseMotion = glm::vec2(0);
    next.scroll = 0;
    next.droppedFiles.clear();
    for (Gamepad& gamepad : next.gamepads) {
        gamepad.buttonsPressed.clear();
        gamepad.buttonsReleased.clear();
    }
    return state_->current;
}

const Input& InputCollector::input() const {
    return state_->current;
}

void InputCollector::setPixelRatio(float ratio) {
    detail::requireFinite("InputCollector::setPixelRatio", ratio);
    if (ratio <= 0) throw std::invalid_argument("InputCollector::setPixelRatio: the ratio must be above 0");
    state_->touches.setPixelRatio(ratio);
}

void InputCollector::setKey(Key key, bool down) {
    Input& next = state_->next;
    setHeld(key, down, next.keysDown, next.keysPressed, next.keysReleased);
}

void InputCollector::repeatKey(Key key) {
    state_->next.keysRepeated.push_back(key);
}

void InputCollector::typeText(std::string_view text) {
    state_->next.text += text;
}

void InputCollector::setButton(MouseButton button, bool down) {
    Input& next = state_->next;
    const bool changes = setHeld(button, down, next.buttonsDown, next.buttonsPressed, next.buttonsReleased);
    if (!changes || button != MouseButton::Left || !state_->options.mouseTouches) return;
    if (down) return touchDown(detail::mouseFinger, next.mousePosition);
    touchUp(detail::mouseFinger);
}

void InputCollector::moveMouse(glm::vec2 pixel) {
    const glm::vec2 from = state_->next.mousePosition;
    placeMouse(pixel);
    state_->next.mouseMotion += pixel - from;
    if (state_->options.mouseTouches) touchMove(detail::mouseFinger, pixel);
}

void InputCollector::placeMouse(glm::vec2 pixel) {
    detail::requireFinite("InputCollector: the mouse's position", pixel);
    state_->next.mousePosition = pixel;
}

void InputCollector::addScroll(float notches) {
    detail::requireFinite("InputCollector::addScroll", notches);
    state_->next.scroll += notches;
}

void InputCollector::dropFile(std::string file) {
    state_->next.droppedFiles.push_back(std::move(file));
}

void InputCollector::touchDown(TouchId finger, glm::vec2 pixel) {
    detail::requireFinite("InputCollector::touchDown", pixel);
    state_->touches.down(finger, pixel);
}

void InputCollector::touchMove(TouchId finger, glm::vec2 pixel) {
    detail::requireFinite("InputCollector::touchMove", pixel);
    state_->touches.move(finger, pixel);
}

void InputCollector::touchUp(TouchId finger) {
    state_->touches.up(finger);
}

void InputCollector::cancelTouches() {
    state_->touches.cancelAll();
}

void InputCollector::connectGamepad(std::size_t player, std::string_view name) {
    state_->connectedGamepad(player).name = name;
}

void InputCollector::disconnectGamepad(std::size_t player) {
    Gamepad& gamepad = state_->connectedGamepad(player);
    while (!gamepad.buttonsDown.empty()) setButton(gamepad.buttonsDown.front(), false, player);
    gamepad = {.buttonsPressed = std::move(gamepad.buttonsPressed),
               .buttonsReleased = std::move(gamepad.buttonsReleased)};
    state_->axes[player] = {};
}

void InputCollector::setButton(GamepadButton button, bool down, std::size_t player) {
    Gamepad& gamepad = state_->connectedGamepad(player);
    setHeld(button, down, gamepad.buttonsDown, gamepad.buttonsPressed, gamepad.buttonsReleased);
}

void InputCollector::moveAxis(GamepadAxis axis, float value, std::size_t player) {
    detail::requireFinite("InputCollector::moveAxis", value);
    Gamepad& gamepad = state_->connectedGamepad(player);
    state_->axes[player].at(static_cast<std::size_t>(axis)) = std::clamp(value, -1.0f, 1.0f);
    const auto [leftX, leftY, rightX, rightY, leftTrigger, rightTrigger] = state_->axes[player];
    gamepad.leftStick = applyDeadZone({leftX, leftY}, state_->options.deadZone);
    gamepad.rightStick = applyDeadZone({rightX, rightY}, state_->options.deadZone);
    gamepad.leftTrigger = std::max(leftTrigger, 0.0f);
    gamepad.rightTrigger = std::max(rightTrigger, 0.0f);
}

}  // namespace s3d
