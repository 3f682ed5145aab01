#include "formats/model/byte_writer.h"
#include "support/studio.h"
#include "support/workshop.h"

namespace s3d::test {
namespace {

struct Encoding : Workshop {
    /// Converts a square with this picture into the folder "out", and returns the name that the texture gets.
    std::string encode(const Image& picture, const std::string& output = "out/model.c3b", bool blended = false) {
        ModelData model = square();
        model.materials[0].textures = {{.file = "skin.png", .wrapU = Wrap::Clamp, .wrapV = Wrap::Clamp}};
        if (blended) model.materials[0].textures.push_back({.file = "skin.png", .usage = TextureUsage::Transparency});
        scratch.write("in/skin.png", encodePng(picture));
        const std::string name = convert(store("in/model.c3t", model), output).materials.at(0).textures.at(0).file;
        loaded = Assets().model(scratch.path(output));
        texture = loaded->material(0).texture;
        return name;
    }

    std::shared_ptr<const Model> loaded;
    std::shared_ptr<const Texture> texture;
};

}  // namespace

TEST_CASE_METHOD(Encoding, "a cap shrinks a texture in its proportions, and keeps powers of two and brightness") {
    options.textures.mostSize = 12;
    Image stripes = Image::filled({32, 16}, black);
    for (std::size_t i = 0; i < stripes.pixels.size(); i += 2) stripes.pixels[i] = white;

    CHECK(encode(stripes) == "skin.png");
    CHECK(texture->size() == glm::ivec2(8, 4));
    CHECK(texture->image()->at(3, 2) == Pixel(188, 188, 188, 255));

    encode(Image::filled({30, 10}, red), "second/model.glb");
    CHECK(texture->size() == glm::ivec2(12, 4));
    encode(Image::filled({12, 5}, red), "third/model.obj");
    CHECK(scratch.read("third/skin.png") == scratch.read("in/skin.png"));
}

TEST_CASE_METHOD(Encoding, "a texture in each format is drawn as its source is, blended or not") {
    using enum detail::TextureFormat;
    std::vector<std::tuple<detail::TextureFormat, std::string, std::string>> formats{{Jpeg, "skin.jpg", "skin.tga"},
                                                                                     {Dds, "skin.dds", "skin.dds"}};
    if (SPRITE3D_HAS_WEBP != 0) formats.emplace_back(Webp, "skin.webp", "skin.tga");
    if (SPRITE3D_HAS_ASTC != 0) formats.emplace_back(Astc, "skin.ktx", "skin.ktx");
    const auto [format, opaqueName, blendedName] = GENERATE_COPY(from_range(formats));
    const bool blended = GENERATE(false, true);
    options.textures = {.format = format, .mostSize = 32, .astcBlock = {4, 4}};
    Image picture = Image::filled({64, 64}, white);
    for (int i = 0; i < 64 * 64; ++i)
        picture.at(i % 64, i / 64) = {glm::u8vec3(quarters().at(i % 64 / 4, i / 256)), blended ? 128 : 255};

    CHECK(encode(picture, "out/model.c3b", blended) == (blended ? blendedName : opaqueName));

    CHECK(texture->size() == glm::ivec2(32));
    if (format >= Dds) CHECK(texture->compressed()->levels.size() == 6);
    Studio studio;
    studio.scene->addChild(Sprite3D::create(loaded))->mesh(0).editMaterial([](Material& each) { each.unlit = true; });
    const float share = blended ? 128 : 255;
    CHECK(studio.colorAt(-0.5f, 0.5f) == near({share, 0, 0}, 6));
    CHECK(studio.colorAt(-0.5f, -0.5f) == near({0, 0, share}, 6));
}

TEST_CASE_METHOD(Encoding, "ASTC without mipmaps is written as ARM's own file") {
    options.textures = {.format = detail::TextureFormat::Astc, .mipmaps = false};
    if (SPRITE3D_HAS_ASTC == 0) {
        CHECK(errorFrom([&] { encode(quarters()); }).cause() == containing("SPRITE3D_ASTC"));
        return;
    }

    CHECK(encode(Image::filled({300, 7}, red)) == "skin.astc");
    CHECK(texture->size() == glm::ivec2(300, 7));
    CHECK(texture->compressed()->blockSize == glm::ivec2(6));
}

TEST_CASE_METHOD(Encoding, "plain pixels in a container reach glTF as a PNG") {
    detail::ByteWriter pvr{"PVR\3"};
    pvr.write(0U, std::array<char, 8>{'r', 'g', 'b', 'a', 8, 8, 8, 8}, 0U, 0U, 2U, 1U, 1U, 1U, 1U, 1U, 0U, red, blue);
    scratch.write("skin.pvr", pvr.bytes);
    ModelData model = square();
    model.materials[0].textures = {{.file = "skin.pvr"}};

    const TextureData written = convert(store("in.c3t", model), "out.glb").materials.at(0).textures.at(0);

    CHECK(decodeImage(*written.embedded, written.file).pixels == std::vector{red, blue});
}

TEST_CASE_METHOD(Encoding, "a texture format is refused or passed over where it does not fit") {
    options.textures = {.format = detail::TextureFormat::Jpeg};
    encode(Image::filled({4, 4}, {255, 0, 0, 100}), "out/model.glb", true);
    CHECK(texture->image()->at(0, 0).a == 100);
    CHECK(messages == containing("JPEG has no alpha: 'skin.png'"));

    options.textures = {.format = detail::TextureFormat::Dds, .mipmaps = false};
    CHECK(errorFrom([&] { encode(quarters(), "other/model.glb"); }).cause() == containing("glTF takes only"));
    encode(Image::filled({10, 6}, red));
    CHECK(texture->size() == glm::ivec2(8, 4));
    CHECK(texture->compressed()->levels.size() == 1);

    options.textures = {.mostSize = 4};
    convert(scratch.path("out/model.c3b"), "again/model.c3b");
    CHECK(messages == containing("'skin.dds' keeps its size and format"));

    options.cocos.stock = true;
    options.textures = {.format = detail::TextureFormat::Astc};
    CHECK(errorFrom([&] { encode(quarters()); }).cause() == containing("cocos2d-x cannot read"));
}

}  // namespace s3d::test
