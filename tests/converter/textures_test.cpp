#include "core/path.h"
#include "support/arm_files.h"
#include "support/studio.h"
#include "support/workshop.h"

namespace s3d::test {
namespace {

using Names = std::vector<std::string>;

struct Painter : Workshop {
    /// Converts "in/model.c3t", a square with this material, into the folder "out".
    Material convertWith(MaterialData material) {
        ModelData model = square();
        material.id = "paint";
        model.materials = {std::move(material)};
        convert(store("in/model.c3t", model), "out/model.c3b");
        return Assets().model(scratch.path("out/model.c3b"))->material(0);
    }
};

}  // namespace

TEST_CASE_METHOD(Painter, "a plain colour becomes a small texture, with its opacity") {
    const Material opaque = convertWith({.diffuse = {1, 0.2f, 0}});
    const Material glass = convertWith({.diffuse = {0, 0, 1}, .opacity = 0.4f});

    CHECK(opaque.texture->image()->at(0, 0) == Pixel(255, 51, 0, 255));
    CHECK(opaque.alphaMode == AlphaMode::Opaque);
    CHECK(glass.texture->image()->at(0, 0) == Pixel(0, 0, 255, 102));
    CHECK(glass.alphaMode == AlphaMode::Blend);
    CHECK(glass.opacity == 1);
}

TEST_CASE_METHOD(Painter, "a transparency map goes into the diffuse texture's alpha") {
    scratch.write("in/leaf.png", encodePng(quarters()));
    scratch.write("in/mask.png", encodePng(Image::filled({2, 2}, {51, 51, 51, 255})));

    const Material leaf =
        convertWith({.textures = {{.file = "leaf.png"}, {.file = "mask.png", .usage = TextureUsage::Transparency}}});

    // As a TGA, it is stored upside down.
    CHECK(leaf.texture->image()->at(0, 15) == Pixel(255, 0, 0, 51));
    CHECK(leaf.alphaMode == AlphaMode::Blend);
    CHECK_FALSE(leaf.opacityMap);
}

TEST_CASE_METHOD(Painter, "a texture is copied beside the output, wherever the model says that it is") {
    scratch.write("in/maps/skin.png", encodePng(quarters()));

    const Material material = convertWith(
        {.textures = {{.file = GENERATE("maps\\SKIN.png", "C:\\art\\maps\\skin.png", "../in/maps/skin.png")}}});

    // Where the file system ignores case, the copy keeps the model's spelling.
    CHECK(std::filesystem::equivalent(detail::toNativePath(material.texture->name()),
                                      detail::toNativePath(scratch.path("out/skin.png"))));
    CHECK(scratch.read("out/skin.png") == scratch.read("in/maps/skin.png"));
}

TEST_CASE_METHOD(Painter, "a different file of a texture's name is left alone") {
    scratch.write("in/skin.png", encodePng(quarters()));
    scratch.write("out/skin.png", "another model's");

    for (int run = 0; run < 2; ++run)
        CHECK(*convertWith({.textures = {{.file = "skin.png"}}}).texture->image() == quarters());

    CHECK(scratch.read("out/skin.png") == "another model's");
    CHECK(scratch.files().size() == 5);
}

TEST_CASE_METHOD(Painter, "a name inside a model cannot place output elsewhere, nor copy what is no image") {
    scratch.write("secret.txt", "not for the output");
    scratch.write("far.sh", encodePng(quarters()));

    convertWith({.textures = {{.file = "../far.sh"}, {.file = "../secret.txt", .usage = TextureUsage::Normal}}});

    CHECK(scratch.files() == Names{"far.sh", "in/model.c3t", "out/far.png", "out/model.c3b", "secret.txt"});
    CHECK(messages == containing("'../secret.txt' is not copied"));
}

TEST_CASE_METHOD(Workshop, "a TGA texture looks the same after conversion, whether or not it was found") {
    using namespace std::string_literals;
    Studio studio;
    const std::string tga = "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\2\0\x18\x20\0\0\xFF\xFF\0\0"s;  // Red above blue.
    const auto topColorOf = [&](std::string_view name) {
        studio.scene->removeAllChildren();
        studio.scene->addChild(Sprite3D::create(Assets().model(scratch.path(name))));
        return studio.colorAt(0.5f, 1.5f).r > 128 ? red : blue;
    };
    const std::string arm = scratch.write("in/arm.c3t", replaced(armC3t(), "skin.png", "skin.tga"));
    convert(arm, "missing/arm.c3b");
    scratch.write("missing/skin.tga", tga);
    scratch.write("in/skin.tga", tga);
    convert(arm, "found/arm.c3b");

    CHECK(topColorOf("in/arm.c3t") == blue);
    CHECK(topColorOf("missing/arm.c3b") == blue);
    CHECK(topColorOf("found/arm.c3b") == blue);
    CHECK(messages == containing("Turned into PNG: 'skin.tga'"));
}

}  // namespace s3d::test
