// Gold, car paint, glass, velvet and steel at dusk: physical materials under an environment, with spot lights that
// cast shadows, a string of forty lamps, and bloom.
// Run it from the project's root: with no argument for a window, or with the name of a PNG to write.

#include <cstdio>

#include <sprite3d/app/director.h>
#include <sprite3d/sprite3d.h>

namespace {

using namespace s3d::primitives;

/// A game would load one: `assets.environment("dusk.hdr")`.
std::shared_ptr<const s3d::Environment> paintDusk() {
    s3d::HdrImage sky{.size = {256, 128}};
    for (int y = 0; y < sky.size.y; ++y) {
        for (int x = 0; x < sky.size.x; ++x) {
            const glm::vec2 degrees = ((glm::vec2(x, y) + 0.5f) / glm::vec2(sky.size) - 0.5f) * glm::vec2(360, -180);
            const auto patch = [&degrees](glm::vec2 middle, glm::vec2 size) {
                const glm::vec2 away = (degrees - middle) / size;
                return std::exp(-glm::dot(away, away));
            };
            glm::vec3 light = glm::mix(glm::vec3(0.2f, 0.11f, 0.2f), glm::vec3(0.03f, 0.07f, 0.22f),
                                       glm::smoothstep(0.0f, 14.0f, degrees.y));
            light += glm::vec3(1.1f, 0.36f, 0.08f) * patch({-112, 0}, {45, 4.5f});
            light += glm::vec3(2.6f, 2.3f, 2) * patch({125, 38}, {34, 17});
            light += glm::vec3(0.5f, 0.8f, 1.4f) * patch({20, 22}, {22, 20});
            sky.pixels.push_back(degrees.y > -1 ? light : glm::vec3(0.13f, 0.11f, 0.13f));
        }
    }
    return s3d::Environment::create(sky, "dusk");
}

std::shared_ptr<s3d::Sprite3D> add(s3d::Node& parent, std::shared_ptr<const s3d::Model> model, glm::vec3 position) {
    const auto sprite = parent.addChild(s3d::Sprite3D::create(std::move(model)));
    sprite->setPosition(position);
    return sprite;
}

void addFloor(s3d::Scene& scene) {
    s3d::Image tiles = s3d::Image::filled({128, 128}, {58, 60, 72, 255});
    for (int y = 0; y < 128; ++y) {
        for (int x = 0; x < 128; ++x) {
            if ((x < 64) == (y < 64)) tiles.at(x, y) = {150, 144, 140, 255};
        }
    }
    const s3d::Material marble{.texture = s3d::Texture::create(tiles),
                               .uvScale = {60, 60},
                               .uvRotation = 0.785f,
                               .physical = s3d::PhysicalProperties{.metallic = 0, .roughness = 0.3f}};
    add(scene, plane({60, 60}, marble), {0, 0, -22});
}

void addExhibits(s3d::Scene& scene) {
    using Physical = s3d::PhysicalProperties;
    const std::array<std::pair<glm::vec3, Physical>, 5> finishes{{
        {{1, 0.86f, 0.52f}, {.metallic = 1, .roughness = 0.16f}},
        {{0.72f, 0.05f, 0.1f}, {.metallic = 0.5f, .roughness = 0.5f, .clearcoat = 1}},
        {{1, 1, 1},
         {.metallic = 0,
          .roughness = 0,
          .transmission = 1,
          .thickness = 0.45f,
          .attenuationDistance = 1,
          .attenuationColor = {0.8f, 0.97f, 0.95f}}},
        {{0.16f, 0.1f, 0.42f},
         {.metallic = 0, .specularWeight = 0, .sheenColor = {0.8f, 0.6f, 1}, .sheenRoughness = 0.45f}},
        {{0.9f, 0.92f, 0.95f}, {.metallic = 1, .roughness = 0.42f}},
    }};
    const auto plinth = cylinder({0.34f, 0.26f}, 0.24f, {.color = {0.85f, 0.83f, 0.8f}, .physical = Physical{0, 0.5f}});
    float x = -2.5f;
    for (const auto& [color, physical] : finishes) {
        const auto stand = add(scene, plinth, {x, 0.12f, 0.5f - x * x / 12});
        add(*stand, sphere(0.5f, {.color = color, .physical = physical}, 96), {0, 0.56f, 0});
        x += 1.25f;
    }
}

void addLights(s3d::Scene& scene) {
    for (const float side : {-1.0f, 1.0f}) {
        const glm::vec3 place(3 * side, 5, 2.5f);
        const glm::vec3 color = side < 0 ? glm::vec3(1, 0.9f, 0.75f) : glm::vec3(0.75f, 0.85f, 1);
        const auto spot =
            scene.addChild(s3d::Light::createSpot(place, glm::vec3(side / 2, 0, 0) - place, 14, color, 0.9f));
        spot->setCone({0.3f, 0.56f});
        spot->setShadows(s3d::Shadows{.resolution = 1024});
    }
    const glm::vec3 amber(1, 0.72f, 0.38f);
    const auto bulb =
        sphere(0.04f, {.color = glm::vec3(0), .emissive = amber, .castsShadows = false, .emissiveStrength = 9}, 12);
    for (int i = 0; i < 40; ++i) {
        const float x = static_cast<float>(i) * 0.26f - 5.07f;
        const float sag = 0.55f * std::abs(std::sin(x * 0.93f));
        add(scene, bulb, {x, 2.35f - sag, -2.2f})->addChild(s3d::Light::createPoint({}, 3.2f, amber, 0.22f));
    }
}

}  // namespace

int main(int argc, char** argv) try {
    s3d::Director director({.title = "Materials", .size = {1280, 560}, .headless = argc > 1});
    const auto scene = s3d::Scene::create();
    scene->setEnvironment(s3d::EnvironmentLight{.map = paintDusk(), .isSky = true});
    scene->setBloom(s3d::Bloom{});
    scene->setFog(s3d::Fog{.color = {0.95f, 0.58f, 0.47f}, .start = 9, .end = 56});
    addFloor(*scene);
    addExhibits(*scene);
    addLights(*scene);
    scene->camera().setLens({.fieldOfView = glm::radians(28.0f)});
    scene->camera().setPosition({0, 1.35f, 6.2f});
    scene->camera().lookAt({0, 0.88f, 0});

    if (argc > 1) {
        s3d::savePng(director.renderer().capture(*scene, {.size = {1280, 560}}), argv[1]);
    } else {
        director.run(scene);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
