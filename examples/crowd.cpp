// A thousand characters, each in its own pose, with shadows. The library draws them together without being asked.
// Run it from the project's root: with no argument for a window, or with the name of a PNG to write.

#include <cstdio>
#include <random>

#include <sprite3d/app/director.h>

#include "scenery.h"

int main(int argc, char** argv) try {
    s3d::Director director({.title = "Crowd", .size = {1280, 560}, .headless = argc > 1});
    s3d::Assets assets({.searchPaths = {"models"}});
    const auto scene = s3d::Scene::create();
    scene->setWorkers(std::make_shared<s3d::WorkerPool>());
    addEvening(*scene, assets, 90);
    addForest(*scene, 38);

    std::minstd_rand chance;
    const auto within = [&chance](float reach) { return std::uniform_real_distribution(-reach, reach)(chance); };
    for (int row = 0; row < 25; ++row) {
        for (int column = -20; column < 20; ++column) {
            const auto fox = scene->addChild(s3d::Sprite3D::create(assets.model("hero.c3b")));
            fox->setPosition(1.4f * glm::vec3(column, 0, -row) + glm::vec3{within(0.35f), -0.15f, within(0.35f)});
            fox->setRotation3D({0, within(0.5f), 0});
            fox->setScale(1 + within(0.1f));
            fox->setColor(0.92f + glm::vec3{within(0.08f), within(0.08f), within(0.08f)});
            fox->animator().play(chance() % 4, {.start = within(2)});
        }
    }
    scene->camera().setLens({.fieldOfView = glm::radians(36.0f)});
    scene->camera().setPosition({2, 3.8f, 7.5f});
    scene->camera().lookAt({-1, 0.6f, -6});

    if (argc == 1) {
        director.run(scene);
        return 0;
    }
    s3d::savePng(director.renderer().capture(*scene, {.size = {1280, 560}}), argv[1]);
    const s3d::FrameStats& stats = director.renderer().stats();
    std::printf("%zu characters posed, %zu triangles, %zu draw calls\n", stats.posed, stats.triangles, stats.drawCalls);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
