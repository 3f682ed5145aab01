#pragma once

#include <functional>

#include <sprite3d/app/input.h>

namespace s3d {

namespace detail {
class ScriptPlayer;
}

/// A sequence of simulated input for `Director::play`, such as `InputScript().click({640, 300}).wait(1).hold(Key::W,
/// 2)`.
///
/// Each function appends a step and returns the script. Only `wait`, `press`, `hold`, `click`, `tap`, `drag` and
/// `pinch` take time; the steps between them happen in one frame. Positions are in pixels, with Y up from the bottom
/// left. A value that `InputCollector` refuses throws in the `Director::step` that plays it.
class InputScript {
public:
    /// Lets that many seconds pass, and at least one frame.
    InputScript& wait(double seconds);

    /// Presses a key, which stays down until `keyUp`.
    InputScript& keyDown(Key key);
    /// Releases a key.
    InputScript& keyUp(Key key);
    /// Holds a key for one frame, and then releases it for one frame.
    InputScript& press(Key key);
    /// Holds a key for that many seconds, and then releases it for one frame.
    InputScript& hold(Key key, double seconds);
    /// Types UTF-8 text into `Input::text`, without pressing any key.
    InputScript& type(std::string text);

    /// Moves the mouse to a pixel.
    InputScript& moveMouse(glm::vec2 pixel);
    /// Presses a mouse button, which stays down until `buttonUp`.
    InputScript& buttonDown(MouseButton button = MouseButton::Left);
    /// Releases a mouse button.
    InputScript& buttonUp(MouseButton button = MouseButton::Left);
    /// Moves the mouse to a pixel, holds a button for one frame, and then releases it for one frame.
    InputScript& click(glm::vec2 pixel, MouseButton button = MouseButton::Left);
    /// Turns the wheel; positive is away from the user.
    InputScript& scroll(float notches);

    /// Puts a finger down on a pixel. The finger's id is any number from 0 up.
    InputScript& touchDown(TouchId finger, glm::vec2 pixel);
    /// Moves a finger that is down straight to a pixel.
    InputScript& touchMove(TouchId finger, glm::vec2 pixel);
    /// Lifts a finger that is down.
    InputScript& touchUp(TouchId finger);
    /// Taps a pixel with a finger of the script's own, which is down for one frame and then up for one frame.
    InputScript& tap(glm::vec2 pixel);
    /// Drags a finger of the script's own. The finger comes down for one frame, moves evenly for `seconds`, and is then
    /// up for one frame.
    InputScript& drag(glm::vec2 from, glm::vec2 to, double seconds);
    /// Pinches with two fingers to the left and right of `center`, whose distance in pixels changes evenly over
    /// `seconds`. The fingers come down and lift as in `drag`.
    InputScript& pinch(glm::vec2 center, float fromDistance, float toDistance, double seconds);

    /// Presses a gamepad's button. A player's first button or axis connects the gamepad.
    InputScript& buttonDown(GamepadButton button, std::size_t player = 0);
    /// Releases a gamepad's button.
    InputScript& buttonUp(GamepadButton button, std::size_t player = 0);
    /// Holds a gamepad's button for one frame, and then releases it for one frame.
    InputScript& press(GamepadButton button, std::size_t player = 0);
    /// Moves a stick or a trigger, which then stays at that value.
    InputScript& moveAxis(GamepadAxis axis, float value, std::size_t player = 0);

    /// Drops a file on the window; see `Input::droppedFiles`.
    InputScript& drop(std::string file);
    /// Resizes the window, as `Director::setSize` does.
    InputScript& resize(glm::ivec2 size);
    /// Closes the window, as a click on its close button would.
    InputScript& close();

private:
    friend class detail::ScriptPlayer;

    using Step = std::function<void(detail::ScriptPlayer&)>;

    InputScript& add(Step step);

    std::vector<Step> steps_;
};

}  // namespace s3d
