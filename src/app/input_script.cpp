#include <sprite3d/app/input_script.h>

#include <cmath>
#include <stdexcept>

#include "app/script_player.h"

namespace s3d {

using detail::ScriptPlayer;

void ScriptPlayer::advance(double seconds) {
    // Sixty steps of 1/60 need not add up to 1.
    constexpr double slack = 1e-9;
    while (!wait_ && !steps_.empty()) {
        steps_.front()(*this);
        steps_.pop_front();
    }
    if (!wait_) return;
    *wait_ -= seconds;
    if (*wait_ < slack) wait_.reset();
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
    return add([key](ScriptPlayer& player) { player.input().key(key, true); });
}

InputScript& InputScript::keyUp(Key key) {
    return add([key](ScriptPlayer& player) { player.input().key(key, false); });
}

InputScript& InputScript::press(Key key) {
    return hold(key, 0);
}

InputScript& InputScript::hold(Key key, double seconds) {
    return keyDown(key).wait(seconds).keyUp(key).wait(0);
}

InputScript& InputScript::type(std::string text) {
    return add([typed = std::move(text)](ScriptPlayer& player) { player.input().type(typed); });
}

InputScript& InputScript::moveMouse(glm::vec2 pixel) {
    return add([pixel](ScriptPlayer& player) { player.input().moveMouse(pixel); });
}

InputScript& InputScript::buttonDown(MouseButton button) {
    return add([button](ScriptPlayer& player) { player.input().button(button, true); });
}

InputScript& InputScript::buttonUp(MouseButton button) {
    return add([button](ScriptPlayer& player) { player.input().button(button, false); });
}

InputScript& InputScript::click(glm::vec2 pixel, MouseButton button) {
    return moveMouse(pixel).buttonDown(button).wait(0).buttonUp(button).wait(0);
}

InputScript& InputScript::scroll(float notches) {
    return add([notches](ScriptPlayer& player) { player.input().scroll(notches); });
}

InputScript& InputScript::drop(std::string file) {
    return add([dropped = std::move(file)](ScriptPlayer& player) { player.input().drop(dropped); });
}

InputScript& InputScript::resize(glm::ivec2 size) {
    detail::checkWindowSize(size);
    return add([size](ScriptPlayer& player) { player.surface().setSize(size); });
}

InputScript& InputScript::close() {
    return add([](ScriptPlayer& player) { player.input().close(); });
}

}  // namespace s3d
