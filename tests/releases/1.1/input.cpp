#include "common.h"

namespace release_1_1 {

TEST_CASE("1.1: a host's keys and mouse") {
    InputCollector collector;
    collector.setKey(Key::A, true);
    collector.repeatKey(Key::A);
    collector.typeText("a");
    collector.placeMouse({1, 1});
    collector.moveMouse({3, 4});
    collector.setButton(MouseButton::Left, true);
    collector.addScroll(2);
    collector.dropFile("a.glb");
    const Input& input = collector.nextFrame(0.1);
    CHECK((&input == &collector.input() && input.wasPressed(Key::A) && input.wasRepeated(Key::A) && input.text == "a"));
    CHECK((input.isDown(MouseButton::Left) && input.mouseMotion == glm::vec2(2, 3) && input.scroll == 2));
    CHECK((input.droppedFiles.at(0) == "a.glb" && input.touches.empty()));
}

TEST_CASE("1.1: fingers and gestures") {
    InputCollector collector(InputOptions{
        .dragDistance = 5, .longestTap = 0.5, .doubleTapGap = 0.3, .deadZone = 0.1f, .mouseTouches = false});
    const Input& input = collector.input();
    collector.setPixelRatio(2);
    collector.touchDown(TouchId{7}, {10, 10});
    collector.touchMove(7, {18, 10});
    collector.touchUp(7);
    collector.nextFrame(0.1);
    const Touch touch = input.touches.at(0);
    CHECK((touch.id == 7 && touch.start == glm::vec2(10) && touch.position == touch.start + touch.motion));
    CHECK((touch.began && touch.ended && !touch.cancelled && !touch.dragging && touch.seconds <= 0.1));
    const Tap tap = input.taps.at(0);
    CHECK((tap.count == 1 && tap.position == touch.position));

    collector.touchDown(1, {0, 0});
    collector.nextFrame(1);
    collector.touchMove(1, {-20, 0});
    const Drag drag = collector.nextFrame(0.1).drag.value_or(Drag());
    CHECK((drag.start == glm::vec2(0) && drag.position == glm::vec2(-20, 0) && drag.motion == drag.position));

    collector.touchDown(2, {20, 0});
    collector.nextFrame(0.1);
    collector.touchMove(2, {-20, 80});
    const Pinch pinch = collector.nextFrame(0.1).pinch.value_or(Pinch());
    CHECK((pinch.center == glm::vec2(-20, 40) && pinch.motion == pinch.center));
    CHECK(isNear(glm::vec2(pinch.scale, pinch.rotation), {2, glm::radians(90.0f)}));
    collector.cancelTouches();
    CHECK(collector.nextFrame(0.1).touches.at(0).cancelled);
}

TEST_CASE("1.1: gamepads") {
    InputCollector collector({.deadZone = 0.5f});
    collector.connectGamepad(1, "pad");
    collector.setButton(GamepadButton::South, true, 1);
    collector.moveAxis(GamepadAxis::LeftX, 0.75f, 1);
    collector.moveAxis(GamepadAxis::RightY, -1, 1);
    collector.moveAxis(GamepadAxis::LeftTrigger, 2, 1);
    const Input& input = collector.nextFrame(0.1);
    const Gamepad pad = input.gamepads.at(1);
    CHECK((pad.connected && pad.name == "pad" && !input.gamepad().connected && InputCollector::maxGamepads >= 16));
    CHECK(isNear(glm::vec4(pad.leftStick, pad.rightStick), {0.5f, 0, 0, -1}));
    CHECK((pad.leftTrigger == 1 && pad.rightTrigger == 0));
    using enum GamepadButton;
    CHECK((pad.isDown(South) && pad.wasPressed(South) && pad.buttonsDown == pad.buttonsPressed));
    CHECK(pad.buttonsReleased.empty());

    collector.disconnectGamepad(1);
    CHECK(collector.nextFrame(0.1).gamepad(1).wasReleased(South));
    CHECK(allDiffer({East, West, North, LeftShoulder, RightShoulder, LeftStick, RightStick, Back, Start, Guide, Up,
                     Down, Left, Right}));
    CHECK(allDiffer({GamepadAxis::LeftY, GamepadAxis::RightX, GamepadAxis::RightTrigger}));
}

TEST_CASE("1.1: scripts of fingers and gamepads") {
    Director director(DirectorOptions{.size = {8, 8}, .headless = true, .fixedStep = 0.25, .input = InputOptions()});
    director.replaceScene(Scene::create());
    director.inputCollector().setKey(Key::Q, true);
    director.play(InputScript()
                      .touchDown(0, {1, 1})
                      .touchMove(0, {2, 2})
                      .touchUp(0)
                      .buttonDown(GamepadButton::East, 0)
                      .moveAxis(GamepadAxis::LeftY, 1, 0)
                      .wait(1)
                      .buttonUp(GamepadButton::East, 0)
                      .press(GamepadButton::East, 0)
                      .tap({300, 300})
                      .drag({0, 0}, {100, 0}, 1)
                      .pinch({0, 0}, 100, 300, 1));
    std::size_t taps = 0;
    float dragged = 0;
    float zoom = 1;
    const Input& input = director.input();
    while (director.playing()) {
        director.step();
        taps += input.taps.size();
        dragged += input.drag.value_or(Drag()).motion.x;
        zoom *= input.pinch.value_or(Pinch()).scale;
    }
    CHECK((taps == 2 && isNear(glm::vec2(dragged, zoom), {100, 3})));
    CHECK((input.isDown(Key::Q) && input.gamepad().leftStick.y == 1 && !director.contextRestored()));
}

}  // namespace release_1_1
