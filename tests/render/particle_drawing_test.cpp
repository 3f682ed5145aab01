#include "support/allocations.h"
#include "support/arm_files.h"
#include "support/studio.h"

namespace s3d::test {
namespace {

/// Its one particle appears in the next update, and keeps its colour.
std::shared_ptr<ParticleEmitter> lonelyParticle(ParticleData data, std::shared_ptr<const Texture> texture) {
    data.settings.rate = 0;
    data.settings.life = {100};
    data.settings.endColor = data.settings.startColor;
    std::shared_ptr emitter = ParticleEmitter::create(ParticleEffect::create(std::move(data), std::move(texture)));
    emitter->burst(1);
    return emitter;
}

/// Moves a node in steps of 0.1 s.
void leadAlong(Studio& studio, Node& node, std::initializer_list<glm::vec3> places) {
    for (const glm::vec3 place : places) {
        node.setPosition(place);
        studio.scene->update(0.1);
    }
}

}  // namespace

TEST_CASE("particles show their texture upright, turned counter-clockwise, or a frame of it") {
    Studio studio;
    const std::shared_ptr texture = Texture::create(quarters());
    // The second is past the angles that the vectorised sine takes.
    const float angle = glm::radians(90.0f) * GENERATE(1.0f, 8001.0f);
    const std::shared_ptr upright = studio.addFlat(lonelyParticle({.settings = {.startSize = {32}}}, texture));
    const std::shared_ptr turned = studio.addFlat(
        lonelyParticle({.settings = {.startSize = {32}, .startRotation = {angle}, .endRotation = {angle}}}, texture));
    upright->setPosition(16, 32);
    turned->setPosition(48, 32);
    studio.scene->update(0.01);

    CHECK(studio.colorAt(-1.5f, 0.5f) == red);
    CHECK(studio.colorAt(-0.5f, 0.5f) == green);
    CHECK(studio.colorAt(0.5f, 0.5f) == green);
    CHECK(studio.colorAt(0.5f, -0.5f) == red);
    CHECK(studio.colorAt(0.5f, 1.2f) == black);
    CHECK(studio.stats().drawCalls == 1);

    upright->setFrame(SpriteFrame::of(texture, {0, 8}, {8, 8}));
    CHECK(studio.colorAt(-0.5f, 0.5f) == blue);
}

TEST_CASE("particles blend as cocos2d-x blends them") {
    Studio studio;
    // Texture and particle are both half transparent, over black.
    const auto [source, destination, grey] =
        GENERATE(table<int, int, float>({{1, 771, 64}, {770, 771, 32}, {770, 1, 32}, {1, 1, 128}}));
    const std::shared_ptr emitter = studio.addFlat(lonelyParticle(
        {.settings = {.startColor = {{1, 1, 1, 0.5f}}}, .blendSource = source, .blendDestination = destination},
        plainTexture({255, 255, 255, 128})));
    emitter->setPosition(32, 32);
    studio.scene->update(0.01);
    CHECK(glm::vec3(studio.colorAt(0, 0)) == nearColor(glm::vec3(grey)));

    emitter->setOpacity(0.5f);
    emitter->setColor({1, 0, 1});
    CHECK(glm::vec3(studio.colorAt(0, 0)) == nearColor({grey / 2, 0, grey / 2}));
}

TEST_CASE("particles in the world face the camera, and hide behind models") {
    Studio studio;
    const std::shared_ptr emitter = studio.scene->addChild(
        lonelyParticle({.settings = {.startSize = {0.5f}, .angle = {0}, .speed = {1}}}, plainTexture(red)));
    studio.scene->update(1);
    studio.scene->camera().setPosition({10, 0, 0});
    studio.scene->camera().lookAt({0, 0, 0});

    CHECK(studio.colorAt(1, 0) == red);
    CHECK(emitter->boundingBox().center() == near({0, 0, -1}));
    emitter->setParticleOrientation(ParticleOrientation::Volume);
    CHECK(studio.colorAt(1, 0) == black);
    CHECK(studio.colorAt(0.2f, 0.2f) == red);
    emitter->setParticleOrientation(ParticleOrientation::Flat);
    CHECK(studio.colorAt(0.2f, 0.2f) == black);

    emitter->setParticleOrientation(ParticleOrientation::Volume);
    studio.addSquare({0, 1, 0}, {2, 0, 0})->setRotation3D({0, glm::radians(90.0f), 0});
    CHECK(studio.colorAt(0.2f, 0.2f) == green);
}

TEST_CASE("particles that are left behind are drawn while their emitter's parent is out of view") {
    Studio studio;
    const std::shared_ptr missile = studio.scene->addChild(Node::create());
    missile->addChild(lonelyParticle({.settings = {.startSize = {1}}}, plainTexture(red)));
    leadAlong(studio, *missile, {{0, 0, 0}, {500, 0, 0}});
    CHECK(studio.colorAt(0, 0) == red);

    studio.scene->camera().setPosition({500, 0, 10});
    CHECK(studio.colorAt(0, 0) == black);
    CHECK(studio.stats().drawCalls == 0);
}

TEST_CASE("particles are born where a bone is at the end of the update") {
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr arm = scene->addChild(Sprite3D::create(Model::create(readModel(bytesOf(armC3t()), "arm"))));
    const std::shared_ptr hand = arm->attachNode(arm->model()->skeleton().joints().size() - 1);
    const std::shared_ptr emitter = hand->addChild(lonelyParticle({}, nullptr));
    emitter->setPosition(0, 1);
    const glm::vec3 atRest = emitter->worldPosition();
    arm->animator().play("bend");
    scene->update(1);
    const glm::vec3 birthplace = emitter->worldPosition();
    scene->update(0.5);

    CHECK(glm::distance(birthplace, atRest) > 0.1f);
    CHECK(emitter->boundingBox().center() == near(birthplace));
}

TEST_CASE("particles and trails take one draw call each, and allocate nothing once warm") {
    Studio studio;
    const std::shared_ptr emitter = studio.addFlat(ParticleEmitter::create(
        {.maxParticles = 5000, .rate = 1e6f, .life = {0.2f, 0.1f}, .startSize = {1}, .spread = {30, 30, 0}}));
    emitter->addChild(RibbonTrail::create({.life = 0.1}));
    emitter->runAction(actions::moveBy(1, {64, 64, 0}));
    Renderer& renderer = studio.director.renderer();
    const std::shared_ptr target = Texture::createTarget({64, 64});
    const auto frames = [&] {
        for (int frame = 0; frame < 20; ++frame) {
            studio.scene->update(1.0 / 60);
            renderer.renderToTexture(*studio.scene, *target);
        }
    };
    frames();
    CHECK(countAllocations(frames) == 0);
    CHECK(studio.stats().drawCalls == 2);
    CHECK(studio.stats().triangles > 8000);
}

TEST_CASE("a trail is a band along its path, which fades and ends at its life") {
    Studio studio;
    const std::shared_ptr trail =
        RibbonTrail::create({.life = 0.25, .width = 0.5f, .startColor = {1, 0, 0, 1}, .endColor = {0, 0, 1, 1}});
    studio.scene->addChild(trail);
    leadAlong(studio, *trail, {{-2, 0, 0}, {-1, 0, 0}, {0, 0, 0}, {1, 0, 0}, {1.5f, 0, 0}});

    CHECK(trail->boundingBox().min == near({-0.75f, -0.25f, -0.25f}));
    CHECK(studio.colorAt(1.4f, 0.2f).r > 220);
    CHECK(studio.colorAt(-0.4f, -0.2f).b > 220);
    CHECK(studio.colorAt(-0.6f, 0) == black);
    CHECK(studio.colorAt(0, 0.35f) == black);

    studio.scene->camera().setPosition({0, 10, 0});
    studio.scene->camera().lookAt({0, 0, 0}, {0, 0, -1});
    CHECK(studio.colorAt(1.4f, 0.2f).r > 220);

    trail->setEmitting(false);
    studio.scene->update(0.3);
    CHECK(trail->boundingBox().empty());
}

TEST_CASE("a trail of a blade is the curved surface that the blade has swept") {
    Studio studio;
    const std::shared_ptr trail = studio.scene->addChild(
        RibbonTrail::create({.life = 1, .blade = glm::vec3(1.8f, 0, 0), .endColor = glm::vec4(1)}));
    for (const float degrees : {-75.0f, -15.0f, 45.0f, 105.0f}) {
        trail->setRotation(glm::radians(degrees));
        studio.scene->update(0.1);
    }
    // At 15°, the chord between two places is only 1.56 from the hilt.
    CHECK(studio.colorAt(1.6f, 0.43f) == white);
    CHECK(studio.colorAt(1.9f, 0.5f) == black);
    CHECK(studio.colorAt(-1, -1) == black);
}

TEST_CASE("a trail has a gap where it did not emit, and moves with its reference") {
    Studio studio;
    const std::shared_ptr map = studio.scene->addChild(Node::create());
    const std::shared_ptr trail =
        map->addChild(RibbonTrail::create({.life = 9, .width = 0.4f, .endColor = glm::vec4(1)}));
    trail->setReference(map);
    leadAlong(studio, *trail, {{-2, 0, 0}, {-1, 0, 0}});
    trail->setEmitting(false);
    trail->setEmitting(true);
    leadAlong(studio, *trail, {{1, 0, 0}, {2, 0, 0}});
    map->setPosition(0, 1);

    CHECK(studio.colorAt(-1.5f, 1) == white);
    CHECK(studio.colorAt(0, 1) == black);
    CHECK(studio.colorAt(1.5f, 1) == white);
    CHECK_THROWS_AS(trail->setOptions({.life = 0}), std::invalid_argument);
}

}  // namespace s3d::test
