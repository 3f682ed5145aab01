#include <set>

#include "support/gl_spy.h"
#include "support/studio.h"

// What other drivers than Mesa say, and the calls that would stall them.
namespace s3d::test {
namespace {

struct SpiedStudio : Studio {
    void drawInto(const Texture& target) { renderer.renderToTexture(*scene, target, {.samples = 1}); }

    GlSpy spy{director};
    Renderer renderer{{.getProcAddress = spy.loader()}};
    std::shared_ptr<Texture> mirror = Texture::createTarget({8, 8});
};

}  // namespace

TEST_CASE("DXT is found under the names that ANGLE and WebGL give it") {
    const Studio studio;
    const auto [extension, supported] = GENERATE(table<std::string, std::string>({
        {"GL_none", ""},
        {"GL_EXT_texture_compression_dxt1", "1"},
        {"GL_ANGLE_texture_compression_dxt3", "3"},
        {"GL_ANGLE_texture_compression_dxt5", "5"},
        {"GL_WEBGL_compressed_texture_s3tc", "135"},
    }));
    const GlSpy spy(studio.director, "_compress", extension);
    const Renderer renderer({.getProcAddress = spy.loader()});

    CHECK(std::string(renderer.supports(BlockFormat::Bc1) ? "1" : "") +
              (renderer.supports(BlockFormat::Bc2) ? "3" : "") + (renderer.supports(BlockFormat::Bc3) ? "5" : "") ==
          supported);
}

TEST_CASE("the line of a shader's fault is found in the logs of AMD, NVIDIA and ANGLE") {
    SpiedStudio studio;
    GlSpy::pretendShaderLog(GENERATE(
        as<std::string>(),
        "Fragment shader failed to compile with the following errors:\nERROR: 0:7: error(#143) Undeclared: oops\n"
        "ERROR: error(#273) 1 compilation errors.  No code generated",
        "0(2) : warning C7022: unrecognized profile\n0(7) : error C1008: undefined variable oops",
        "ERROR: 0:7: 'oops' : undeclared identifier"));
    studio.addSquare()->mesh(0).setMaterial({.shader = Shader::create("nonsense")});
    const Error error = errorFrom([&] { studio.drawInto(*studio.mirror); });

    CHECK(error.location().line == 7U);
    CHECK(error.cause() == containing("oops"));
}

TEST_CASE("a changed sprite batch is never mapped without being orphaned") {
    SpiedStudio studio;
    const std::shared_ptr batch = studio.addFlat(SpriteBatchNode::create(plainTexture(white)));
    const FrameLayout frame{.size = {4, 4}, .sourceSize = {4, 4}};
    for (int i = 0; i < 200; ++i) batch->add({.frame = frame});
    (void)studio.picture(studio.renderer);
    batch->set(100, {.frame = frame, .position = {32, 32}, .color = {1, 0, 0, 1}});

    CHECK(studio.picture(studio.renderer).at(32, 32) == red);
    CHECK(studio.renderer.stats().uploadedQuads == 64);
    CHECK(GlSpy::waitingMaps() == 0);
}

TEST_CASE("no instance texture is written twice within three frames, however many pictures a frame has") {
    SpiedStudio studio;
    studio.addSquare();
    const std::array targets{studio.mirror, Texture::createTarget({8, 8}), Texture::createTarget({8, 8})};
    for (int frame = 0; frame < 6; ++frame) {
        for (const std::shared_ptr<Texture>& target : targets) studio.drawInto(*target);
    }

    const std::span written = GlSpy::rewrittenTextures();
    REQUIRE(written.size() == 18);
    CHECK(std::set(written.begin(), written.begin() + 9).size() == 9);
    CHECK(std::ranges::equal(written.first(9), written.last(9)));
}

TEST_CASE("a driver without float targets draws without bloom, and says so") {
    Studio studio;
    studio.addSquare({1, 0, 0});
    studio.scene->setBloom(Bloom{});
    const GlSpy spy(studio.director, "_color_buffer_");
    Renderer renderer({.getProcAddress = spy.loader()});

    CHECK(studio.picture(renderer).at(32, 32) == red);
    // On the desktop, float targets are part of the core.
    CHECK(textOf(renderer.takeWarnings()).empty() == (studio.api == GraphicsApi::OpenGL33));
}

TEST_CASE("a steady frame with a mipmapped target asks for no errors") {
    SpiedStudio studio;
    studio.addSquare()->setTexture(studio.mirror);
    for (int frame = 0; frame < 4; ++frame) studio.drawInto(*studio.mirror);
    const std::size_t slowCalls = GlSpy::slowCalls();
    GlSpy::runOutOfMemoryAfter(0);

    CHECK_NOTHROW(studio.drawInto(*studio.mirror));
    CHECK(GlSpy::slowCalls() == slowCalls + 1);
}

TEST_CASE("a node that is about to fade in is prepared") {
    SpiedStudio studio;
    const std::shared_ptr group = studio.scene->addChild(Node::create());
    group->addChild(studio.addSquare())->setTexture(plainTexture(red));
    group->addChild(Sprite::create(plainTexture(green)))->setOpacity(0);
    group->setOpacity(0);
    studio.renderer.prepare(*studio.scene);
    group->setOpacity(0.5f);
    group->children()[1]->setOpacity(1);
    studio.drawInto(*studio.mirror);

    CHECK(studio.renderer.stats().drawCalls == 3);
    CHECK(studio.renderer.stats().uploads == 0);
    CHECK(studio.renderer.stats().compilations == 0);
}

}  // namespace s3d::test
