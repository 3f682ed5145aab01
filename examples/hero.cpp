// Four copies of one model, each in a clip of its own and with a sword in its hand.
// Run it from the project's root: with no argument for a window, or with the name of a PNG to write.

#include <cstdio>

#include <sprite3d/app/director.h>
#include <sprite3d/sprite3d.h>

int main(int argc, char** argv) try {
    s3d::Director director({.title = "Heroes", .size = {1280, 400}, .headless = argc > 1});
    s3d::Assets assets({.searchPaths = {"models"}});
    const auto scene = s3d::Scene::create();

    float x = -1.95f;
    for (const char* clip : {"walk", "idle", "attack", "run"}) {
        const auto hero = scene->addChild(s3d::Sprite3D::create(assets.model("hero.c3b")));
        hero->attachNode("hand.R")->addChild(s3d::Sprite3D::create(assets.model("sword.c3b")));
        hero->animator().play(clip, {.start = 0.25});
        hero->setPosition({x, 0, 0});
        hero->setRotation3D({0, -0.3f * x, 0});
        x += 1.3f;
    }
    scene->addChild(s3d::Light::createAmbient({0.9f, 0.95f, 1}, 0.45f));
    scene->addChild(s3d::Light::createDirectional({0.4f, -0.5f, -1}, {1, 0.96f, 0.9f}, 0.7f));
    scene->camera().setLens({.fieldOfView = glm::radians(12.0f)});
    scene->camera().setPosition({0, 1.8f, 8.2f});
    scene->camera().lookAt({0, 0.68f, 0});

    if (argc > 1) {
        s3d::savePng(director.renderer().capture(*scene, {.size = {1280, 400}}), argv[1]);
    } else {
        director.run(scene);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
