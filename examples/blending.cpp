// Two frame strips: a fade from walk to run, and an attack with the upper body alone while the legs run.
// Run it from the project's root: with no argument for a window, or with the name of a PNG to write.

#include <cstdio>

#include <sprite3d/app/director.h>
#include <sprite3d/sprite3d.h>

namespace {

constexpr int framesInStrip = 9;
constexpr double secondsPerFrame = 0.11;

void fadeToRun(s3d::Sprite3D& hero) {
    hero.animator().play("walk");
    hero.animator().play("run", {.fade = secondsPerFrame * (framesInStrip - 1), .inStep = true});
}

void attackWhileRunning(s3d::Sprite3D& hero) {
    hero.animator().play("run");
    s3d::AnimationLayer arms = hero.animator().addLayer({.mask = {"spine"}});
    arms.play("attack", {.fade = 0.1});
}

}  // namespace

int main(int argc, char** argv) try {
    s3d::Director director({.title = "Blending", .size = {1440, 480}, .headless = argc > 1});
    s3d::Assets assets({.searchPaths = {"models"}});
    const auto scene = s3d::Scene::create();

    // Each column joins one frame later than the one to its right.
    for (int column = framesInStrip - 1; column >= 0; --column) {
        float y = 0.1f;
        for (const auto start : {fadeToRun, attackWhileRunning}) {
            const auto hero = scene->addChild(s3d::Sprite3D::create(assets.model("hero.c3b")));
            hero->attachNode("hand.R")->addChild(s3d::Sprite3D::create(assets.model("sword.c3b")));
            hero->setPosition({1.15f * (static_cast<float>(column) - (framesInStrip - 1) / 2.0f), y, 0});
            hero->setRotation3D({0, 1.0f, 0});
            start(*hero);
            y -= 1.75f;
        }
        if (column > 0) scene->update(secondsPerFrame);
    }
    scene->addChild(s3d::Light::createAmbient({0.9f, 0.95f, 1}, 0.45f));
    scene->addChild(s3d::Light::createDirectional({-0.2f, -0.5f, -1}, {1, 0.96f, 0.9f}, 0.7f));
    scene->camera().setLens({.projection = s3d::Projection::Orthographic, .height = 3.6f});
    scene->camera().setPosition({0, 0, 5});

    if (argc > 1) {
        s3d::savePng(director.renderer().capture(*scene, {.size = {1440, 480}}), argv[1]);
    } else {
        director.run(scene);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
