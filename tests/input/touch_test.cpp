#include <numbers>

#include "support/allocations.h"
#include "support/studio.h"

namespace s3d::test {
namespace {

struct TouchScreen {
    void frames(int count = 1) {
        for (int i = 0; i < count; ++i) events.nextFrame(0.1);
    }

    void tap(glm::vec2 pixel) {
        events.touchDown(0, pixel);
        frames();
        events.touchUp(0);
        frames();
    }

    InputCollector events;
    const Input& input = events.input();
};

}  // namespace

TEST_CASE_METHOD(TouchScreen, "each finger is listed from its first frame to its last") {
    events.touchDown(7, {10, 10});
    events.touchDown(9, {50, 50});
    frames();
    REQUIRE(input.touches.size() == 2);
    CHECK((input.touches[0].id == 7 && input.touches[0].began && !input.touches[0].ended));

    events.touchMove(7, {12, 10});
    events.touchMove(7, {14, 13});
    events.touchMove(8, {0, 0});
    events.touchUp(9);
    frames();
    REQUIRE(input.touches.size() == 2);
    CHECK(input.touches[0].motion == glm::vec2(4, 3));
    CHECK(input.touches[0].start == glm::vec2(10, 10));
    CHECK(input.touches[0].seconds == 0.1);
    CHECK((!input.touches[0].began && !input.touches[0].dragging && input.touches[1].ended));

    frames();
    REQUIRE(input.touches.size() == 1);
    CHECK(input.touches[0].motion == glm::vec2(0));
}

TEST_CASE_METHOD(TouchScreen, "taps between two frames are not lost") {
    for (const float x : {5.0f, 500.0f}) {
        events.touchDown(0, {x, 5});
        events.touchUp(0);
    }
    frames();
    REQUIRE(input.taps.size() == 2);
    CHECK(input.taps[1].position == glm::vec2(500, 5));
    CHECK(input.taps[1].count == 1);
    CHECK((input.touches.at(1).began && input.touches.at(1).ended));
    frames();
    CHECK(input.taps.empty());
}

TEST_CASE_METHOD(TouchScreen, "a finger that stays, wanders or is cancelled does not tap") {
    events.touchDown(0, {5, 5});
    frames();
    SECTION("stays") {
        frames(6);
    }
    SECTION("wanders and comes back") {
        events.touchMove(0, {30, 5});
        events.touchMove(0, {5, 5});
    }
    SECTION("is cancelled") {
        events.cancelTouches();
    }
    events.touchUp(0);
    frames();
    CHECK(input.touches.at(0).ended);
    CHECK(input.taps.empty());
}

TEST_CASE_METHOD(TouchScreen, "quick taps in one place count up") {
    tap({100, 100});
    tap({110, 100});
    CHECK(input.taps.at(0).count == 2);
    frames(4);
    tap({110, 100});
    CHECK(input.taps.at(0).count == 1);
}

TEST_CASE_METHOD(TouchScreen, "a drag starts beyond a distance that follows the pixel ratio, and loses no motion") {
    events.setPixelRatio(2);
    events.touchDown(0, {0, 0});
    events.touchMove(0, {15, 0});
    frames();
    CHECK_FALSE(input.drag);
    events.touchMove(0, {25, 0});
    frames();
    CHECK(input.drag.value_or(Drag()).motion == glm::vec2(25, 0));
    frames();
    CHECK(input.drag.value_or(Drag()).position == glm::vec2(25, 0));
    CHECK(input.drag.value_or(Drag()).motion == glm::vec2(0));

    // A button beside a virtual stick.
    events.touchDown(1, {300, 0});
    events.touchMove(0, {40, 0});
    events.touchUp(1);
    frames();
    CHECK(input.taps.size() == 1);
}

TEST_CASE_METHOD(TouchScreen, "two fingers pinch and turn, and neither drags nor taps") {
    events.touchDown(0, {100, 100});
    events.touchDown(1, {150, 100});
    events.touchMove(1, {155, 100});
    frames();
    CHECK_FALSE(input.pinch);

    events.touchMove(1, {100, 200});
    frames();
    const Pinch pinch = input.pinch.value_or(Pinch());
    CHECK(glm::vec3(pinch.scale, pinch.rotation, 0) == near({2, std::numbers::pi / 2, 0}));
    CHECK(pinch.center == glm::vec2(100, 150));
    CHECK(pinch.motion == glm::vec2(-25, 50));
    CHECK_FALSE(input.drag);

    events.touchMove(1, {100, 100});
    events.touchMove(1, {100, 150});
    events.touchUp(0);
    events.touchUp(1);
    frames();
    CHECK(std::abs(input.pinch.value_or(Pinch()).scale - 0.5f) < 1e-5f);
    CHECK(input.taps.empty());
    frames();
    CHECK_FALSE(input.pinch);
}

TEST_CASE_METHOD(TouchScreen, "a finger whose end was never told is cancelled by its successor") {
    events.touchDown(0, {1, 1});
    events.touchDown(0, {2, 2});
    frames();
    CHECK((input.touches.at(0).cancelled && !input.touches.at(1).ended));
    CHECK_THROWS_AS(events.touchMove(0, {std::nanf(""), 0}), std::invalid_argument);
    CHECK_THROWS_AS(InputCollector({.deadZone = 1}), std::invalid_argument);
}

TEST_CASE_METHOD(TouchScreen, "steady input allocates nothing") {
    const auto play = [&] {
        events.setButton(GamepadButton::South, true);
        tap({5, 5});
        events.setButton(GamepadButton::South, false);
        frames();
    };
    events.connectGamepad(0, "A gamepad whose name is long");
    play();
    CHECK(countAllocations(play) == 0);
}

TEST_CASE("the mouse is a finger only on request") {
    const bool touches = GENERATE(false, true);
    Director director({.headless = true, .input = {.mouseTouches = touches}});
    director.replaceScene(Scene::create());
    director.play(InputScript().click({30, 40}));
    director.step();
    director.step();
    CHECK(director.input().taps.size() == (touches ? 1 : 0));
    CHECK(director.input().wasReleased(MouseButton::Left));
}

TEST_CASE("a script taps, drags and pinches, whatever the length of a frame") {
    Director director({.headless = true, .fixedStep = GENERATE(1.0 / 60, 0.07, 0.5)});
    director.replaceScene(Scene::create());
    director.play(InputScript().tap({30, 40}).drag({0, 0}, {100, 50}, 0.5).pinch({200, 200}, 50, 150, 0.5));

    std::vector<glm::vec2> taps;
    glm::vec2 dragged(0);
    float zoom = 1;
    while (director.playing()) {
        director.step();
        for (const Tap& tap : director.input().taps) taps.push_back(tap.position);
        dragged += director.input().drag.value_or(Drag()).motion;
        zoom *= director.input().pinch.value_or(Pinch()).scale;
    }
    CHECK(taps == std::vector{glm::vec2(30, 40)});
    CHECK(glm::vec3(dragged, zoom) == near({100, 50, 3}));
}

TEST_CASE("a fade withholds fingers and gamepads") {
    Director director({.headless = true, .fixedStep = 0.25});
    director.replaceScene(Scene::create());
    director.replaceScene(Scene::create(), {.fade = 0.5});
    director.inputCollector().touchDown(0, {1, 1});
    director.play(InputScript().buttonDown(GamepadButton::Start).moveAxis(GamepadAxis::LeftX, 1));

    director.step();
    const Input& input = director.input();
    CHECK(input.touches.empty());
    CHECK((input.gamepad().connected && !input.gamepad().isDown(GamepadButton::Start)));
    CHECK(input.gamepad().leftStick == glm::vec2(0));
    director.step();
    CHECK(input.touches.size() == 1);
    CHECK(input.gamepad().isDown(GamepadButton::Start));
    CHECK(input.gamepad().leftStick == glm::vec2(1, 0));
}

}  // namespace s3d::test
