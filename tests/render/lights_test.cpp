#include "support/studio.h"

namespace s3d::test {
namespace {

std::shared_ptr<Sprite3D> addWall(Studio& studio, const Material& material = {}) {
    std::shared_ptr wall = studio.addSquare();
    wall->setScale(2);
    wall->mesh(0).setMaterial(material);
    return wall;
}

/// The middle of the pixel that `colorAt` reads for a point on the grid.
glm::vec3 pixelMiddle(float x, float y) {
    return {x + 1 / 32.0f, y - 1 / 32.0f, 0};
}

}  // namespace

TEST_CASE("a point light fades with distance, and ends at its range") {
    Studio studio;
    addWall(studio);
    const std::shared_ptr light = studio.scene->addChild(Light::createPoint(pixelMiddle(0, 0) + glm::vec3(0, 0, 1), 2));

    CHECK(studio.colorAt(0, 0) == nearLinear(0.75f * 0.75f));
    CHECK(studio.colorAt(1, 0) == nearLinear(0.25f * std::sqrt(0.5f)));
    CHECK(studio.colorAt(1.75f, 0) == black);
    light->setPosition({50, 0, 1});
    CHECK(studio.colorAt(0, 0) == black);
}

TEST_CASE("a spot light keeps to its cone") {
    Studio studio;
    addWall(studio);
    const std::shared_ptr light =
        studio.scene->addChild(Light::createSpot(pixelMiddle(0, 0) + glm::vec3(0, 0, 1), {1, 0, -1}, 1000));
    light->setCone({glm::radians(10.0f), glm::radians(30.0f)});

    CHECK(studio.colorAt(1, 0) == nearLinear(std::sqrt(0.5f)));
    CHECK(studio.colorAt(0, 0) == black);
    CHECK(studio.colorAt(0.4f, 0).r > 20);
    CHECK(studio.colorAt(0.4f, 0).r < 200);
}

TEST_CASE("each kind of light obeys the masks, within one draw call") {
    Studio studio;
    const std::shared_ptr model = Model::create(square());
    for (const int x : {-1, 1}) {
        const std::shared_ptr sprite = studio.scene->addChild(Sprite3D::create(model));
        sprite->setPosition({x, 0, 0});
        sprite->setLightMask(x < 0 ? 0x8000 : 1);
    }
    const std::array lights{Light::createAmbient(), Light::createDirectional({0, 0, -1}),
                            Light::createPoint({0, 0, 5}, 100), Light::createSpot({0, 0, 5}, {0, 0, -1}, 100)};
    studio.scene->addChild(lights.at(GENERATE(0U, 1U, 2U, 3U)))->setMask(0x8002);

    CHECK(studio.colorAt(-1, 0).r > 240);
    CHECK(studio.colorAt(1, 0) == black);
    CHECK(studio.stats().drawCalls == 1);
}

TEST_CASE("of too many lights, those out of view and then the furthest are left out") {
    Studio studio;
    addWall(studio);
    for (int i = 0; i < 40; ++i) {
        studio.scene->addChild(Light::createPoint({100, 0, 10}, 90));
        studio.scene->addChild(Light::createPoint({0, 0, -40}, 5));
    }
    studio.scene->addChild(Light::createPoint({0, 0, 1}, 5));

    CHECK(studio.colorAt(0, 0).r > 240);
}

TEST_CASE("an ambient light may have another colour from below") {
    Studio studio;
    studio.scene->addChild(Sprite3D::create(primitives::sphere(2)));
    studio.scene->addChild(Light::createAmbient({0, 0, 1}))->setGroundColor({{1, 0, 0}});
    const float up = pixelMiddle(0, 1).y / 2;

    CHECK(studio.colorAt(0, 1) == nearLinear({(1 - up) / 2, 0, (1 + up) / 2}));
}

TEST_CASE("a highlight follows Blinn, in the colour of its map") {
    Studio studio;
    Material material{.color = glm::vec3(0), .specular = {1, 1, 0}, .shininess = 10};
    const std::shared_ptr wall = addWall(studio, material);
    studio.scene->addChild(Light::createDirectional({std::sin(0.6f), 0, -std::cos(0.6f)}));
    const float strength = std::pow(std::cos(0.3f), 10.0f);
    CHECK(studio.colorAt(0, 0) == nearLinear({strength, strength, 0}));

    material.specularMap = plainTexture({0, 255, 255, 255});
    wall->mesh(0).setMaterial(material);
    CHECK(studio.colorAt(0, 0) == nearLinear({0, strength, 0}));
}

TEST_CASE("an emissive surface shows in the dark") {
    Studio studio;
    addWall(studio, {.emissive = {1, 0.5f, 1}, .emissiveMap = Texture::create(quarters())});
    studio.scene->addChild(Light::createAmbient(glm::vec3(0)));

    CHECK(studio.colorAt(-1, 1) == red);
    CHECK(studio.colorAt(1, 1) == nearColor({0, 128, 0}));
}

TEST_CASE("a normal map leans right by red and up by green, with or without tangents, and mirrored") {
    Studio studio;
    ModelData data = square();
    if (GENERATE(false, true)) {
        // The tangents point the wrong way, as those of some exporters do.
        data.meshes[0].attributes = {Attribute::Position, Attribute::TexCoord0, Attribute::Tangent};
        for (int vertex = 4; vertex > 0; --vertex)
            data.meshes[0].vertices.insert(data.meshes[0].vertices.begin() + 5L * vertex, {-1, 0, 0});
    }
    const std::shared_ptr wall = studio.scene->addChild(Sprite3D::create(Model::create(data)));
    wall->mesh(0).setMaterial({.normalMap = plainTexture({128 + 76, 128 + 61, 209, 255})});
    const float side = GENERATE(1.0f, -1.0f);
    wall->setScale({side, 1, 1});
    const std::shared_ptr sun = studio.scene->addChild(Light::createDirectional({-side, 0, 0}));
    CHECK(studio.colorAt(0, 0) == nearLinear(76 / 127.0f));

    sun->lookAt({0, -1, 0});
    CHECK(studio.colorAt(0, 0) == nearLinear(61 / 127.0f));
    wall->editMaterials([](Material& material) { material.normalScale = {1, -1}; });
    CHECK(studio.colorAt(0, 0) == black);
}

TEST_CASE("fog grows with distance, over meshes and sprites of the world alone") {
    Studio studio;
    studio.scene->setFog(Fog{.color = {0, 0, 1}, .start = 8, .end = 16});
    const std::shared_ptr mesh = studio.addSquare({1, 0, 0}, {-1, 1, 0});
    const std::shared_ptr sprite = studio.scene->addChild(Sprite::create(plainTexture(red, {1, 1})));
    sprite->setPosition({1, 1, -4});
    studio.addFlat(Sprite::create(plainTexture(red, {32, 32})));
    CHECK(studio.colorAt(-1, 1) == nearColor({191, 0, 64}));
    CHECK(studio.colorAt(1, 1) == nearColor({64, 0, 191}));
    CHECK(studio.colorAt(-1.5f, -1.5f) == red);

    sprite->setBlendFunc(blend::additive);
    CHECK(studio.colorAt(1, 1) == nearColor({64, 0, 0}));
    sprite->setReceivesFog(false);
    mesh->editMaterials([](Material& material) { material.receivesFog = false; });
    CHECK(studio.colorAt(-1, 1) == red);
    CHECK(studio.colorAt(1, 1) == red);
}

TEST_CASE("each face of a sky shows upright in its direction, behind all else and wherever the camera is") {
    Studio studio;
    const std::size_t face = GENERATE(range(0U, 6U));
    const std::array<glm::vec3, 6> turns{{{0, -90, 0}, {0, 90, 0}, {90, 0, 0}, {-90, 0, 0}, {0, 0, 0}, {0, 180, 0}}};
    std::array<std::shared_ptr<const Texture>, 6> faces;
    faces.fill(plainTexture(black, {16, 16}));
    faces.at(face) = Texture::create(quarters());
    const std::shared_ptr sky = studio.scene->addChild(Skybox::create(Texture::createCube(faces)));
    Camera& camera = studio.scene->camera();
    camera.setLens({.fieldOfView = glm::radians(90.0f)});
    camera.setPosition({300, 0, 0});
    camera.setRotation3D(glm::radians(turns.at(face)));
    CHECK(studio.colorAt(-1, 1) == red);
    CHECK(studio.colorAt(1, 1) == green);
    CHECK(studio.colorAt(-1, -1) == blue);

    const std::shared_ptr far = studio.addSquare({1, 0, 1}, camera.toWorld({0, 0, -900}));
    far->setOrientation(camera.orientation());
    far->setScale(200);
    CHECK(studio.colorAt(0, 0) == Pixel(255, 0, 255, 255));
    sky->setOrientation(glm::angleAxis(glm::radians(90.0f), camera.orientation() * glm::vec3(0, 0, 1)));
    CHECK(studio.colorAt(-1, 1) == green);
}

TEST_CASE("a cube map of unequal faces is refused, and a missing face makes it a placeholder") {
    std::array<std::shared_ptr<const Texture>, 6> faces;
    faces.fill(plainTexture(red));
    faces[3] = Texture::create(quarters(), "down.png");
    CHECK(errorFrom([&] { (void)Texture::createCube(faces); }).what() ==
          containing("down.png: a cube map needs squares of one size"));

    faces[3] = Assets().texture("no_such_sky.png");
    CHECK(Texture::createCube(faces)->warning().has_value());
    CHECK_THROWS_AS(Skybox::create(plainTexture(red)), std::invalid_argument);
}

}  // namespace s3d::test
