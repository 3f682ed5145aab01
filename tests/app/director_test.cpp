#include "app/surface.h"
#include "support/studio.h"

namespace s3d::test {
namespace {

/// A scene of one colour that counts its time.
struct Timed final : Scene {
    explicit Timed(glm::vec3 color = glm::vec3(0)) {
        setBackground({color, 1});
        setUpdating(true);
    }

    void onUpdate(double seconds) override { time += seconds; }

    double time = 0;
};

/// Each step is a quarter of a second.
struct Theatre {
    void step(int frames) {
        for (int i = 0; i < frames; ++i) REQUIRE(director.step());
    }

    Pixel shown() { return director.capture().at(0, 0); }

    Director director{{.size = {8, 8}, .headless = true, .fixedStep = 0.25}};
    std::shared_ptr<Timed> first = std::make_shared<Timed>(glm::vec3(1, 0, 0));
    std::shared_ptr<Timed> second = std::make_shared<Timed>(glm::vec3(0, 0, 1));
    const Input& input = director.input();
};

}  // namespace

TEST_CASE("a headless director runs fixed steps until it is told to quit") {
    Studio studio;
    const std::shared_ptr sprite = studio.scene->addChild(Sprite3D::create(Model::create(creature())));
    sprite->animator().play("sway");
    int frames = 0;

    studio.director.run(studio.scene, [&](double /*seconds*/) {
        if (++frames == 30) studio.director.quit();
    });

    CHECK(std::abs(sprite->animator().time() - 0.5) < 1e-9);
    CHECK(studio.director.scene() == nullptr);
}

TEST_CASE("two directors draw one scene, and either may go first") {
    Studio studio;
    studio.addSquare()->setTexture(Texture::decode(encodePng(quarters()), "quarters.png"));
    const Image first = studio.picture();
    {
        Director other({.headless = true});
        const Image second = other.renderer().capture(*studio.scene, {.size = first.size, .samples = 1});
        CHECK(countDifferentPixels(second, first) == 0);
    }

    CHECK(countDifferentPixels(studio.picture(), first) == 0);
}

TEST_CASE_METHOD(Theatre, "a pushed scene holds the one below, and popping the last ends the loop") {
    director.pushScene(first);
    step(1);
    director.pushScene(second);
    CHECK(director.scene() == first);
    step(2);
    CHECK(shown() == blue);

    director.popScene();
    step(1);
    CHECK(shown() == red);
    CHECK(first->time == 0.5);
    CHECK(second->time == 0.5);

    director.popScene();
    CHECK_FALSE(director.step());
}

TEST_CASE_METHOD(Theatre, "a scene may replace itself, and goes once its frame is over") {
    const std::weak_ptr<Scene> watched = first;
    first->runAction(actions::call([&] { director.replaceScene(second); }));
    director.replaceScene(std::move(first));

    step(1);
    CHECK_FALSE(watched.expired());
    step(1);
    CHECK(watched.expired());
    CHECK(director.scene() == second);
}

TEST_CASE_METHOD(Theatre, "a fade goes through its colour, and withholds keys") {
    director.replaceScene(first);
    director.replaceScene(second, {.fade = 1, .color = {0, 1, 0}});
    director.play(InputScript().keyDown(Key::W));

    step(1);
    CHECK(shown() == Pixel(128, 128, 0, 255));
    CHECK_FALSE(input.isDown(Key::W));
    step(1);
    CHECK(shown() == green);
    step(1);
    CHECK(shown() == Pixel(0, 128, 128, 255));
    CHECK(director.changingScene());
    step(1);
    CHECK(shown() == blue);
    CHECK_FALSE(director.changingScene());
    CHECK(input.isDown(Key::W));
}

TEST_CASE_METHOD(Theatre, "a paused director takes input and moves no scene") {
    director.replaceScene(first);
    director.setPaused(true);
    director.play(InputScript().wait(1).press(Key::P));

    while (director.playing()) {
        director.step([&](double /*seconds*/) {
            if (input.wasPressed(Key::P)) director.setPaused(false);
        });
    }

    CHECK(first->time == 0.5);
}

TEST_CASE_METHOD(Theatre, "a held key is pressed once, and a tap within one frame is not lost") {
    director.replaceScene(first);
    director.play(InputScript().keyDown(Key::A).keyUp(Key::A).hold(Key::W, 0.5));

    step(1);
    CHECK(input.keysPressed == std::vector{Key::A, Key::W});
    CHECK(input.keysDown == std::vector{Key::W});
    step(1);
    CHECK(input.isDown(Key::W));
    CHECK_FALSE(input.wasPressed(Key::W));
    step(1);
    CHECK(input.wasReleased(Key::W));
    CHECK_FALSE(director.playing());
}

TEST_CASE_METHOD(Theatre, "a script works the mouse and the window") {
    director.replaceScene(first);
    director.play(InputScript().scroll(2).type("剑").drop("a.c3b").resize({20, 10}).click({3, 4}).close());

    step(1);
    CHECK(input.wasPressed(MouseButton::Left));
    CHECK(input.mousePosition == glm::vec2(3, 4));
    CHECK(input.mouseMotion == glm::vec2(3, 4));
    CHECK(input.scroll == 2);
    CHECK(input.text == "剑");
    CHECK(input.droppedFiles == std::vector<std::string>{"a.c3b"});
    CHECK(input.resized);
    CHECK(director.capture().size == glm::ivec2(20, 10));

    step(1);
    CHECK(input.wasReleased(MouseButton::Left));
    CHECK(input.mouseMotion == glm::vec2(0));
    CHECK(input.droppedFiles.empty());
    CHECK_FALSE(input.resized);
    CHECK_FALSE(director.step());
}

TEST_CASE_METHOD(Theatre, "a director refuses what it cannot run") {
    CHECK_THROWS_AS(director.pushScene(nullptr), std::invalid_argument);
    CHECK_THROWS_AS(director.replaceScene(first, {.fade = -1}), std::invalid_argument);
    CHECK_THROWS_AS(director.setSize({0, 5}), std::invalid_argument);
    CHECK_THROWS_AS(director.capture(), std::logic_error);
    CHECK_THROWS_AS(Director({.headless = true, .fixedStep = 0}), std::invalid_argument);
}

TEST_CASE_METHOD(Theatre, "uploads are spread over frames, and leave none for the first picture") {
    director.replaceScene(first);
    const auto gallery = Node::create();
    for (int i = 0; i < 3; ++i) {
        const auto texture = plainTexture(green, {1024, 1024});
        gallery->addChild(Sprite3D::create(primitives::box(glm::vec3(1), {.texture = texture})));
    }
    Renderer& renderer = director.renderer();
    renderer.prepareAsync(gallery);

    std::size_t mostInAFrame = 0;
    for (int frame = 0; frame < 100 && renderer.preparing() > 0; ++frame) {
        const std::size_t before = renderer.resources().textures;
        step(1);
        mostInAFrame = std::max(mostInAFrame, renderer.resources().textures - before);
    }
    first->addChild(gallery);

    CHECK(mostInAFrame == 1);
    CHECK(director.capture().at(4, 5) == green);
    CHECK(renderer.stats().uploads == 0);
    CHECK(renderer.stats().compilations == 0);
}

// Hidden, since it needs a display. CI asks for it under Xvfb.
TEST_CASE("a window and a headless director share a thread", "[.][window]") {
    const bool headlessFirst = GENERATE(false, true);
    Director first({.size = {8, 8}, .headless = headlessFirst});
    Director second({.size = {8, 8}, .headless = !headlessFirst});
    first.replaceScene(std::make_shared<Timed>(glm::vec3(1, 0, 0)));
    second.replaceScene(std::make_shared<Timed>(glm::vec3(0, 0, 1)));

    for (int turn = 0; turn < 2; ++turn) {
        CHECK(first.capture().at(0, 0) == red);
        CHECK(second.capture().at(0, 0) == blue);
    }
}

// Hidden, since it needs a display at 192 dpi. CI asks for it under Xvfb.
TEST_CASE("the hidden window of a headless director without EGL ignores the monitor's scale", "[.][dense]") {
    InputCollector input;
    REQUIRE(detail::openWindow({.size = {40, 30}}, input)->framebufferSize() == glm::ivec2(80, 60));

    const std::unique_ptr hidden = detail::openWindow({.size = {40, 30}, .headless = true}, input);

    CHECK(hidden->framebufferSize() == glm::ivec2(40, 30));
    CHECK(hidden->pixelRatio() == 1);
}

}  // namespace s3d::test
