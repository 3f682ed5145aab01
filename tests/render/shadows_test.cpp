#include "support/studio.h"

namespace s3d::test {
namespace {

/// A wall at z = 0 that fills the picture, and a sun that throws a shadow as far to the right as its caster is high.
struct Yard : Studio {
    Yard() {
        wall->setScale(50);
        sun->setShadows(Shadows{.distance = 12, .resolution = 512});
    }

    /// A square of one unit a side, out of view, whose shadow falls around a point of the picture.
    std::shared_ptr<Sprite3D> addCaster(glm::vec2 shadow, float height = 5, const ModelData& data = square()) {
        std::shared_ptr caster = scene->addChild(Sprite3D::create(Model::create(data)));
        caster->setPosition({shadow.x - height, shadow.y, height});
        caster->setScale(0.5f);
        return caster;
    }

    [[nodiscard]] static Near sunlit(float share = 1) { return nearLinear(share * std::sqrt(0.5f)); }

    std::shared_ptr<Sprite3D> wall = addSquare();
    std::shared_ptr<Light> sun = scene->addChild(Light::createDirectional({1, 0, -1}));
};

}  // namespace

TEST_CASE_METHOD(Yard, "a caster that is off screen, or far behind the camera, throws its shadow") {
    const std::shared_ptr caster = addCaster({1, 1}, GENERATE(5.0f, 500.0f));
    CHECK(colorAt(1, 1) == black);
    CHECK(colorAt(1, 0.25f) == sunlit());
    CHECK(colorAt(0.25f, 1) == sunlit());
    CHECK(stats().culled == 1);

    SECTION("unless the light has none") {
        sun->setShadows({});
    }
    SECTION("unless it casts none") {
        caster->editMaterials([](Material& material) { material.castsShadows = false; });
    }
    SECTION("unless the wall takes none") {
        wall->editMaterials([](Material& material) { material.receivesShadows = false; });
    }
    SECTION("unless the light does not reach it") {
        caster->setLightMask(0);
    }
    CHECK(colorAt(1, 1) == sunlit());
}

TEST_CASE_METHOD(Yard, "a shadow takes only the light that casts it") {
    addCaster({0, 0});
    scene->addChild(Light::createAmbient({1, 0, 0}));
    scene->addChild(Light::createDirectional({0, 0, -1}, {0, 1, 0}));

    CHECK(colorAt(0, 0) == nearColor({255, 255, 0}));
}

TEST_CASE_METHOD(Yard, "skinned copies throw the shadows of their poses, and are still drawn together") {
    ModelData data = square();
    data.meshes[0].attributes = {Attribute::Position, Attribute::TexCoord0, Attribute::BlendWeight,
                                 Attribute::BlendIndex};
    for (int vertex = 4; vertex > 0; --vertex)
        data.meshes[0].vertices.insert(data.meshes[0].vertices.begin() + 5L * vertex, {1, 0, 0, 0, 0, 0, 0, 0});
    data.nodes.push_back({.name = "bone", .bone = true});
    data.nodes[0].parts[0].bones = {{.node = 1}};
    data.clips = {slide("bone", {0, -2, 0}, {0, 2, 0})};
    const std::shared_ptr first = addCaster({-1, 0}, 5, data);
    first->animator().play(0);
    (void)picture();
    const std::size_t drawCalls = stats().drawCalls;
    const std::shared_ptr second = scene->addChild(Sprite3D::create(first->model()));
    second->setPosition(first->position() + glm::vec3(2, 0, 0));
    second->setScale(0.5f);
    second->animator().play(0, {.start = 1});

    CHECK(colorAt(-1, -1) == black);
    CHECK(colorAt(1, 1) == black);
    CHECK(colorAt(-1, 1) == sunlit());
    CHECK(stats().drawCalls == drawCalls);
}

TEST_CASE_METHOD(Yard, "light falls through the holes of a caster") {
    Image leaf = quarters();
    for (Pixel& pixel : leaf.pixels) pixel.a = pixel == red ? 0 : 255;
    const std::shared_ptr caster = addCaster({0, 0});
    caster->setScale(2);
    Material material{.texture = Texture::create(leaf), .alphaMode = GENERATE(AlphaMode::Test, AlphaMode::Blend)};
    if (GENERATE(false, true)) {
        material.texture = nullptr;
        material.shader =
            Shader::create("vec4 surfaceColor(Surface s) { return vec4(step(0.5, max(s.uv.x, s.uv.y))); }");
    }
    caster->mesh(0).setMaterial(material);

    CHECK(colorAt(-1, 1) == sunlit());
    CHECK(colorAt(1, 1) == black);
}

TEST_CASE_METHOD(Yard, "a fading model's shadow fades with it") {
    sun->setShadows(Shadows{.distance = 12, .resolution = 512, .softness = 1});
    addCaster({0, 0})->setOpacity(2 / 3.0f);

    CHECK(colorAt(0, 0) == sunlit(1 / 3.0f));
}

TEST_CASE_METHOD(Yard, "the edge of a shadow is as soft as asked") {
    addCaster({0, 0})->setScale({1, 9, 1});
    const auto penumbra = [this](int softness) {
        sun->setShadows(Shadows{.distance = 12, .cascades = 1, .resolution = 128, .softness = softness});
        const Image image = picture();
        int width = 0;
        for (int x = 0; x < 32; ++x) width += image.at(x, 32) != black && image.at(x, 32) != image.at(0, 32) ? 1 : 0;
        return width;
    };
    CHECK(penumbra(0) >= 1);
    CHECK(penumbra(2) >= 3 * penumbra(0));
}

TEST_CASE("no surface shades itself, at any angle of the light") {
    Studio studio;
    const bool isBall = GENERATE(true, false);
    studio.scene->addChild(Sprite3D::create(isBall ? primitives::sphere(2) : primitives::box({30, 0.1f, 30})));
    studio.scene->camera().setLens({});
    studio.scene->camera().setPosition({0, 2, 4});
    studio.scene->camera().lookAt({0, 0, 0});
    studio.scene->addChild(Light::createAmbient(glm::vec3(1), 0.2f));
    const std::shared_ptr sun = studio.scene->addChild(Light::createDirectional({0, -1, 0}));
    for (const float height : {0.1f, 0.4f, 1.0f, 30.0f}) {
        sun->lookAt({1, -height, -0.4f});
        sun->setShadows({});
        const Image without = studio.picture();
        for (const int softness : {0, 2, 4}) {
            CAPTURE(isBall, height, softness);
            sun->setShadows(Shadows{.resolution = 512, .softness = softness});
            CHECK(countDifferentPixels(studio.picture(), without, 2) == 0);
        }
    }
}

TEST_CASE_METHOD(Yard, "the edges of shadows stand still while the camera moves and turns") {
    // Coarse and slanted, so that a shift of the map by a part of a texel would show.
    sun->setShadows(Shadows{.distance = 14, .cascades = 1, .resolution = 96, .softness = 0});
    addCaster({0, 0})->setRotation(0.5f);
    const Image first = picture();
    const auto shadowOf = [](const Image& image, glm::ivec2 shift, bool turned) {
        Image middle = Image::filled({32, 32}, black);
        for (int i = 0; i < 32 * 32; ++i) {
            const glm::ivec2 at = glm::ivec2(i % 32, i / 32) + 16 + shift;
            middle.at(i % 32, i / 32) = turned ? image.at(63 - at.y, at.x) : image.at(at.x, at.y);
        }
        return middle;
    };
    REQUIRE(countDifferentPixels(shadowOf(first, {}, false), Image::filled({32, 32}, first.at(0, 0))) > 200);
    for (int step = 1; step < 8; ++step) {
        scene->camera().setPosition(glm::vec3(step, 0, 160 + 3 * step) / 16.0f);
        CHECK(countDifferentPixels(shadowOf(picture(), {-step, 0}, false), shadowOf(first, {}, false), 2) == 0);
    }
    scene->camera().setPosition({0, 0, 10});
    scene->camera().setRotation(glm::radians(90.0f));
    CHECK(countDifferentPixels(shadowOf(picture(), {}, true), shadowOf(first, {}, false), 2) == 0);
}

TEST_CASE("a long shadow runs unbroken through all cascades, and ends at their distance") {
    Studio studio;
    studio.scene->addChild(Sprite3D::create(primitives::plane({200, 200})));
    studio.scene->addChild(Sprite3D::create(primitives::plane({8, 200})))->setPosition({0, 30, 0});
    studio.scene->addChild(Light::createDirectional({0, -1, 0}))
        ->setShadows(Shadows{.distance = 20, .cascades = 4, .resolution = 256});
    studio.scene->camera().setLens({});
    studio.scene->camera().setPosition({0, 1, 0});
    studio.scene->setBackground({0, 0, 1, 1});
    const Image image = studio.picture();

    // A row shows the ground at a distance of 55 / (row - 31.5).
    for (int row = 35; row < 64; ++row) CHECK(image.at(32, row) == black);
    CHECK(image.at(32, 33) == white);
}

}  // namespace s3d::test
