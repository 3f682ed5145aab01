// One Spine skeleton five times: in a skin, with swapped parts, with a picture of the program's own, with nodes in its
// slots, and with its bones showing. A click on a robot makes it wave.
// Run it from the project's root: with no argument for a window, or with the name of a PNG to write.

#include <cstdio>

#include <sprite3d/app/director.h>
#include <sprite3d/sprite3d.h>

namespace {

constexpr glm::ivec2 pictureSize{1200, 400};

void mixSkins(s3d::SpineSprite& robot) {
    for (const char* slot : {"head", "arm-near", "forearm-near"}) robot.swapPart({slot}, {.skin = "mint"});
}

/// The scarf is a weighted mesh, and goes on bending.
void knitScarf(s3d::SpineSprite& robot) {
    s3d::Image wool = s3d::Image::filled({72, 18}, {255, 242, 216, 255});
    for (int y = 0; y < wool.size.y; ++y) {
        for (int x = 0; x < wool.size.x; ++x) {
            if ((x + std::abs(y - 9)) / 8 % 2 == 0) wool.at(x, y) = {120, 90, 230, 255};
        }
    }
    robot.swapPicture({"scarf"}, s3d::Texture::create(std::move(wool)));
}

/// The sword is a 3D model between forearm and hand, and the number lies on the chest, behind the arm.
void equip(s3d::SpineSprite& robot, s3d::Assets& assets) {
    const auto sword = robot.slotNode("held")->addChild(s3d::Sprite3D::create(assets.model("sword.c3b")));
    sword->setScale(170);
    sword->setRotation3D({glm::radians(-90.0f), glm::radians(60.0f), 0});
    const auto number = robot.slotNode("body")->addChild(s3d::Label::create(assets.font("ui.fnt"), "07"));
    number->setScale(0.6f);
    number->setPosition(-12, 16);
    number->setColor({0.18f, 0.16f, 0.25f});
}

}  // namespace

int main(int argc, char** argv) try {
    s3d::Director director({.title = "Spine", .size = pictureSize, .headless = argc > 1});
    s3d::Assets assets({.searchPaths = {"models"}});
    const auto scene = s3d::Scene::create();
    scene->setDesign({.size = pictureSize});
    scene->setBackground({0.24f, 0.3f, 0.42f, 1});
    const auto stage = scene->addLayer(s3d::Layer::Front);

    std::vector<std::shared_ptr<s3d::SpineSprite>> robots;
    for (const char* caption : {"A skin", "Swapped parts", "Own picture", "Slot nodes", "Debug lines"}) {
        const auto place = static_cast<float>(robots.size());
        const auto robot = robots.emplace_back(stage->addChild(s3d::SpineSprite::create(assets.spine("robot.json"))));
        robot->setPosition(135 + 230 * place, 70);
        robot->setScale(1.25f);
        robot->setSkin(robots.size() % 2 == 0 ? "copper" : "mint");
        robot->animator().play("walk", {.start = 0.14 * static_cast<double>(place)});
        robot->animator().addLayer();
        const auto label = stage->addChild(s3d::Label::create(assets.font("ui.fnt"), caption));
        label->setPosition(robot->position().x, 32);
        label->setScale(0.75f);
    }
    robots[0]->animator().layer(1).play("wave");
    mixSkins(*robots[1]);
    knitScarf(*robots[2]);
    equip(*robots[3], assets);
    robots[4]->setDebug({.bones = true, .shapes = true});

    if (argc > 1) {
        s3d::savePng(director.renderer().capture(*scene, {.size = pictureSize}), argv[1]);
        return 0;
    }
    director.run(scene, [&](double /*seconds*/) {
        for (const auto& robot : robots) {
            if (!director.input().wasPressed(s3d::MouseButton::Left) ||
                !robot->boxAt(director.input().mousePosition, director.screen()))
                continue;
            s3d::AnimationLayer arm = robot->animator().layer(1);
            arm.isPlaying("wave") ? arm.stop(0.25) : arm.play("wave", {.fade = 0.25});
        }
    });
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
