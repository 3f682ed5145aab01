#pragma once

#include <functional>

#include <sprite3d/app/input.h>

namespace s3d {

namespace detail {
class ScriptPlayer;
}

/// What a player would do, for `Director::play`: `InputScript().click({640, 300}).wait(1).hold(Key::W, 2)`.
///
/// Only `wait`, `press`, `hold`, `click`, `tap`, `drag` and `pinch` take time. Whatever lies between them happens in
/// one frame. What `InputCollector` refuses throws in the step that plays it.
class InputScript {
public:
    /// For at least one frame.
    InputScript& wait(double seconds);

    InputScript& keyDown(Key key);
    InputScript& keyUp(Key key);
    /// Down for one frame, and then up for one.
    InputScript& press(Key key);
    InputScript& hold(Key key, double seconds);
    /// UTF-8. It presses no key.
    InputScript& type(std::string text);

    /// To a pixel, as in `Input::mousePosition`.
    InputScript& moveMouse(glm::vec2 pixel);
    InputScript& buttonDown(MouseButton button = MouseButton::Left);
    InputScript& buttonUp(MouseButton button = MouseButton::Left);
    InputScript& click(glm::vec2 pixel, MouseButton button = MouseButton::Left);
    InputScript& scroll(float notches);

    /// A finger comes down on a pixel. Its id is any number from 0 on.
    InputScript& touchDown(TouchId finger, glm::vec2 pixel);
    /// A finger that is down moves to a pixel at once.
    InputScript& touchMove(TouchId finger, glm::vec2 pixel);
    /// A finger that is down lifts.
    InputScript& touchUp(TouchId finger);
    /// A finger of its own is down for one frame, and then up for one.
    InputScript& tap(glm::vec2 pixel);
    /// A finger of its own comes down for a frame, moves evenly for that long, and is up for a frame.
    InputScript& drag(glm::vec2 from, glm::vec2 to, double seconds);
    /// As `drag`, with two fingers left and right of a centre, whose distance from each other changes.
    InputScript& pinch(glm::vec2 center, float fromDistance, float toDistance, double seconds);

    /// A gamepad's button goes down. The player's first button or axis connects the gamepad.
    InputScript& buttonDown(GamepadButton button, std::size_t player = 0);
    /// A gamepad's button goes up.
    InputScript& buttonUp(GamepadButton button, std::size_t player = 0);
    /// A gamepad's button is down for one frame, and then up for one.
    InputScript& press(GamepadButton button, std::size_t player = 0);
    /// A stick or a trigger moves, and stays there.
    InputScript& moveAxis(GamepadAxis axis, float value, std::size_t player = 0);

    InputScript& drop(std::string file);
    /// As `Director::setSize` does.
    InputScript& resize(glm::ivec2 size);
    /// As if the window's close button was clicked.
    InputScript& close();

private:
    friend class detail::ScriptPlayer;

    using Step = std::function<void(detail::ScriptPlayer&)>;

    InputScript& add(Step step);

    std::vector<Step> steps_;
};

}  // namespace s3d
