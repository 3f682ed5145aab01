#include <numbers>

#include "support/fonts.h"
#include "support/puppet.h"
#include "support/studio.h"

// Numbers that are not finite, and sums over a long time.
namespace s3d::test {

TEST_CASE("a setter refuses a number that is not finite, and changes nothing") {
    const float bad = GENERATE(std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity());
    const Puppet puppet({hipsAlongX("walk", 0, 1)});
    Scene& scene = *puppet.scene;
    const std::shared_ptr light = Light::createPoint({0, 0, 0}, 1);
    const std::shared_ptr square = Sprite3D::create(primitives::plane({1, 1}));
    const std::vector<glm::mat4> joints(puppet.model->skeleton().joints().size(), glm::mat4(bad));
    const std::vector<std::function<void()>> calls{
        [&] { puppet.sprite->setPosition(0, bad); },
        [&] { puppet.sprite->setRotation(bad); },
        [&] { puppet.sprite->setRotation3D({0, bad, 0}); },
        [&] { puppet.sprite->setOrientation({1, 0, 0, bad}); },
        [&] { puppet.sprite->lookAt({1, 0, 0}, {0, bad, 0}); },
        [&] { puppet.sprite->setScale({1, 1, bad}); },
        [&] { puppet.sprite->setSkew({bad, 0}); },
        [&] { puppet.sprite->setAnchorPoint({0, bad}); },
        [&] { puppet.sprite->setContentSize({bad, 1}); },
        [&] { puppet.sprite->setOpacity(bad); },
        [&] { light->setColor({1, bad, 1}); },
        [&] { square->mesh(0).setMaterial({.emissive = {0, bad, 0}}); },
        [&] { square->mesh(0).setAlphaMode(AlphaMode::Test, bad); },
        [&] { Sprite().setFrame({.anchor = glm::vec2(bad)}); },
        [&] { (void)SpriteBatchNode(Texture::placeholder({})).add({.rotation = bad}); },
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
    CHECK(puppet.sprite->localTransform() == glm::mat4(1));
    CHECK(square->mesh(0).material() == Sprite3D::create(square->model())->mesh(0).material());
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

TEST_CASE("a transform that overflows spoils nothing else, and is whole again once it is set") {
    Studio studio;
    studio.addSquare({1, 0, 0});
    studio.scene->addChild(Light::createDirectional({0, 0, -1}))->setShadows(Shadows{.resolution = 64});
    const Image whole = studio.picture();
    const std::shared_ptr giant = studio.scene->addChild(Node::create());
    giant->setScale(1e30f);
    giant->addChild(Light::createPoint(glm::vec3(1e30f), 5));
    const std::shared_ptr other = giant->addChild(studio.addSquare({0, 1, 0}, glm::vec3(1e30f)));
    for (int i = 0; i < 40; ++i) studio.scene->addChild(Node::create());

    CHECK(countDifferentPixels(studio.picture(), whole) == 0);
    giant->setScale(1);
    other->setPosition({0, 0, 1});
    CHECK(studio.colorAt(0, 0) == green);
}

TEST_CASE("an action that runs past the range of a float stops there") {
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr node = scene->addChild(Node::create());
    node->runAction(actions::repeatForever(actions::moveBy(1, {3e38f, 0, 0})));
    for (int second = 0; second < 3; ++second) scene->update(1);

    CHECK(node->position().x == std::numeric_limits<float>::max());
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
