#include "support/puppet.h"

namespace s3d::test {
namespace {

/// Writes down markers by their names, a lap as "/" and the finish as ".".
struct Recorder : Puppet {
    Recorder() : Puppet({hipsAlongX("slide", 0, 1), hipsAlongX("other", 5, 7, 2), {.name = "instant"}}) {
        animator().setListener([this](const AnimationEvent& event) {
            using Kind = AnimationEvent::Kind;
            heard += event.kind == Kind::Marker ? event.name : event.kind == Kind::Lap ? "/" : ".";
        });
    }

    Clip marked = model->clip("slide").withMarker(0, "s").withMarker(0.3, "a").withMarker(0.5, "b").withMarker(1, "e");
    std::string heard;
};

}  // namespace

TEST_CASE_METHOD(Recorder, "each event comes once and in order, whatever the step") {
    const int steps = GENERATE(1, 2, 7, 24, 240, 1000);
    const auto [repeat, speed, expected] = GENERATE(table<Repeat, double, std::string>({
        {Repeat::Loop, 1, "sabe/sabe/sa"},
        {Repeat::Loop, -1, "ebas/ebas/e"},
        {Repeat::Once, 1, "sabe."},
        {Repeat::Once, -1, "ebas."},
        {Repeat::PingPong, 1, "sabe/bas/a"},
        {Repeat::PingPong, -1, "ebas/abe/"},
    }));
    CAPTURE(steps, speed);
    animator().play(marked, {.repeat = repeat, .speed = speed});
    run(2.4, steps);

    CHECK(heard == expected);
}

TEST_CASE_METHOD(Recorder, "turning back on a marker does not repeat it") {
    animator().play(marked);
    run(0.5);
    animator().setSpeed(-1);
    run(0.1);
    run(0);
    run(0.15);

    CHECK(heard == "saba");
}

TEST_CASE_METHOD(Recorder, "a seek has no events, and nor has a clip that fades out") {
    animator().play(marked);
    animator().seek(0.4);
    run(0.2);
    animator().play("other", {.fade = 1});
    run(0.9);

    CHECK(heard == "b");
}

TEST_CASE_METHOD(Recorder, "a blend has the markers of its heaviest clip") {
    animator().playBlend({{model->clip("other").withMarker(1, "o"), 1}, {marked, 3}});
    run(1.25, 50);
    CHECK(heard == "sabe/");

    animator().setBlendWeights({3, 1});
    run(1.75, 50);
    CHECK(heard == "sabe/o/");
}

TEST_CASE_METHOD(Recorder, "a ping-pong goes forth and back") {
    animator().play("slide", {.repeat = Repeat::PingPong});
    run(1.25);
    CHECK(hipsAreAt(0.75f));
    run(1);
    CHECK(hipsAreAt(0.25f));
}

TEST_CASE_METHOD(Recorder, "a queued clip gets what is left of the step") {
    const int steps = GENERATE(1, 5, 50);
    bool finished = false;
    animator().play(marked);
    animator().queue("instant", {.repeat = Repeat::Once, .onFinish = [&] { finished = true; }});
    animator().queue("other");
    run(1.5, steps);

    CHECK(heard == "sabe/.");
    CHECK(finished);
    CHECK(hipsAreAt(5.5f));
    CHECK(animator().isPlaying("other"));
    CHECK_FALSE(animator().isPlaying("slide"));
}

TEST_CASE_METHOD(Recorder, "play empties the queue, and a replaced clip never finishes") {
    animator().queue("slide", {.repeat = Repeat::Once, .onFinish = [] { FAIL("it was replaced"); }});
    animator().queue("other");
    animator().play("slide");
    run(1.5);

    CHECK(hipsAreAt(0.5f));
}

TEST_CASE_METHOD(Recorder, "a clip that is queued behind a finished one starts from the next step") {
    animator().play("slide", {.repeat = Repeat::Once});
    run(3);
    animator().queue("other");
    run(0.5);

    CHECK(heard == ".");
    CHECK(hipsAreAt(5.5f));
}

TEST_CASE_METHOD(Recorder, "a step of any length ends") {
    animator().play(marked, {.speed = GENERATE(1.0, 1e300)});
    run(1e12);
    CHECK(heard.size() >= 50'000);
    CHECK(heard.size() < 50'020);
}

TEST_CASE_METHOD(Recorder, "an event says which clip and layer it is from") {
    std::string from;
    animator().setListener(
        [&](const AnimationEvent& event) { from = event.clip.name() + std::to_string(event.layer); });
    animator().addLayer().play("other");
    run(2);

    CHECK(from == "other1");
}

TEST_CASE_METHOD(Recorder, "a listener may destroy its own sprite and others, and replace itself") {
    const std::weak_ptr other = scene->addChild(Sprite3D::create(model));
    other.lock()->animator().play(0, {.repeat = Repeat::Once, .onFinish = [] { FAIL("it is gone"); }});
    animator().setListener([this, owned = std::string(40, 'x')](const AnimationEvent& /*event*/) {
        animator().setListener(nullptr);
        animator().play("other");
        sprite.reset();
        scene->removeAllChildren();
        scene->addChild(Sprite3D::create(model))->animator().play(0);
        heard += owned.front();
    });
    animator().play(marked);
    run(5);

    CHECK(heard == "x");
    CHECK(other.expired());
}

TEST_CASE_METHOD(Recorder, "the events behind a listener that throws are not lost") {
    animator().setListener([this](const AnimationEvent& event) {
        heard += event.name;
        if (event.name == "a") throw std::runtime_error("from the game");
    });
    animator().play(marked);
    CHECK_THROWS_AS(run(0.6), std::runtime_error);
    run(0);

    CHECK(heard == "sab");
}

TEST_CASE_METHOD(Recorder, "a listener that throws loses neither the clip's onFinish nor later events") {
    animator().setListener([this](const AnimationEvent& event) {
        heard += std::to_string(event.layer);
        if (event.layer == 0) throw std::runtime_error("listener");
    });
    animator().play("slide", {.repeat = Repeat::Once, .onFinish = [this] { heard += "a"; }});
    animator().addLayer().play("slide", {.repeat = Repeat::Once, .onFinish = [this] { heard += "b"; }});

    CHECK_THROWS_AS(run(2), std::runtime_error);
    run(0.1);
    CHECK(heard == "0a1b");
}

}  // namespace s3d::test
