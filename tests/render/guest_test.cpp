#include <stb_image.h>

#include "support/gl_host.h"
#include "support/gl_spy.h"
#include "support/studio.h"

namespace s3d::test {
namespace {

/// A scene that takes every path of the renderer, and a host to draw it for.
struct Guest : Studio {
    Guest() {
        const auto picture = Texture::decode(encodePng(quarters()), "quarters.png");
        const auto sky = plainTexture({40, 60, 90, 255});
        scene->camera().setLens({});
        scene->camera().setPosition({0, 1, 4});
        scene->addChild(Skybox::create(Texture::createCube({sky, sky, sky, sky, sky, sky})));
        scene->addChild(Light::createAmbient(glm::vec3(0.5f)));
        scene->addChild(Light::createDirectional({1, -2, -1}))->setShadows(Shadows{.resolution = 128});
        scene->addChild(Sprite3D::create(primitives::plane({6, 6}, {.texture = picture})));
        scene->addChild(Sprite3D::create(Model::create(creature())))->animator().play("sway", {.start = 0.4});
        scene->addChild(Sprite3D::create(primitives::box(glm::vec3(1), {.wireframe = true})))->setPosition({-1, 1, 0});
        addSquare({1, 0, 1}, {1.5f, 1, 1})->setOpacity(0.5f);
        const auto window = addFlat(Sprite::create(picture));
        window->setClipsChildren(true);
        window->addChild(Sprite::create(picture))->setPosition(16, 16);
    }

    [[nodiscard]] RendererOptions options(bool restoresState = false) {
        return {.getProcAddress = [this](const char* name) { return director.getProcAddress(name); },
                .restoresState = restoresState};
    }
};

}  // namespace

TEST_CASE("a guest draws the same under dirty host state, and restores it on request") {
    Guest guest;
    const Image expected = guest.picture();
    GlHost host(guest.director, guest.api);
    const bool restores = GENERATE(false, true);
    host.dirty();
    const auto before = host.state();
    REQUIRE(host.gl.GetError() == GL_NO_ERROR);

    Renderer renderer(guest.options(restores));
    renderer.render(*guest.scene);
    CHECK((host.state() == before) == restores);
    CHECK(host.gl.GetError() == GL_NO_ERROR);
    CHECK(countDifferentPixels(host.picture(), expected) == 0);

    // Now that it has uploaded all, and may believe that it knows the state.
    host.dirty();
    const auto again = host.state();
    renderer.render(*guest.scene);
    CHECK(countDifferentPixels(guest.picture(renderer), expected) == 0);
    CHECK((host.state() == again) == restores);
    CHECK(countDifferentPixels(host.picture(), expected) == 0);
}

TEST_CASE("two renderers take turns in one context, and either may go first") {
    Guest guest;
    const Image expected = guest.picture();
    auto other = std::make_unique<Renderer>(guest.options());

    for (int turn = 0; turn < 2; ++turn) {
        CHECK(countDifferentPixels(guest.picture(*other), expected) == 0);
        CHECK(countDifferentPixels(guest.picture(), expected) == 0);
    }
    other.reset();
    CHECK(countDifferentPixels(guest.picture(), expected) == 0);
}

TEST_CASE("a renderer leaves no GL object, and holds no asset") {
    Guest guest;
    const GlSpy spy(guest.director);
    auto texture = Texture::createTarget({8, 8});
    const std::weak_ptr<Texture> watched = texture;

    for (int round = 0; round < 2; ++round) {
        {
            Renderer renderer({.getProcAddress = spy.loader()});
            (void)renderer.capture(*guest.scene, {.size = {32, 32}});
            renderer.renderToTexture(*guest.scene, *texture);
            renderer.prepareAsync(Sprite::create(texture));
            CHECK(GlSpy::liveObjects() > 10);
        }
        CHECK(GlSpy::liveObjects() == 0);
    }
    texture.reset();
    CHECK(watched.expired());
}

TEST_CASE("after a lost context, a new renderer draws the same, and the old one harms nothing") {
    Guest guest;
    auto lost = std::make_unique<Director>(DirectorOptions{.api = guest.api, .headless = true});
    auto old = std::make_unique<Renderer>(
        RendererOptions{.getProcAddress = [&](const char* name) { return lost->getProcAddress(name); }});
    const Image expected = guest.picture(*old);
    lost.reset();

    // Its objects have the same numbers as the old ones.
    CHECK(countDifferentPixels(guest.picture(), expected) == 0);
    old->abandon();
    CHECK_THROWS_AS(old->render(*guest.scene), std::logic_error);
    old.reset();
    CHECK(countDifferentPixels(guest.picture(), expected) == 0);
}

TEST_CASE("the settings of a host's stb do not reach the library's") {
    stbi_set_flip_vertically_on_load(1);
    const Image decoded = decodeImage(encodePng(quarters()), "quarters.png");
    stbi_set_flip_vertically_on_load(0);

    CHECK(decoded == quarters());
}

TEST_CASE("without clearing, the host's depth survives models in layers and other cameras") {
    Studio studio;
    GlHost host(studio.director, studio.api);
    const auto addModelTo = [&](Layer side, glm::vec3 color, float x) {
        const std::shared_ptr model = studio.scene->addLayer(side)->addChild(studio.addSquare(color, {x, 56, 0}));
        model->setScale(4);
        return model;
    };
    studio.addSquare({1, 0, 0})->setScale(0.5f);
    addModelTo(Layer::Back, {0, 1, 0}, 8);
    addModelTo(Layer::Front, {0, 1, 0}, 56)->editMaterials([](Material& material) {
        material.alphaMode = AlphaMode::Blend;
        material.blendFunc = blend::additive;
    });
    const std::shared_ptr map = studio.scene->addCamera(Camera::create(studio.scene->camera().lens()));
    map->setPosition(studio.scene->camera().position());
    map->setViewport({.size = {0.25f, 0.25f}});
    const auto pictureBehindWallAt = [&](float depth) {
        const std::array wall{0.0f, 0.0f, 1.0f, 1.0f};
        host.gl.DepthMask(GL_TRUE);
        host.gl.ClearBufferfv(GL_COLOR, 0, wall.data());
        host.gl.ClearBufferfv(GL_DEPTH, 0, &depth);
        // The second time shows that the first has left the depth as it was.
        for (int i = 0; i < 2; ++i) studio.director.renderer().render(*studio.scene, {.clear = false});
        return host.picture();
    };

    const Image hidden = pictureBehindWallAt(0);
    CHECK(hidden.at(32, 32) == blue);
    CHECK(hidden.at(8, 8) == green);
    CHECK(hidden.at(56, 8) == Pixel(0, 255, 255, 255));
    CHECK(hidden.at(8, 56) == red);
    CHECK(pictureBehindWallAt(1).at(32, 32) == red);
    CHECK(host.gl.GetError() == GL_NO_ERROR);
}

}  // namespace s3d::test
