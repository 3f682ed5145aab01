#include "common.h"

namespace release_1_1 {
namespace {

/// Particles that are born in bursts only, and fly along +X at 4 units a second.
ParticleSettings darts() {
    return {.maxParticles = 8,
            .rate = 0.0f,
            .duration = std::nullopt,
            .life = Varied<float>{.value = 2, .halfRange = 0},
            .startColor = {glm::vec4(1)},
            .endColor = {glm::vec4(1, 1, 1, 0)},
            .startSize = {2},
            .endSize = Varied<float>{6},
            .startRotation = {0},
            .endRotation = {2},
            .mode = EmitterMode::Gravity,
            .angle = {0},
            .spread = {0, 0, 0},
            .elevation = {0},
            .speed = {4},
            .gravity = {0, 0, 0},
            .radialAcceleration = {0},
            .tangentialAcceleration = {0},
            .alignsToLaunch = false,
            .startRadius = {3},
            .endRadius = std::nullopt,
            .angularSpeed = {1}};
}

}  // namespace

TEST_CASE("1.1: particle files and effects") {
    const ParticleData data = readParticles(given("sparks.plist"), ReadOptions());
    CHECK((data.settings.maxParticles == 20 && data.settings.speed == Varied<float>{5, 1} && !data.settings.duration));
    CHECK((data.position == glm::vec2(3, 4) && data.texture == "orange.png" && !data.embeddedTexture));
    CHECK_THROWS_AS(readParticles(bytesOf("junk"), "a.plist", ReadOptions()), Error);
    CHECK_THROWS_AS(readParticles(given("sparks.plist"), {.limits = {.particles = 19}}), Error);

    Assets assets({.workers = std::make_shared<WorkerPool>(0)});
    std::shared_ptr<const ParticleEffect> effect;
    assets.particlesAsync(given("sparks.plist"), [&effect](const auto& result) { effect = result.asset; });
    while (!assets.progress().done()) assets.poll();
    REQUIRE(effect == assets.particles(given("sparks.plist")));
    CHECK((effect->data().settings == data.settings && effect->texture()->size().x == 4 && effect->warnings().empty()));
    CHECK(ParticleEmitter::create(effect)->blendFunc() == effect->blendFunc());

    const ParticleData made{.file = "made",
                            .settings = darts(),
                            .position = {0, 0},
                            .blendSource = 1,
                            .blendDestination = 771,
                            .texture = "",
                            .embeddedTexture = nullptr,
                            .warnings = {}};
    CHECK(ParticleEmitter(ParticleEffect::create(made, redTexture())).texture()->name() == "red");
}

TEST_CASE("1.1: how particles move") {
    const std::shared_ptr emitter = ParticleEmitter::create(darts(), redTexture());
    emitter->setSeed(7);
    emitter->setPositionType(ParticlePositionType::Grouped);
    emitter->setParticleOrientation(ParticleOrientation::Flat);
    emitter->burst(3);
    emitter->simulate(1);
    REQUIRE(emitter->particleCount() == 3);
    const ParticleState half = emitter->particle(0);
    CHECK(isNear(half.offset, {4, 0, 0}, 0.1f));
    CHECK(isNear(glm::vec3(half.size, half.rotation, half.color.a), {4, 1, 0.5f}, 0.05f));
    CHECK(emitter->boundingBox().contains(half.offset));
    CHECK(allDiffer({ParticlePositionType::Free, ParticlePositionType::Relative, emitter->positionType()}));
    CHECK(allDiffer({ParticleOrientation::Billboard, ParticleOrientation::Volume, emitter->particleOrientation()}));

    ParticleSettings ring = emitter->settings();
    ring.mode = EmitterMode::Radius;
    emitter->setSettings(ring);
    emitter->burst(1);
    emitter->simulate(1);
    REQUIRE(emitter->particleCount() == 1);
    CHECK(isNear(emitter->particle(0).offset, {3 * std::cos(1.0f), 3 * std::sin(1.0f), 0}, 0.1f));
}

TEST_CASE("1.1: an emitter's life") {
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr emitter = scene->addChild(ParticleEmitter::create(darts()));
    int finishes = 0;
    emitter->setTexture(nullptr);
    emitter->setFrame(SpriteFrame::of(redTexture(), {0, 0}, {2, 2}));
    emitter->setOnFinish([&finishes] { ++finishes; });
    emitter->setRemovesWhenFinished(true);
    emitter->start();
    emitter->burst(1);
    scene->update(0.1);
    CHECK((emitter->emitting() && !emitter->finished() && emitter->texture()->name() == "red"));
    emitter->stop();
    emitter->clear();
    scene->update(0.1);
    CHECK((emitter->finished() && finishes == 1 && emitter->parent() == nullptr));
}

TEST_CASE("1.1: ribbon trails") {
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr trail = scene->addChild(RibbonTrail::create(RibbonOptions{.life = 9,
                                                                                    .blade = glm::vec3(0, 2, 0),
                                                                                    .width = 1,
                                                                                    .endWidth = 1,
                                                                                    .startColor = glm::vec4(1),
                                                                                    .endColor = glm::vec4(0),
                                                                                    .texture = redTexture()}));
    trail->setReference(nullptr);
    for (const float x : {0.0f, 1.0f, 2.0f, 3.0f}) {
        trail->setPositionX(x);
        scene->update(0.1);
    }
    CHECK((trail->boundingBox().contains({0.5f, 1, 0}) && trail->boundingBox().contains({2.5f, 1.9f, 0})));
    trail->setEmitting(false);
    trail->clear();
    trail->setOptions(RibbonTrail(RibbonOptions{.life = 2}).options());
    CHECK((!trail->emitting() && trail->boundingBox().empty() && trail->options().life == 2));
}

}  // namespace release_1_1
