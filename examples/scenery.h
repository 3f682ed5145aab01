#pragma once

#include <sprite3d/sprite3d.h>

/// What several examples stand in: a sky, fog in the colour of its horizon, and a low sun. Returns the sun.
inline std::shared_ptr<s3d::Light> addEvening(s3d::Scene& scene, s3d::Assets& assets, float visibility) {
    const auto face = [&assets](const std::string& name) { return assets.texture("scenery/sky_" + name + ".png"); };
    scene.addChild(s3d::Skybox::create(s3d::Texture::createCube(
        {face("right"), face("left"), face("top"), face("bottom"), face("front"), face("back")})));
    scene.setFog(s3d::Fog{.color = {0.98f, 0.84f, 0.72f}, .start = visibility / 5, .end = visibility});

    scene.addChild(s3d::Light::createAmbient({0.78f, 0.84f, 1}, 0.42f))->setGroundColor({{0.8f, 0.7f, 0.62f}});
    const auto sun = scene.addChild(s3d::Light::createDirectional({0.75f, -0.62f, -0.5f}, {1, 0.92f, 0.8f}, 1.05f));
    sun->setShadows(s3d::Shadows{.distance = visibility / 2});
    return sun;
}

/// A round floor of stones, whose top is at y = 0.
inline std::shared_ptr<s3d::Node> makePaving(s3d::Assets& assets, float radius) {
    s3d::VertexArrays disc{.positions = {glm::vec3(0)}};
    constexpr std::uint32_t sides = 64;
    for (std::uint32_t side = 0; side < sides; ++side) {
        const float angle = glm::radians(360.0f) * static_cast<float>(side) / sides;
        disc.positions.emplace_back(radius * std::sin(angle), 0, radius * std::cos(angle));
        disc.indices.insert(disc.indices.end(), {0, 1 + side, 1 + (side + 1) % sides});
    }
    for (const glm::vec3 position : disc.positions) disc.uvs.emplace_back(position.x / 2.5f, position.z / 2.5f);
    const auto floor =
        s3d::Sprite3D::create(s3d::primitives::mesh(disc, {.texture = assets.texture("scenery/paving.jpg"),
                                                           .normalMap = assets.texture("scenery/paving_normals.jpg")}));
    floor
        ->addChild(s3d::Sprite3D::create(
            s3d::primitives::cylinder({radius + 0.2f, radius + 0.15f}, 0.2f, {.color = {0.62f, 0.58f, 0.54f}})))
        ->setPosition({0, -0.103f, 0});
    return floor;
}

/// Grass at y = -0.15, and a ring of firs.
inline void addForest(s3d::Scene& scene, float clearing) {
    scene.addChild(s3d::Sprite3D::create(s3d::primitives::plane({400, 400}, {.color = {0.5f, 0.64f, 0.32f}})))
        ->setPosition({0, -0.15f, 0});
    const auto trunk = s3d::primitives::cylinder({0.16f, 0.12f}, 1.4f, {.color = {0.45f, 0.32f, 0.24f}}, 12);
    const auto boughs = s3d::primitives::cylinder({1, 0}, 1.6f, {.color = {0.22f, 0.5f, 0.36f}}, 24);
    for (int i = 0; i < 90; ++i) {
        const auto n = static_cast<float>(i);
        const auto tree = scene.addChild(s3d::Sprite3D::create(trunk));
        tree->setPosition((clearing + 0.3f * n) * glm::vec3(std::sin(2.4f * n), 0, std::cos(2.4f * n)));
        tree->setScale(0.95f + 0.25f * std::sin(7 * n));
        for (const float tier : {0.0f, 1.0f, 2.0f}) {
            const auto cone = tree->addChild(s3d::Sprite3D::create(boughs));
            cone->setPosition({0, 1.3f + 0.7f * tier, 0});
            cone->setScale(1 - 0.22f * tier);
        }
    }
}
