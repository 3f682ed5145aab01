#include "support/studio.h"

namespace s3d::test {
namespace {

void makeGlass(Sprite3D& sprite) {
    sprite.editMaterials([](Material& material) {
        material.alphaMode = AlphaMode::Blend;
        material.opacity = 0.5f;
    });
}

}  // namespace

TEST_CASE("a texture stands upright, and replaces the material's colour") {
    Studio studio;
    studio.addSquare({0, 0, 0})->setTexture(Texture::create(quarters()));

    CHECK(studio.colorAt(-0.5f, 0.5f) == red);
    CHECK(studio.colorAt(0.5f, 0.5f) == green);
    CHECK(studio.colorAt(-0.5f, -0.5f) == blue);
    CHECK(studio.colorAt(1.5f, 0) == black);
}

TEST_CASE("material, vertex and node colours multiply") {
    Studio studio;
    ModelData data = square({1, 1, 0.5f});
    data.meshes[0].attributes = {Attribute::Position, Attribute::Color};
    data.meshes[0].vertices = {-1, -1, 0, 0.5f, 1, 1, 1, 1,  -1, 0, 0.5f, 1, 1, 1,
                               1,  1,  0, 0.5f, 1, 1, 1, -1, 1,  0, 0.5f, 1, 1, 1};
    studio.scene->addChild(Sprite3D::create(Model::create(data)))->setColor({1, 0.25f, 1});

    CHECK(studio.colorAt(0, 0) == nearColor({128, 64, 128}));
}

TEST_CASE("two materials wrap one texture each in their own way") {
    Studio studio;
    const std::shared_ptr texture = Texture::create(quarters());
    for (const Wrap wrap : {Wrap::Repeat, Wrap::Clamp}) {
        studio.addSquare(glm::vec3(1), {wrap == Wrap::Repeat ? -1 : 1, 0, 0})->editMaterials([&](Material& material) {
            material = {.texture = texture, .wrapU = wrap, .uvOffset = {1, 0}};
        });
    }

    CHECK(studio.colorAt(-1.5f, 0.5f) == red);
    CHECK(studio.colorAt(0.5f, 0.5f) == green);
}

TEST_CASE("a fine texture that is drawn small is smoothed by mipmaps") {
    Studio studio;
    Image stripes = Image::filled({256, 256}, black);
    for (std::size_t i = 0; i < stripes.pixels.size(); i += 4) stripes.pixels[i] = white;
    studio.addSquare()->setTexture(Texture::create(stripes));

    CHECK(studio.colorAt(0.3f, 0.3f) == nearColor(glm::vec3(64)));
}

TEST_CASE("a texture's alpha is ignored, cuts holes or blends, as the mode says") {
    Studio studio;
    studio.addSquare({0, 0, 1}, {0, 0, -1});
    const std::shared_ptr front = studio.addSquare();
    front->setTexture(plainTexture({255, 0, 0, 102}));
    CHECK(studio.colorAt(0, 0) == red);

    front->mesh(0).setAlphaMode(AlphaMode::Test);
    CHECK(studio.colorAt(0, 0) == blue);
    front->mesh(0).setAlphaMode(AlphaMode::Test, 0.3f);
    CHECK(studio.colorAt(0, 0) == red);
    front->mesh(0).setAlphaMode(AlphaMode::Blend);
    CHECK(studio.colorAt(0, 0) == nearColor({102, 0, 153}));
}

TEST_CASE("an opacity map gives its alpha, or else its brightness") {
    Studio studio;
    const std::shared_ptr map = plainTexture(GENERATE(Pixel(255, 255, 255, 51), Pixel(51, 51, 51, 255)));
    studio.addSquare()->mesh(0).setMaterial({.alphaMode = AlphaMode::Blend, .opacityMap = map});

    CHECK(studio.colorAt(0, 0) == nearColor(glm::vec3(51)));
}

TEST_CASE("blended meshes are drawn from back to front, and hidden by opaque ones") {
    Studio studio;
    makeGlass(*studio.addSquare({1, 0, 0}, {0, 0, 2}));
    makeGlass(*studio.addSquare({0, 1, 0}, {0, 0, 1}));
    makeGlass(*studio.addSquare({1, 1, 1}, {0, 0, -1}));
    studio.addSquare({0, 0, 1});

    CHECK(studio.colorAt(0, 0) == nearColor({128, 64, 64}));
}

TEST_CASE("a fading model does not show its inside") {
    Studio studio;
    ModelData data = square({1, 0, 0});
    data.nodes.insert(data.nodes.begin(), {.transform = translation({0, 0, -1}), .parts = {{}}});
    studio.scene->addChild(Sprite3D::create(Model::create(data)))->setOpacity(0.5f);

    CHECK(studio.colorAt(0, 0) == nearColor({128, 0, 0}));
}

TEST_CASE("back faces are culled, and a mirror does not make one") {
    Studio studio;
    const std::shared_ptr sprite = studio.addSquare();
    sprite->setScale({-1, 1, 1});
    CHECK(studio.colorAt(0, 0) == white);

    sprite->setRotation3D({0, glm::radians(180.0f), 0});
    CHECK(studio.colorAt(0, 0) == black);
    sprite->editMaterials([](Material& material) { material.culling = Culling::Off; });
    CHECK(studio.colorAt(0, 0) == white);
}

TEST_CASE("front faces can be culled instead") {
    Studio studio;
    const std::shared_ptr sprite = studio.addSquare();
    sprite->mesh(0).setMaterial({.culling = Culling::Front});
    CHECK(studio.colorAt(0, 0) == black);

    sprite->setRotation3D({0, glm::radians(180.0f), 0});
    CHECK(studio.colorAt(0, 0) == white);
}

TEST_CASE("a mesh has its own blend function") {
    Studio studio;
    studio.addSquare({1, 0.5f, 0});
    const std::shared_ptr front = studio.addSquare({}, {0, 0, 1});
    front->mesh(0).setMaterial({.color = {0, 0.25f, 1}, .alphaMode = AlphaMode::Blend, .blendFunc = blend::additive});
    CHECK(studio.colorAt(0, 0) == nearColor({255, 191, 255}));

    front->editMaterials([](Material& material) { material.blendFunc = blend::multiply; });
    CHECK(studio.colorAt(0, 0) == nearColor({0, 32, 0}));
}

TEST_CASE("a mesh writes and tests depth as its material says") {
    Studio studio;
    // A long slope, whose middle is behind the other square's, and whose top is in front of it.
    const std::shared_ptr slope = studio.addSquare({}, {0, -4, -3});
    slope->setRotation3D({glm::radians(45.0f), 0, 0});
    slope->setScale(10);
    makeGlass(*studio.addSquare({0, 0, 1}));
    Material material{.color = {1, 0, 0}};
    const auto colorWith = [&] {
        slope->mesh(0).setMaterial(material);
        return studio.colorAt(0, 0);
    };
    CHECK(colorWith() == red);
    material.writesDepth = false;
    CHECK(colorWith() == nearColor({128, 0, 128}));
    material = {.color = {1, 0, 0}, .alphaMode = AlphaMode::Blend, .opacity = 0.5f, .writesDepth = true};
    CHECK(colorWith() == nearColor({128, 0, 0}));

    studio.addSquare({0, 1, 0}, {0, 0, 8});
    CHECK(colorWith() == green);
    material.testsDepth = false;
    CHECK(colorWith() == nearColor({128, 128, 0}));
}

TEST_CASE("a wireframe shows the edges of posed triangles, for one instance alone") {
    Studio studio;
    ModelData data = square();
    data.clips = {slide("square", {1.03f, 0.03f, 0}, {1.03f, 0.03f, 0})};
    const std::shared_ptr model = Model::create(data);
    studio.scene->addChild(Sprite3D::create(model))->setPosition({-1.5f, 0, 0});
    const std::shared_ptr wires = studio.scene->addChild(Sprite3D::create(model));
    wires->mesh(0).setMaterial({.color = {0, 1, 0}, .wireframe = true});
    wires->animator().play(0);
    studio.scene->addChild(Light::createAmbient());

    CHECK(studio.colorAt(0.03f, 0.5f) == green);
    CHECK(studio.colorAt(1.03f, 0.03f) == green);
    CHECK(studio.colorAt(0.5f, 0.5f) == black);
    CHECK(studio.colorAt(-1.2f, 0.7f) == white);
}

TEST_CASE("a mirror within a model turns it inside out only for a skin, or as cocos2d-x draws it") {
    Studio studio;
    const auto colorWith = [&studio](const ModelData& data, Placement placement) {
        studio.scene->removeAllChildren();
        studio.scene->addChild(Sprite3D::create(Model::create(data, {.placement = placement})));
        return studio.colorAt(0, 0);
    };
    ModelData data = square();
    data.placed = false;
    data.nodes[0].transform[0][0] = -1;
    CHECK(colorWith(data, Placement::Modelled) == white);
    CHECK(colorWith(data, Placement::Cocos) == black);

    // A triangle that is stored clockwise, for a bone that mirrors it.
    data.meshes[0].attributes = {Attribute::Position, Attribute::BlendWeight, Attribute::BlendIndex};
    data.meshes[0].vertices = {-1, -1, 0, 1, 0, 0, 0,  0, 0, 0, 0, 0, 1, 0, 1, 0, 0,
                               0,  0,  0, 0, 0, 1, -1, 0, 1, 0, 0, 0, 0, 0, 0, 0};
    data.meshes[0].parts[0].indices = {0, 1, 2};
    data.nodes.push_back({.name = "bone", .transform = data.nodes[0].transform, .bone = true});
    data.nodes[0].parts[0].bones = {{.node = 1}};
    CHECK(colorWith(data, Placement::Modelled) == white);
}

TEST_CASE("light adds up linearly, by the angle at which it falls") {
    Studio studio;
    const std::shared_ptr sprite = studio.addSquare();
    sprite->setScale({GENERATE(1, -1), 1, 1});
    const std::shared_ptr sun =
        studio.scene->addChild(Light::createDirectional({0, -std::tan(glm::radians(60.0f)), -1}));
    CHECK(studio.colorAt(0, 0) == nearColor(glm::vec3(188)));  // A half, in sRGB.

    studio.scene->addChild(Light::createAmbient({1, 0, 0}, 0.5f));
    CHECK(studio.colorAt(0, 0) == nearColor({255, 188, 188}));
    sun->setMask(2);
    sprite->setLightMask(1);
    CHECK(studio.colorAt(0, 0) == nearColor({188, 0, 0}));
    sprite->editMaterials([](Material& material) { material.unlit = true; });
    CHECK(studio.colorAt(0, 0) == white);
}

TEST_CASE("normals turn with the bones") {
    Studio studio;
    ModelData data = creature({.bones = 1, .verticesPerBone = 64});
    data.materials[0].diffuse = glm::vec3(1);
    data.clips[0].tracks = {
        {.node = "bone0", .rotation = {.times = {0}, .values = {glm::angleAxis(2.0f, glm::vec3(0, 1, 0))}}}};
    const std::shared_ptr tube = studio.scene->addChild(Sprite3D::create(Model::create(data)));
    tube->setScale(20);
    tube->setPosition({0, -2, 0});
    tube->animator().play(0);
    studio.scene->addChild(Light::createDirectional({0, 0, -1}));

    CHECK(studio.colorAt(0, 0) == nearColor(glm::vec3(255)));
    CHECK(studio.colorAt(1.4f, 0).r < 200);
}

TEST_CASE("copies in one draw call each show their own glow and UV offset") {
    Studio studio;
    studio.scene->addChild(Light::createAmbient());
    const std::shared_ptr model = Model::create(square());
    const std::shared_ptr texture = Texture::create(quarters());
    const auto add = [&](float x, glm::vec2 offset, glm::vec3 glow) {
        const std::shared_ptr sprite = studio.scene->addChild(Sprite3D::create(model));
        sprite->setPosition({x, 0, 0});
        sprite->mesh(0).setMaterial({.texture = texture, .emissive = glow, .uvOffset = offset, .uvScale = {0, 0}});
    };
    add(-1, {0.25f, 0.25f}, {0, 0, 1});
    add(1, {0.75f, 0.25f}, {0, 0, 0});

    CHECK(studio.colorAt(-1, 0) == nearColor({255, 0, 255}));
    CHECK(studio.colorAt(1, 0) == green);
    CHECK(studio.stats().drawCalls == 1);
}

}  // namespace s3d::test
