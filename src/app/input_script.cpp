#include <sprite3d/app/input_script.h>

#include <cmath>
#include <stdexcept>
#include <utility>

#include "animation/finite.h"
#include "app/script_player.h"
#include "input/touch_tracker.h"

namespace s3d {

using detail::scriptFinger;
using detail::ScriptPlayer;

void ScriptPlayer::advance(double seconds) {
    // A tolerance for rounding: sixty steps of 1/60 need not add up to exactly 1.
    constexpr double slack = 1e-9;
    while (!wait_ && !steps_.empty()) {
        const InputScript::Step step = std::move(steps_.front());
        steps_.pop_front();
        step(*this);
    }
    if (!wait_) return;
    *wait_ -= seconds;
    if (*wait_ >= slack) {
        if (tween_) tween_(*input_, static_cast<float>(1 - *wait_ / tweenSeconds_));
        return;
    }
    wait_.reset();
    const auto finished = std::exchange(tween_, nullptr);
    if (finished) finished(*input_, 1);
}

void ScriptPlayer::tween(double seconds, std::function<void(InputCollector&, float)> apply) {
    wait_ = tweenSeconds_ = seconds;
    tween_ = std::move(apply);
}

InputScript& InputScript::add(Step step) {
    steps_.push_back(std::move(step));
    return *this;
}

InputScript& InputScript::wait(double seconds) {
    if (!std::isfinite(seconds)) throw std::invalid_argument("InputScript: the time to wait is not finite");
    return add([seconds](ScriptPlayer& player) { player.wait(seconds); });
}

InputScript& InputScript::keyDown(Key key) {
    return add([key](ScriptPlayer& player) { player.input().setKey(key, true); });
}

InputScript& InputScript::keyUp(Key key) {
    return add([key](ScriptPlayer& player) { player.input().setKey(key, false); });
}

InputScript& InputScript::press(Key key) {
    return hold(key, 0);
}

InputScript& InputScript::hold(Key key, double seconds) {
    return keyDown(key).wait(seconds).keyUp(key).wait(0);
}

InputScript& InputScript::type(std::string text) {
    return add([typed = std::move(text)](ScriptPlayer& player) { player.input().typeText(typed); });
}

InputScript& InputScript::moveMouse(glm::vec2 pixel) {
    return add([pixel](ScriptPlayer& player) { player.input().moveMouse(pixel); });
}

InputScript& InputScript::buttonDown(MouseButton button) {
    return add([button](ScriptPlayer& player) { player.input().setButton(button, true); });
}

InputScript& InputScript::buttonUp(MouseButton button) {
    return add([button](ScriptPlayer& player) { player.input().setButton(button, false); });
}

InputScript& InputScript::click(glm::vec2 pixel, MouseButton button) {
    return moveMouse(pixel).buttonDown(button).wait(0).buttonUp(button).wait(0);
}

InputScript& InputScript::scroll(float notches) {
    return add([notches](ScriptPlayer& player) { player.input().addScroll(notches); });
}

InputScript& InputScript::touchDown(TouchId finger, glm::vec2 pixel) {
    return add([=](ScriptPlayer& player) { player.input().touchDown(finger, pixel); });
}

InputScript& InputScript::touchMove(TouchId finger, glm::vec2 pixel) {
    return add([=](ScriptPlayer& player) { player.input().touchMove(finger, pixel); });
}

InputScript& InputScript::touchUp(TouchId finger) {
    return add([finger](ScriptPlayer& player) { player.input().touchUp(finger); });
}

InputScript& InputScript::tap(glm::vec2 pixel) {
    return touchDown(scriptFinger, pixel).wait(0).touchUp(scriptFinger).wait(0);
}

InputScript& InputScript::drag(glm::vec2 from, glm::vec2 to, double seconds) {
    detail::requireFinite("InputScript::drag", from, to, seconds);
    const auto slide = [=](InputCollector& input, float share) {
        input.touchMove(scriptFinger, glm::mix(from, to, share));
    };
    touchDown(scriptFinger, from).wait(0).add([=](ScriptPlayer& player) { player.tween(seconds, slide); });
    return touchUp(scriptFinger).wait(0);
}

InputScript& InputScript::pinch(glm::vec2 center, float fromDistance, float toDistance, double seconds) {
    detail::requireFinite("InputScript::pinch", center, fromDistance, toDistance, seconds);
    const auto armAt = [=](float share) { return glm::vec2(glm::mix(fromDistance, toDistance, share) / 2, 0); };
    const auto spread = [=](InputCollector& input, float share) {
        input.touchMove(scriptFinger, center - armAt(share));
        input.touchMove(scriptFinger - 1, center + armAt(share));
    };
    touchDown(scriptFinger, center - armAt(0)).touchDown(scriptFinger - 1, center + armAt(0)).wait(0);
    add([=](ScriptPlayer& player) { player.tween(seconds, spread); });
    return touchUp(scriptFinger).touchUp(scriptFinger - 1).wait(0);
}

InputScript& InputScript::buttonDown(GamepadButton button, std::size_t player) {
    return add([=](ScriptPlayer& script) { script.input().setButton(button, true, player); });
}

InputScript& InputScript::buttonUp(GamepadButton button, std::size_t player) {
    return add([=](ScriptPlayer& script) { script.input().setButton(button, false, player); });
}

InputScript& InputScript::press(GamepadButton button, std::size_t player) {
    return buttonDown(button, player).wait(0).buttonUp(button, player).wait(0);
}

InputScript& InputScript::moveAxis(GamepadAxis axis, float value, std::size_t player) {
    return add([=](ScriptPlayer& script) { script.input().moveAxis(axis, value, player); });
}

InputScript& InputScript::drop(std::string file) {
    return add([dropped = std::move(file)](ScriptPlayer& player) { player.input().dropFile(dropped); });
}

InputScript& InputScript::resize(glm::ivec2 size) {
    detail::checkWindowSize(size);
    return add([size](ScriptPlayer& player) { player.surface().setSize(size); });
}

InputScript& InputScript::close() {
    return add([](ScriptPlayer& player) { player.surface().close(); });
}

}  // namespace s3d
