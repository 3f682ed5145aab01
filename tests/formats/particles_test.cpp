#include <sprite3d/formats/image.h>
#include <sprite3d/formats/particle_data.h>
#include <sprite3d/formats/sheet_data.h>

#include "support/checks.h"
#include "support/flat_files.h"

namespace s3d::test {
namespace {

ParticleData particlesOf(const std::string& numbers, const std::string& more = "", const Limits& limits = {}) {
    return readParticles(
        bytesOf(particleFile("maxParticles=20 blendFuncSource=770.0 blendFuncDestination=1 " + numbers, more)),
        "fire.plist", {.limits = limits});
}

}  // namespace

TEST_CASE("a particle file's keys become settings in radians, counter-clockwise") {
    const ParticleData data = particlesOf(
        "duration=-1 particleLifespan=2 particleLifespanVariance=0.5 angle=90 angleVariance=180 speed=7 gravityy=-3 "
        "rotationEnd=180 startColorGreen=0.5 finishColorVarianceAlpha=0.25 startParticleSize=9 finishParticleSize=-1 "
        "sourcePositionx=160 sourcePositionVariancey=4 radialAccelVariance=6 maxRadius=NaN emissionRate=30",
        plistString("textureFileName", "fire.png") + plistString("textureImageData", ""));

    CHECK(data.settings == ParticleSettings{.maxParticles = 20,
                                            .life = {2, 0.5f},
                                            .startColor = {{0, 0.5f, 0, 0}},
                                            .endColor = {{}, {0, 0, 0, 0.25f}},
                                            .startSize = {9},
                                            .endRotation = {glm::radians(-180.0f)},
                                            .angle = {glm::radians(90.0f), glm::radians(180.0f)},
                                            .spread = {0, 4, 0},
                                            .speed = {7},
                                            .gravity = {0, -3, 0},
                                            .radialAcceleration = {0, 6}});
    CHECK(data.position == glm::vec2(160, 0));
    CHECK(data.blendSource == 770);
    CHECK(data.blendDestination == 1);
    CHECK(data.texture == "fire.png");
    CHECK(data.embeddedTexture == nullptr);
    CHECK(textOf(data.warnings).empty());
}

TEST_CASE("a named particle file has whole radii, as in cocos2d-x") {
    const std::string ring = "emitterType=1 maxRadius=10.9 minRadius=-1 rotatePerSecond=90.5";
    CHECK(particlesOf(ring).settings.startRadius.value == 10.9f);

    const ParticleSettings named = particlesOf(ring, plistString("configName", "ring")).settings;
    CHECK(named.startRadius.value == 10);
    CHECK_FALSE(named.endRadius);
    CHECK(named.angularSpeed.value == glm::radians(90.0f));
}

TEST_CASE("what a particle file holds and is not carried gets a warning") {
    CHECK(textOf(particlesOf("wind=3").warnings) == containing("fire.plist: line 5: 'wind': the key is not read"));
    CHECK(textOf(particlesOf("speed=1 speed=2").warnings) == containing("'speed': the key is repeated"));
    CHECK(particlesOf("speed=1 speed=2").settings.speed.value == 2);
    CHECK(textOf(particlesOf("blendFuncSource=776").warnings) == containing("the blend factor 776 is drawn as 1"));
    CHECK(textOf(particlesOf("yCoordFlipped=0").warnings) == containing("expected 1 or -1"));
    CHECK(textOf(readParticles(bytesOf(particleFile("maxParticles=1")), "a").warnings) ==
          containing("'blendFuncDestination' is missing"));
}

TEST_CASE("a bad particle file is refused with its line and key") {
    const auto refusal = [](const std::string& numbers, const Limits& limits = {}) {
        return std::string(errorFrom([&] { (void)particlesOf(numbers, "", limits); }).what());
    };
    CHECK(refusal("speed=1,5") == containing("fire.plist: line 5: 'speed': expected 1 number, found '1,5'"));
    CHECK(refusal("speed=inf") == containing("out of range"));
    CHECK(refusal("emitterType=2") == containing("expected 0 for gravity or 1 for radius"));
    CHECK(refusal("maxParticles=-1") == containing("must not be below 0"));
    CHECK(refusal("", {.particles = 19}) == containing("20 is over the limit of 19 (Limits::particles)"));
}

TEST_CASE("sheets and particle files are each refused as what they are") {
    CHECK(errorFrom([] { (void)readParticles(bytesOf(leafSheet(leafInFormat1)), "a.plist"); }).cause() ==
          "not a particle system, but a sprite sheet");
    CHECK(errorFrom([] { (void)readSheet(bytesOf(particleFile("maxParticles=1")), "a.plist"); }).cause() ==
          "not a sprite sheet, but a particle system");
}

#if SPRITE3D_HAS_ZLIB
TEST_CASE("a particle file's embedded picture is unpacked, and a damaged one is a warning") {
    const ParticleData whole = particlesOf("", plistString("textureImageData", gzippedRedPixel));
    REQUIRE(whole.embeddedTexture);
    CHECK(decodeImage(*whole.embeddedTexture, "embedded") == Image::filled({1, 1}, {255, 0, 0, 255}));

    const ParticleData cut = particlesOf("", plistString("textureImageData", std::string(gzippedRedPixel, 40)));
    CHECK(cut.embeddedTexture == nullptr);
    CHECK(textOf(cut.warnings) == containing("'textureImageData': the packed data ends early"));
}
#endif

}  // namespace s3d::test
