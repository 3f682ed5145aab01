// The first model. Run it from the project's root: with no argument for a window, or with the name of a PNG to write.

#include <sprite3d/app/director.h>
#include <sprite3d/sprite3d.h>

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
    s3d::Director director({.title = "First model", .size = {640, 480}, .headless = argc > 1});
    s3d::Assets assets({.searchPaths = {"models"}});
    const auto scene = s3d::Scene::create();

    const auto hero = scene->addChild(s3d::Sprite3D::create(assets.model("hero.c3b")));
    hero->attachNode("hand.R")->addChild(s3d::Sprite3D::create(assets.model("sword.c3b")));
    hero->animator().play("run");
    scene->camera().frame(hero->boundingBox());

    if (argc == 1) director.run(scene);
    if (argc > 1) s3d::savePng(director.renderer().capture(*scene, {.size = {640, 480}}), argv[1]);
}
