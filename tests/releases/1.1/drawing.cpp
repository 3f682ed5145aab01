#include <numbers>

#include "common.h"

namespace release_1_1 {

TEST_CASE("1.1: lights") {
    const std::shared_ptr light = Light::create(
        LightData{.type = LightData::Type::Spot, .intensity = std::numbers::pi_v<float>, .range = 8, .outerAngle = 1});
    CHECK((light->kind() == LightKind::Spot && light->range() == 8 && light->cone().outer == 1));
    CHECK((light->intensity() == Approx(1) && light->falloff() == Falloff::InverseSquare));
    light->setFalloff(Falloff::Smooth);
    CHECK(light->falloff() == Falloff::Smooth);
    CHECK((Light::mostInView >= 256 && Light::maxUnbounded >= 16 && Light::maxSpotShadows >= 4));
}

TEST_CASE("1.1: a scene's environment, exposure, bloom and screen effect") {
    Director director({.size = {8, 8}, .headless = true});
    Renderer renderer(RendererOptions{
        .getProcAddress = [&director](const char* name) { return director.getProcAddress(name); }, .anisotropy = 1});
    const std::shared_ptr scene = Scene::create();
    const auto middle = [&] { return glm::vec4(renderer.capture(*scene, {.size = {8, 8}, .samples = 1}).at(4, 4)); };
    scene->setEnvironment(EnvironmentLight{.map = Environment::create(*redTexture()),
                                           .intensity = 0.5f,
                                           .rotation = 1,
                                           .mask = allLights,
                                           .isSky = true,
                                           .skyBlur = 0.5f});
    scene->setExposure(0.5f);
    scene->setToneMapping(ToneMapping::Off);
    // A quarter of full light is 137 in sRGB.
    CHECK(isNear(middle(), {137, 0, 0, 255}, 3));
    CHECK((scene->environment() && scene->exposure() == 0.5f && scene->toneMapping() != ToneMapping::Neutral));

    scene->setBloom(Bloom{.strength = 0.5f, .threshold = 1, .spread = 0.5f});
    scene->setScreenEffect(ScreenEffect{.shader = Shader::create(R"(uniform float blue;
        vec4 screenColor(vec2 uv) { return vec4(0.0, worldColor(uv).r, blue / worldSize().x, 1.0); })"),
                                        .uniforms = {{"blue", 8.0f}}});
    CHECK(isNear(middle(), {0, 137, 255, 255}, 3));
    CHECK((scene->bloom() && scene->screenEffect()));
}

TEST_CASE("1.1: sprites that fill") {
    Director director({.size = {8, 8}, .headless = true});
    const std::shared_ptr scene = Scene::create();
    scene->setBackground({0, 0, 0, 1});
    const std::shared_ptr sprite = scene->addLayer(Layer::Front)->addChild(Sprite::create(redTexture()));
    sprite->setAnchorPoint({0, 0});
    sprite->setScale(2);
    // The red of the top left, the top right and the bottom right.
    const auto corners = [&] {
        const Image image = director.renderer().capture(*scene, {.size = {8, 8}, .samples = 1});
        return glm::ivec3(image.at(1, 1).r, image.at(6, 1).r, image.at(6, 6).r);
    };
    sprite->setFillAmount(0.5f);
    sprite->setBarFill(BarFill{.origin = {0, 1}, .axes = {false, true}});
    CHECK(corners() == glm::ivec3(255, 255, 0));
    sprite->setRadialFill(RadialFill{.center = {0.5f, 0.5f}, .startAngle = 0, .clockwise = true});
    CHECK(corners() == glm::ivec3(0, 255, 255));
}

}  // namespace release_1_1
