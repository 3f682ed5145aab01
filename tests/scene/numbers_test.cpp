#include <numbers>

#include "support/fonts.h"
#include "support/puppet.h"
#include "support/studio.h"

// Numbers that are not finite, and sums over a long time.
namespace s3d::test {

TEST_CASE("a setter whose bad number would hang or spread refuses it") {
    const float bad = GENERATE(std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity());
    const Puppet puppet({hipsAlongX("walk", 0, 1)});
    Scene& scene = *puppet.scene;
    const std::shared_ptr light = Light::createPoint({0, 0, 0}, 1);
    const std::vector<glm::mat4> joints(puppet.model->skeleton().joints().size(), glm::mat4(bad));
    const std::vector<std::function<void()>> calls{
        [&] { scene.setTimeScale(static_cast<double>(bad)); },
        [&] { scene.setBackground(glm::vec4(bad)); },
        [&] { scene.setFog(Fog{.end = bad}); },
        [&] { scene.setDesign({.size = {bad, 1}}); },
        [&] { scene.camera().setLens({.farPlane = bad}); },
        [&] { scene.camera().setViewport({.size = {bad, 1}}); },
        [&] { scene.camera().setBackground(glm::vec4(bad)); },
        [&] { light->setIntensity(bad); },
        [&] { light->setRange(bad); },
        [&] { light->setCone({.outer = bad}); },
        [&] { light->setGroundColor(glm::vec3(bad)); },
        [&] { puppet.animator().overrideJoint("hand", {.scale = glm::vec3(bad)}); },
        [&] { puppet.animator().lookAt("hand", {.target = glm::vec3(bad)}); },
        [&] { puppet.animator().reach("hand", {.pole = glm::vec3(bad)}); },
        [&] { puppet.sprite->setJointTransforms(joints); },
        [&] { Sprite().play({SpriteFrame()}, {.framesPerSecond = static_cast<double>(bad)}); },
        [&] { Sprite().setNineSlice({.left = bad}); },
        [&] { Label(fontWith(blockFont())).setLineSpacing(bad); },
        [&] { (void)actions::moveBy(1, glm::vec3(bad)); },
        [&] { (void)actions::moveTo(1, glm::vec3(bad)); },
        [&] { (void)actions::rotateBy(1, bad); },
        [&] { (void)actions::rotateTo(1, bad); },
        [&] { (void)actions::scaleBy(1, bad); },
        [&] { (void)actions::fadeTo(1, bad); },
    };
    for (std::size_t i = 0; i < calls.size(); ++i) {
        CAPTURE(i);
        CHECK_THROWS_AS(calls[i](), std::invalid_argument);
    }

    puppet.animator().play("walk");
    puppet.run(0.5);
    CHECK(puppet.hipsAreAt(0.5f));
    CHECK(light->intensity() == 1);
}

TEST_CASE("time scales whose product overflows do not hang an update") {
    const Puppet puppet({hipsAlongX("walk", 0, 1)});
    puppet.animator().play("walk", {.speed = 1e300});
    puppet.sprite->runAction(actions::repeatForever(actions::rotateBy(1, 1)));
    puppet.scene->setTimeScale(1e300);
    puppet.sprite->setTimeScale(1e300);
    puppet.run(1);

    CHECK(std::isfinite(puppet.at("hips").x));
}

TEST_CASE("a node with a NaN spoils nothing else, and is whole again once that is set") {
    Studio studio;
    const glm::vec3 bad(std::numeric_limits<float>::quiet_NaN());
    studio.addSquare({1, 0, 0});
    studio.scene->addChild(Light::createDirectional({0, 0, -1}))->setShadows(Shadows{.resolution = 64});
    const Image whole = studio.picture();
    const std::shared_ptr lamp = studio.scene->addChild(Light::createPoint({0, 0, 1}, 5));
    const std::shared_ptr other = studio.addSquare({0, 1, 0}, bad);
    for (int i = 0; i < 40; ++i) studio.scene->addChild(Node::create());

    lamp->setColor(bad);
    CHECK(countDifferentPixels(studio.picture(), whole) == 0);
    lamp->setColor(glm::vec3(1));
    lamp->setPosition(bad);
    CHECK(countDifferentPixels(studio.picture(), whole) == 0);
    other->setPosition({0, 0, 1});
    CHECK(studio.colorAt(0, 0) == green);
}

TEST_CASE("an endless turn keeps its speed after a week") {
    const glm::vec3 axis = GENERATE(glm::vec3(0, 0, 1), glm::vec3(0, 1, 0));
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr coin = scene->addChild(Node::create());
    coin->runAction(actions::repeatForever(actions::rotateBy(60, 375, axis)));
    for (int hour = 0; hour < 7 * 24; ++hour) scene->update(3600);
    for (int frame = 0; frame < 60; ++frame) scene->update(1.0 / 60);

    const double angle = std::remainder(6.25 * (7 * 24 * 3600 + 1), 2 * std::numbers::pi);
    CHECK(coin->orientation() * glm::vec3(1, 0, 0) ==
          near(glm::angleAxis(static_cast<float>(angle), axis) * glm::vec3(1, 0, 0)));
}

TEST_CASE("moving and scaling forth and back does not drift") {
    using namespace actions;
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr node = scene->addChild(Node::create());
    node->setPosition({1000, 0, 0});
    node->runAction(repeatForever(sequence({moveBy(0.7, {33.3f, 0, 0}), moveBy(0.3, {-33.3f, 0, 0})})));
    node->runAction(repeatForever(sequence({scaleBy(0.7, 2), scaleBy(0.3, 0.5f)})));
    for (int frame = 0; frame < 60 * 600; ++frame) {
        scene->update(1.0 / 60);
        node->setPosition(node->position().x, node->position().y + 1);
    }

    CHECK(node->position() == near({1000, 36'000, 0}, 1e-4f));
    CHECK(node->scale() == near(glm::vec3(1), 1e-5f));
}

}  // namespace s3d::test
