#pragma once

#include <functional>

#include <sprite3d/app/input.h>

namespace s3d {

namespace detail {
class ScriptPlayer;
}

/// What a player would do, for `Director::play`: `InputScript().click({640, 300}).wait(1).hold(Key::W, 2)`.
///
/// Only `wait`, `press`, `hold` and `click` take time. Whatever lies between them happens in one frame.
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
