#include "app/glfw_gamepads.h"
#include "support/checks.h"

namespace s3d::test {

TEST_CASE("a stick has a round dead zone, and is never longer than 1") {
    InputCollector events({.deadZone = 0.2f});
    const auto stickAt = [&events](float x, float y) {
        events.moveAxis(GamepadAxis::RightX, x, 1);
        events.moveAxis(GamepadAxis::RightY, y, 1);
        return glm::vec3(events.nextFrame(0).gamepad(1).rightStick, 0);
    };
    CHECK(stickAt(0.1f, -0.1f) == glm::vec3(0));
    CHECK(stickAt(0.36f, 0.48f) == near({0.3f, 0.4f, 0}));
    CHECK(stickAt(-1, 5) == near({-0.7071f, 0.7071f, 0}));
    CHECK_FALSE(events.input().gamepad(0).connected);
    CHECK_FALSE(events.input().gamepad(99).connected);
    CHECK_THROWS_AS(events.setButton(GamepadButton::South, true, 16), std::invalid_argument);
}

TEST_CASE("a window's gamepads take the first free player, and let go when they are unplugged") {
    InputCollector events;
    detail::GlfwGamepads seats(events);
    const Input& input = events.input();
    GLFWgamepadstate state{{}, {0, -1, 0, 0, -1, 0}};
    state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = state.buttons[GLFW_GAMEPAD_BUTTON_Y] = GLFW_PRESS;

    CHECK_FALSE(seats.update(0, nullptr, nullptr));
    CHECK(seats.update(5, &state, "First"));
    CHECK_FALSE(seats.update(5, &state, "First"));
    seats.update(2, &state, "Second");
    events.nextFrame(0);
    CHECK(input.gamepad(0).name == "First");
    CHECK(input.gamepad(0).buttonsPressed == std::vector{GamepadButton::North, GamepadButton::Left});
    CHECK(input.gamepad(0).leftStick == glm::vec2(0, 1));
    CHECK(glm::vec2(input.gamepad(0).leftTrigger, input.gamepad(0).rightTrigger) == glm::vec2(0, 0.5f));

    seats.update(5, nullptr, nullptr);
    events.nextFrame(0);
    CHECK_FALSE(input.gamepad(0).connected);
    CHECK(input.gamepad(0).wasReleased(GamepadButton::North));
    CHECK(input.gamepad(0).leftStick == glm::vec2(0));
    CHECK((input.gamepad(1).isDown(GamepadButton::North) && !input.gamepad(1).wasPressed(GamepadButton::North)));

    seats.update(9, &state, "Third");
    CHECK(events.nextFrame(0).gamepad(0).name == "Third");
}

}  // namespace s3d::test
