// Sun, shadows, a lantern, a normal map, sky and fog, and a toon shader on the hero to the right.
// Run it from the project's root: with no argument for a window, or with the name of a PNG to write.

#include <cstdio>

#include <sprite3d/app/director.h>

#include "scenery.h"

namespace {

constexpr const char* toon = R"(
uniform vec3 shade;
uniform vec3 ink;

vec4 surfaceColor(Surface surface) {
    float light = dot(surface.direct, vec3(1.0 / 3.0));
    vec3 color = surface.base * mix(shade, vec3(1.0), smoothstep(0.16, 0.2, light));
    float facing = dot(surface.normal, surface.toEye);
    return vec4(mix(ink, color, smoothstep(0.26, 0.3, facing)), 1.0);
})";

std::shared_ptr<s3d::Sprite3D> add(s3d::Node& parent, std::shared_ptr<const s3d::Model> model, glm::vec3 position,
                                   float heading = 0) {
    const auto sprite = parent.addChild(s3d::Sprite3D::create(std::move(model)));
    sprite->setPosition(position);
    sprite->setRotation3D({0, heading, 0});
    return sprite;
}

void addProps(s3d::Scene& scene) {
    using namespace s3d::primitives;
    add(scene, sphere(0.36f, {.color = {0.75f, 0.13f, 0.18f}, .specular = glm::vec3(1), .shininess = 90}),
        {-2.2f, 0.36f, 0.5f});
    add(scene,
        box(glm::vec3(0.55f), {.color = {0.4f, 0.75f, 1},
                               .specular = glm::vec3(1),
                               .alphaMode = s3d::AlphaMode::Blend,
                               .opacity = 0.55f}),
        {2.15f, 0.28f, 0.7f}, 0.6f);

    const auto post =
        add(scene, cylinder({0.07f, 0.04f}, 1.1f, {.color = {0.25f, 0.24f, 0.3f}, .specular = glm::vec3(0.5f)}),
            {0, 0.55f, -1.2f});
    add(*post, sphere(0.15f, {.color = glm::vec3(0), .emissive = {1, 0.85f, 0.45f}}), {0, 0.65f, 0});
    post->addChild(s3d::Light::createPoint({0, 0.65f, 0}, 2.2f, {1, 0.7f, 0.3f}, 1.4f));
}

}  // namespace

int main(int argc, char** argv) try {
    s3d::Director director({.title = "Lighting", .size = {1280, 560}, .headless = argc > 1});
    s3d::Assets assets({.searchPaths = {"models"}});
    const auto scene = s3d::Scene::create();
    addEvening(*scene, assets, 45);
    addForest(*scene, 9);
    scene->addChild(makePaving(assets, 3.2f));
    addProps(*scene);

    const auto shader = s3d::Shader::create(toon, "toon");
    for (const float side : {-1.0f, 1.0f}) {
        const auto hero = add(*scene, assets.model("hero.c3b"), {0.85f * side, 0, 0.6f}, -0.45f * side);
        add(*hero->attachNode("hand.R"), assets.model("sword.c3b"), {});
        hero->animator().play(side < 0 ? "attack" : "idle", {.start = 0.22});
        if (side < 0) continue;
        hero->editMaterials([&](s3d::Material& material) {
            material.shader = shader;
            material.uniforms = {{"shade", glm::vec3(0.72f, 0.62f, 0.8f)}, {"ink", glm::vec3(0.25f, 0.13f, 0.18f)}};
        });
    }
    scene->camera().setLens({.fieldOfView = glm::radians(32.0f)});
    scene->camera().setPosition({0, 1.5f, 5});
    scene->camera().lookAt({0, 0.85f, 0});

    if (argc > 1) {
        s3d::savePng(director.renderer().capture(*scene, {.size = {1280, 560}}), argv[1]);
    } else {
        director.run(scene);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
