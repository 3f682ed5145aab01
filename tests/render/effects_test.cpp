#include "support/studio.h"

namespace s3d::test {

TEST_CASE_METHOD(Studio, "an outline has one width at any distance, and is closed at hard edges") {
    scene->camera().setLens({});
    const Material material{.color = {1, 0, 0}, .outline = {.color = {0, 0, 1}, .width = 3}};
    const auto box = scene->addChild(Sprite3D::create(primitives::box(glm::vec3(1), material)));
    box->setPosition({0, 0, GENERATE(0.0f, -100.0f)});
    box->setScale(glm::distance(box->position(), scene->camera().position()) * glm::vec3(0.4f, 0.4f, 0.001f));
    const Image image = picture();

    int alongRow = 0;
    int alongDiagonal = 0;
    for (int i = 0; i < 64; ++i) {
        alongRow += image.at(i, 32) == blue ? 1 : 0;
        alongDiagonal += image.at(i, i) == blue ? 1 : 0;
    }
    CHECK(image.at(32, 32) == red);
    // Each side has 3, and up to a fifth more as the hull's corner also comes nearer.
    CHECK((alongRow >= 6 && alongRow <= 8));
    CHECK(alongDiagonal == alongRow);
}

TEST_CASE_METHOD(Studio, "an outline follows a skinned pose, and fades with its model") {
    const auto sprite = scene->addChild(Sprite3D::create(Model::create(creature())));
    sprite->animator().play(0);
    sprite->animator().seek(0.7);
    const Image plain = picture();
    sprite->editMaterials([](Material& material) { material.outline = {.color = {0, 0, 1}, .width = 1.5f}; });
    const Image outlined = picture();
    const auto touchesModel = [&plain](int x, int y) {
        bool found = false;
        for (int i = 0; i < 49; ++i)
            found = found || plain.at(std::clamp(x + i % 7 - 3, 0, 63), std::clamp(y + i / 7 - 3, 0, 63)).r > 0;
        return found;
    };

    int strays = 0;
    for (int i = 0; i < 64 * 64; ++i)
        strays += outlined.at(i % 64, i / 64) == blue && !touchesModel(i % 64, i / 64) ? 1 : 0;
    CHECK(std::ranges::count(outlined.pixels, blue) > 60);
    CHECK(strays == 0);
    sprite->setOpacity(0.4f);
    CHECK(std::ranges::count(picture().pixels, Pixel(0, 0, 102, 255)) == std::ranges::count(outlined.pixels, blue));
}

TEST_CASE_METHOD(Studio, "what is brighter than white blooms, and nothing else does") {
    scene->addChild(Light::createAmbient());
    const auto lamp = addSquare({0, 1, 0}, {0, 1, 0});
    lamp->setScale(0.25f);
    const Image plain = picture();
    scene->setBloom(Bloom{});
    CHECK(countDifferentPixels(picture(), plain, 1) == 0);

    lamp->editMaterials(
        [](Material& material) { std::tie(material.emissive.r, material.emissiveStrength) = std::pair(1.0f, 6.0f); });
    CHECK(colorAt(0.4f, 1).r > 80);
    CHECK(colorAt(0.4f, 1).g < colorAt(0.4f, 1).r / 2);
    CHECK(colorAt(0.4f, -1).r < colorAt(0.4f, 1).r / 3);
}

TEST_CASE_METHOD(Studio, "a screen effect changes the world and the background, and not the front layers") {
    addSquare({1, 0, 0}, {-1, 1, 0});
    addFlat(Sprite::create(plainTexture(red, {8, 8})))->setPosition({60, 4, 0});
    scene->setScreenEffect(ScreenEffect{Shader::create(R"(
        uniform float lift;
        vec4 screenColor(vec2 uv) {
            vec4 color = worldColor(vec2(1.0 - uv.x, uv.y));
            return vec4(0.0, uv.y < 0.5 && worldSize().x == 64.0 ? lift : 0.0, color.r, 1.0);
        })"),
                                        {{"lift", 0.2f}}});

    CHECK(colorAt(1, 1) == nearColor({0, 51, 255}));
    CHECK(colorAt(-1, 1) == nearColor({0, 51, 0}));
    CHECK(colorAt(-1, -1) == nearColor({0, 0, 0}));
    CHECK(colorAt(1.75f, -1.75f) == red);

    scene->setScreenEffect(ScreenEffect{Shader::create("", "empty.glsl")});
    CHECK(errorFrom([this] { (void)picture(); }).what() == containing("empty.glsl: it must define vec4 screenColor"));
}

}  // namespace s3d::test
