#include <numbers>

#include "support/studio.h"

namespace s3d::test {

TEST_CASE_METHOD(Studio, "all of 200 lamps shine, as they do one by one") {
    addSquare()->setScale(2);
    if (GENERATE(false, true)) scene->camera().setLens({.fieldOfView = 0.7f});
    std::vector<std::shared_ptr<Light>> lamps;
    for (int i = 0; i < 200; ++i) {
        const glm::vec3 place(glm::vec2(i % 20, i / 20 * 2) * 0.2f - 1.9f, 0.04f);
        lamps.push_back(
            scene->addChild(Light::createPoint(place, 0.1f, glm::vec3(i % 3 == 0, i % 3 == 1, i % 3 == 2))));
    }
    const Image together = picture();

    // Their pools of light do not overlap, and ten at a time need no clusters.
    Image sum = Image::filled(together.size, {0, 0, 0, 255});
    for (std::size_t shown = 0; shown < 20; ++shown) {
        for (std::size_t i = 0; i < lamps.size(); ++i) lamps[i]->setVisible(i / 10 == shown);
        std::ranges::transform(sum.pixels, picture().pixels, sum.pixels.begin(),
                               [](Pixel a, Pixel b) { return glm::max(a, b); });
    }
    CHECK(countDifferentPixels(together, sum, 1) == 0);
    CHECK(countDifferentPixels(together, Image::filled(together.size, {0, 0, 0, 255}), 10) > 350);
}

TEST_CASE_METHOD(Studio, "a light of a file falls off with the square of the distance") {
    addSquare();
    const auto lamp = scene->addChild(Light::create({.intensity = std::numbers::pi_v<float>}));
    lamp->setPosition({0, 0, 2});

    CHECK(colorAt(0, 0) == nearLinear(0.25f));
}

TEST_CASE_METHOD(Studio, "spot lights cast shadows, each its own, beside the sun's and among many lamps") {
    const auto wall = addSquare();
    wall->setScale(2);
    addSquare(glm::vec3(1), {0, 0, 1})->setScale(0.2f);
    const Shadows shadows{.distance = 14, .cascades = 1, .resolution = 1024, .softness = 1};
    for (const float side : {-1.0f, 1.0f}) {
        const auto spot =
            scene->addChild(Light::createSpot({side, 0, 2}, {-side, 0, -2}, 50, glm::vec3(side < 0, side > 0, 0)));
        spot->setCone({1, 1.1f});
        spot->setShadows(shadows);
    }
    scene->addChild(Light::createDirectional({0, -1, -1}, {0, 0, 1}))->setShadows(shadows);
    for (int i = GENERATE(0, 20); i > 0; --i) scene->addChild(Light::createPoint({0, 0, 1}, 0.01f));
    const auto channelsAt = [this](float x, float y) {
        return glm::ivec3(glm::greaterThan(glm::ivec3(colorAt(x, y)), glm::ivec3(50)));
    };

    CHECK(channelsAt(0, 1) == glm::ivec3(1, 1, 1));
    CHECK(channelsAt(1, 0) == glm::ivec3(0, 1, 1));
    CHECK(channelsAt(-1, 0) == glm::ivec3(1, 0, 1));
    CHECK(channelsAt(0, -1) == glm::ivec3(1, 1, 0));
    wall->editMaterials([](Material& material) { material.receivesShadows = false; });
    CHECK(channelsAt(1, 0) == glm::ivec3(1, 1, 1));
}

}  // namespace s3d::test
