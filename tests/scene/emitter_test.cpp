#include <sprite3d/sprite3d.h>

#include "support/checks.h"
#include "support/flat_files.h"

namespace s3d::test {
namespace {

struct EmitterScene {
    std::shared_ptr<ParticleEmitter> add(const ParticleSettings& settings) {
        return layer->addChild(ParticleEmitter::create(settings));
    }

    /// The one particle of a file, which lives for two seconds, after the first of them.
    static ParticleState halfwayOf(const std::string& numbers) {
        const std::string file = particleFile("maxParticles=1 particleLifespan=2 " + numbers);
        ParticleEmitter emitter(ParticleEffect::create(readParticles(bytesOf(file), "a.plist")));
        emitter.burst(1);
        emitter.simulate(1);
        return emitter.particle(0);
    }

    void run(int frames) {
        for (int frame = 0; frame < frames; ++frame) scene->update(1.0 / 60);
    }

    std::shared_ptr<Scene> scene = Scene::create();
    std::shared_ptr<Node> layer = scene->addLayer(Layer::Front);
};

}  // namespace

TEST_CASE_METHOD(EmitterScene, "particles are born at the rate that their count and life give") {
    const std::shared_ptr emitter = add({.maxParticles = 15, .life = {10}});
    run(39);
    CHECK(emitter->particleCount() == 0);
    run(1);
    CHECK(emitter->particleCount() == 1);
    run(80);
    CHECK(emitter->particleCount() == 3);

    emitter->setSettings({.maxParticles = 15, .rate = 1000, .life = {10}});
    run(5);
    CHECK(emitter->particleCount() == 15);
    emitter->setSettings({.maxParticles = 4});
    CHECK(emitter->particleCount() == 4);
}

TEST_CASE_METHOD(EmitterScene, "particles with a mean life of 0 all come at once, and half of them live") {
    const std::shared_ptr emitter = add({.maxParticles = 2000, .duration = 0.01f, .life = {0, 100}});
    run(1);
    CHECK(emitter->particleCount() == Approx(1000).margin(80));
    CHECK_FALSE(emitter->emitting());
}

TEST_CASE_METHOD(EmitterScene, "particles of a file move as in cocos2d-x") {
    // The velocity changes first, so 60 steps fall 61/120 of the acceleration.
    CHECK(halfwayOf("speed=10 gravityy=-120").offset == near({10, -61, 0}));
    CHECK(halfwayOf("speed=10 gravityy=-120 yCoordFlipped=-1").offset == near({-10, 61, 0}));
    // The first step starts at the origin, where neither acceleration has a direction.
    CHECK(halfwayOf("angle=90 speed=10 radialAcceleration=120").offset == near({0, 69, 0}, 0.01f));
    CHECK(halfwayOf("speed=100 tangentialAcceleration=1.2").offset == near({100, 0.59f, 0}, 0.01f));

    CHECK(halfwayOf("emitterType=1 maxRadius=10 minRadius=30").offset == near({-20, 0, 0}));
    const std::string circling = "emitterType=1 maxRadius=10 minRadius=-1 angle=30 rotatePerSecond=60";
    CHECK(halfwayOf(circling).offset == near({0, -10, 0}));
    CHECK(halfwayOf(circling + " yCoordFlipped=-1").offset == near({0, 10, 0}));
}

TEST_CASE_METHOD(EmitterScene, "particles change size, colour and rotation evenly over their lives") {
    const ParticleState particle =
        halfwayOf("startParticleSize=10 finishParticleSize=30 startColorRed=7 finishColorBlue=1 rotationEnd=90");
    CHECK(particle.size == Approx(20));
    CHECK(glm::vec3(particle.color) == near({0.5f, 0, 0.5f}));
    CHECK(particle.rotation == Approx(glm::radians(-45.0f)));

    const std::string aligned = "rotationIsDir=1 angle=60 speed=1 rotationStart=10 rotationEnd=30";
    CHECK(halfwayOf(aligned).rotation == Approx(glm::radians(50.0f)));
    CHECK(halfwayOf(aligned + " yCoordFlipped=-1").rotation == Approx(glm::radians(50.0f)));
}

TEST_CASE_METHOD(EmitterScene, "particles stay in the world, with the parent or with the emitter") {
    using Case = std::pair<ParticlePositionType, glm::vec3>;
    const auto [type, place] =
        GENERATE(Case{ParticlePositionType::Free, {1, 0, 0}}, Case{ParticlePositionType::Relative, {1, 20, 0}},
                 Case{ParticlePositionType::Grouped, {5, 20, 0}});
    const std::shared_ptr emitter = add({.rate = 0});
    emitter->setPositionType(type);
    emitter->burst(1);
    emitter->setPosition(1, 0);
    run(1);
    emitter->setPosition(5, 0);
    layer->setPosition(0, 20);
    run(1);
    CHECK(emitter->boundingBox().center() == near(place));
}

TEST_CASE_METHOD(EmitterScene, "particles repeat with their seed, and copies of an emitter differ") {
    const ParticleSettings scattered{.spread = {9, 9, 9}};
    const std::array emitters{add(scattered), add(scattered), add(scattered), add(scattered)};
    emitters[2]->setSeed(77);
    emitters[3]->setSeed(77);
    run(10);
    CHECK(emitters[0]->particle(3).offset != emitters[1]->particle(3).offset);
    CHECK(emitters[2]->particle(3).offset == emitters[3]->particle(3).offset);
}

TEST_CASE_METHOD(EmitterScene, "particles finish once, and their emitter then leaves unless it is started again") {
    const std::weak_ptr weak = add({.duration = 0.1f, .life = {0.1f}});
    int finishes = 0;
    weak.lock()->setRemovesWhenFinished(true);
    weak.lock()->setOnFinish([&] {
        if (++finishes == 1) weak.lock()->start();
    });
    run(10);
    CHECK(finishes == 0);
    run(5);
    CHECK(finishes == 1);
    CHECK_FALSE(weak.expired());
    run(60);
    CHECK(finishes == 2);
    CHECK(weak.expired());
}

TEST_CASE_METHOD(EmitterScene, "particles may destroy any emitter in their finish callback") {
    int finishes = 0;
    for (int i = 0; i < 2; ++i) {
        add({.rate = 0, .duration = 0})->setOnFinish([&] {
            ++finishes;
            layer->removeAllChildren();
        });
    }
    run(2);
    CHECK(finishes == 1);
}

TEST_CASE_METHOD(EmitterScene, "particles stand still while paused, and live on after a stop") {
    const std::shared_ptr emitter = add({.speed = {60}});
    run(1);
    layer->setPaused(true);
    run(5);
    CHECK(emitter->particle(0).offset == near({0, 1, 0}));
    layer->setPaused(false);
    emitter->stop();
    run(5);
    CHECK(emitter->particleCount() == 1);
    CHECK(emitter->particle(0).offset == near({0, 6, 0}));
}

TEST_CASE_METHOD(EmitterScene, "particles refuse settings that are not finite, and keep those that they had") {
    const std::shared_ptr emitter = add({.speed = {3}});
    CHECK_THROWS_AS(emitter->setSettings({.speed = {0, NAN}}), std::invalid_argument);
    CHECK_THROWS_AS(emitter->setSettings({.rate = -1}), std::invalid_argument);
    CHECK_THROWS_AS(emitter->simulate(1e9), std::invalid_argument);
    CHECK_THROWS_AS(emitter->particle(0), std::out_of_range);
    CHECK(emitter->settings().speed.value == 3);
}

TEST_CASE("a particle effect with an unknown blend factor is refused, with its file and the number") {
    CHECK_THROWS_AS(ParticleEffect::create({.blendSource = 2}), Error);
    const Error error =
        errorFrom([] { return ParticleEffect::create({.file = "fire.plist", .blendDestination = 999}); });

    CHECK(error.code() == ErrorCode::Malformed);
    CHECK(error.location().file == "fire.plist");
    CHECK(error.cause().starts_with("blendDestination is 999"));
}

TEST_CASE("particles take the named texture, else the embedded one, and a soft dot for a TIFF") {
    const auto files = std::make_shared<MemoryFileSource>();
    const auto effectOf = [&](const std::string& name, const std::string& embedded) {
        files->add("fx/a.plist", bytesOf(particleFile("maxParticles=1 blendFuncSource=1 blendFuncDestination=771",
                                                      plistString("textureFileName", name) +
                                                          plistString("textureImageData", embedded))));
        return Assets({.files = files}).particles("fx/a.plist");
    };
    files->add("fx/spark.png", encodePng(Image::filled({3, 3}, Pixel(255))));

    CHECK(effectOf("C:/art/spark.png", gzippedRedPixel)->texture()->size() == glm::ivec2(3));
    CHECK(effectOf("gone.png", gzippedRedPixel)->texture()->size() == glm::ivec2(1));
    CHECK(effectOf("gone.png", gzippedRedPixel)->warnings().empty());
    CHECK(textOf(effectOf("gone.png", "")->warnings()) == containing("'gone.png' was not found"));

    const std::shared_ptr tiff = effectOf("gone.png", "TU0AKgAAAAgAAAAA");
    CHECK(tiff->texture()->name() == "soft dot");
    CHECK(textOf(tiff->warnings()) == containing("TIFF"));
}

}  // namespace s3d::test
