#include "support/gl_spy.h"
#include "support/studio.h"
#include "support/texture_files.h"

namespace s3d::test {
namespace {

std::shared_ptr<const Texture> textureOfFile(const std::string& file) {
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("wall.tex", file);
    return Assets({.files = files}).texture("wall.tex");
}

/// Two blocks a side: red above green, with a blue mipmap.
template <typename Block>
std::vector<std::string> stripedLevels(Block block) {
    return {repeated(block({1, 0, 0}), 2) + repeated(block({0, 1, 0}), 2), block({0, 0, 1})};
}

std::string opaqueAstc(glm::bvec3 color) {
    return astcBlock({color, 1});
}

bool canDraw(Studio& studio, const Texture& texture) {
    REQUIRE(texture.compressed() != nullptr);
    const Renderer& renderer = studio.director.renderer();
    // A GPU may lack some; Mesa's software has all.
    if (renderer.description() == containing("llvmpipe")) REQUIRE(renderer.supports(texture.compressed()->format));
    return renderer.supports(texture.compressed()->format);
}

}  // namespace

TEST_CASE("compressed textures stand upright, and use their own mipmaps") {
    Studio studio;
    const std::vector bc1 = stripedLevels(bc1Block);
    const std::array files{
        ktx1File(0x9274, {8, 8}, stripedLevels(etc2Block)), ktx2File(148, {8, 8}, stripedLevels(etc2Block)),
        ktx1File(0x93D4, {12, 12}, stripedLevels(opaqueAstc)), ktx2File(171, {16, 16}, stripedLevels(opaqueAstc)),
        ddsFile("DXT1", {8, 8}, 2, bc1[0] + bc1[1])};
    const std::shared_ptr texture = textureOfFile(files.at(GENERATE(range(0U, 5U))));
    if (!canDraw(studio, *texture)) return;
    const std::shared_ptr sprite = studio.addSquare();
    sprite->setTexture(texture);

    CHECK(studio.colorAt(0, 0.5f) == near(red, 3.5f));
    CHECK(studio.colorAt(0, -0.5f) == near(green, 3.5f));
    CHECK(studio.director.renderer().resources().textureBytes == texture->cpuBytes());
    sprite->setScale(0.1f);
    CHECK(studio.colorAt(0, 0) == near(blue, 3.5f));
}

TEST_CASE("the alpha of a compressed texture is straight, on meshes and on sprites") {
    Studio studio;
    const std::shared_ptr texture = textureOfFile(ktx2File(157, {4, 4}, {astcBlock({0.5f, 0, 0, 0.5f})}));
    if (!canDraw(studio, *texture)) return;
    SECTION("a mesh") {
        studio.addSquare()->mesh(0).setMaterial({.texture = texture, .alphaMode = AlphaMode::Blend});
    }
    SECTION("a sprite") {
        studio.scene->addChild(Sprite::create(texture));
    }
    CHECK(studio.colorAt(0, 0) == nearColor({64, 0, 0}));
}

TEST_CASE("where the driver lacks a format, a placeholder shows and one warning says why") {
    Studio studio;
    const GlSpy spy(studio.director, "astc");
    Renderer renderer({.getProcAddress = spy.loader()});
    const std::shared_ptr sprite = studio.addSquare();
    sprite->setTexture(Texture::placeholder({}));
    const Image placeholder = studio.picture(renderer);
    sprite->setTexture(textureOfFile(ktx2File(157, {4, 4}, {opaqueAstc({0, 1, 0})})));

    CHECK_FALSE(renderer.supports(BlockFormat::Astc));
    CHECK(countDifferentPixels(studio.picture(renderer), placeholder) == 0);
    const std::string warnings = textOf(renderer.takeWarnings());
    CHECK(warnings == containing("wall.tex: "));
    CHECK(warnings == containing("cannot draw ASTC textures"));
    (void)studio.picture(renderer);
    CHECK(renderer.takeWarnings().empty());
}

TEST_CASE("a DDS or KTX file may hold a sky") {
    Studio studio;
    const std::string faces = repeated(bc1Block({1, 0, 0}), 4) + bc1Block({0, 1, 0}) + bc1Block({0, 0, 1});
    const std::array files{ddsFile("DXT1", {4, 4}, 1, faces, true), ktx1File(0x83F0, {4, 4}, {faces}, 6),
                           ktx2File(131, {4, 4}, {faces}, 6)};
    const std::shared_ptr cube = textureOfFile(files.at(GENERATE(0U, 1U, 2U)));
    if (!canDraw(studio, *cube->faces()[0])) return;
    studio.scene->addChild(Skybox::create(cube));

    CHECK(studio.colorAt(0, 0) == green);
}

TEST_CASE("CPU and GPU bytes are reported") {
    Studio studio;
    const auto files = std::make_shared<MemoryFileSource>();
    const std::vector png = encodePng(quarters());
    files->add("a.png", png);
    Assets assets({.files = files});
    const std::shared_ptr sprite = studio.addSquare();
    sprite->setTexture(assets.texture("a.png"));
    CHECK(assets.cpuBytes() == png.size() + 1024);
    (void)studio.picture();

    CHECK(assets.cpuBytes() == png.size());
    CHECK(studio.director.renderer().resources().textureBytes == 1024 * 4 / 3);
    CHECK(studio.director.renderer().resources().meshBytes == 4 * 20 + 6 * 2);
    CHECK(Model::create(creature({.duration = 20}))->cpuBytes() >
          Model::create(creature())->cpuBytes() + std::size_t{540} * 12 * 52);
}

TEST_CASE("premultiplied blocks are not multiplied by their alpha again") {
    Studio studio;
    CompressedImage image = *textureOfFile(ktx2File(157, {4, 4}, {astcBlock({0.25f, 0, 0, 0.5f})}))->compressed();
    image.premultiplied = true;
    const std::shared_ptr texture = Texture::create(image);
    if (!canDraw(studio, *texture)) return;
    if (GENERATE(false, true)) {
        studio.addSquare()->mesh(0).setMaterial({.texture = texture, .alphaMode = AlphaMode::Blend});
    } else {
        studio.scene->addChild(Sprite::create(texture));
    }

    CHECK(studio.colorAt(0, 0) == nearColor({64, 0, 0}));
}

}  // namespace s3d::test
