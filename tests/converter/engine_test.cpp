#include "cli/cocos_look.h"
#include "passes/engine_faults.h"
#include "passes/mesh_edit.h"
#include "passes/parts.h"
#include "support/programs.h"
#include "support/studio.h"
#include "support/workshop.h"

namespace s3d::test {
namespace {

/// A square, and what the converter makes of it for cocos2d-x.
struct StockShop : Workshop {
    void paint(const Image& image) { material().textures = {{.file = "skin.png", .embedded = share(image)}}; }
    MaterialData& material() { return model.materials.at(0); }

    /// Through the passes alone, since no format that the tests can write holds every trait.
    const ModelData& fit() {
        draft = detail::makeDraft(model, {});
        detail::makeClassic(draft, {});
        detail::fitToCocos(draft, options.cocos, {});
        messages = textOf(draft.model.warnings);
        return draft.model;
    }

    const TextureData& diffuse() { return *draft.model.materials.at(0).texture(TextureUsage::Diffuse); }
    Image fittedImage() { return decodeImage(*diffuse().embedded, diffuse().file); }

    void scaleUvs(float factor) {
        detail::changeAttribute<glm::vec2>(model.meshes[0], Attribute::TexCoord0,
                                           [=](glm::vec2 uv) { return uv * factor; });
    }

    void colorVertices(const std::function<glm::vec4(glm::vec3)>& colorAt) {
        MeshData& mesh = model.meshes[0];
        detail::addAttributes(mesh, {Attribute::Color});
        for (std::size_t i = 0; i < mesh.vertexCount(); ++i) {
            detail::VertexWriter<glm::vec4>(mesh, Attribute::Color)
                .set(i, colorAt(detail::VertexView<glm::vec3>(mesh, Attribute::Position)[i]));
        }
    }

    static std::shared_ptr<const std::vector<std::byte>> share(const Image& image) {
        return std::make_shared<const std::vector<std::byte>>(encodePng(image));
    }

    ModelData model = square();
    detail::Draft draft;
};

Studio& show(Studio& studio, const std::shared_ptr<const Model>& model) {
    studio.scene->removeAllChildren();
    studio.scene->addChild(Sprite3D::create(model));
    return studio;
}

}  // namespace

TEST_CASE_METHOD(StockShop, "a channel gets a key at every frame while it changes, unless keys are to be reduced") {
    model.clips = {slide("square", {0, 0, 0}, {3, 0, 0})};
    model.clips[0].duration = 2;
    const std::string input = store("in.c3t", model);
    CHECK(runProgram("s3d-info", {input}).err == containing("QUALITY_HIGH"));

    const ClipData dense = convert(input).clips.at(0);
    CHECK(dense.tracks.at(0).translation.times.size() == 32);
    CHECK(dense.tracks.at(0).translation.values.at(10) == near({1, 0, 0}));
    CHECK(dense.tracks.at(0).rotation.times.size() == 1);
    CHECK(runProgram("s3d-info", {scratch.path("out.c3b"), "--strict"}).status == 0);

    options.keyError = 0.01f;
    CHECK(detail::hasDistantKeys(convert(input).clips.at(0)));
    CHECK(messages == containing("QUALITY_HIGH"));
}

TEST_CASE_METHOD(StockShop, "a texture that is no power of two is clamped, or resized if it repeats") {
    paint(Image::filled({12, 17}, red));
    fit();
    CHECK(diffuse().wrapU == Wrap::Clamp);
    CHECK(diffuse().wrapV == Wrap::Clamp);
    CHECK(diffuse().embedded == material().textures[0].embedded);

    scaleUvs(2);
    fit();
    CHECK(diffuse().wrapU == Wrap::Repeat);
    CHECK(fittedImage() == Image::filled({16, 16}, red));
}

TEST_CASE_METHOD(StockShop, "an opaque texture loses its alpha, and a cut-out keeps only all or none of it") {
    Image image = Image::filled({2, 1}, {200, 0, 0, 100});
    image.at(1, 0).a = 180;
    paint(image);
    fit();
    CHECK(fittedImage() == Image::filled({2, 1}, {200, 0, 0, 255}));

    material().alphaCutoff = 0.5f;
    const std::string mask = fit().materials[0].texture(TextureUsage::Transparency)->file;
    CHECK(mask == diffuse().file);
    CHECK(fittedImage().pixels == std::vector<Pixel>{{200, 0, 0, 0}, {200, 0, 0, 255}});
}

TEST_CASE_METHOD(StockShop, "a blended PNG, which cocos2d-x darkens, becomes a TGA that stands upright") {
    Studio studio;
    Image image = quarters();
    for (Pixel& pixel : image.pixels) pixel.a = 128;
    scratch.write("skin.png", encodePng(image));
    material().textures = {{.file = "skin.png"}, {.file = "skin.png", .usage = TextureUsage::Transparency}};
    const std::string input = store("in.c3t", model);
    const auto topLeftInCocos = [&](const std::string& path) {
        return show(studio, cli::asCocosDraws(Assets().model(path))).colorAt(-0.5f, 0.5f);
    };
    CHECK(runProgram("s3d-info", {input}).err == containing("darkens by its alpha the PNG 'skin.png'"));
    CHECK(topLeftInCocos(input) == nearColor({64, 0, 0}));

    CHECK(convert(input, "once/a.c3b").materials.at(0).textures.at(0).file == "skin.tga");
    convert(scratch.path("once/a.c3b"), "twice/a.c3b");

    CHECK(topLeftInCocos(scratch.path("once/a.c3b")) == nearColor({128, 0, 0}));
    CHECK(scratch.read("twice/skin.tga") == scratch.read("once/skin.tga"));
}

TEST_CASE_METHOD(StockShop, "a tint, a turn and a mirrored repeat are baked") {
    Studio studio;
    paint(quarters());
    TextureData& texture = material().textures[0];
    Pixel topLeft = red;
    SECTION("a tint") {
        material().physical.emplace();
        material().diffuse = {0.5f, 1, 1};
        topLeft = {128, 0, 0, 255};
    }
    SECTION("a turn") {
        texture.uvRotation = glm::radians(90.0f);
        topLeft = blue;
    }
    SECTION("a mirror") {
        texture.wrapU = Wrap::Mirror;
        texture.uvOffset.x = 1;
        topLeft = green;
    }

    show(studio, Assets().createModel(fit()));

    CHECK(studio.colorAt(-0.5f, 0.5f) == nearColor(topLeft));
    CHECK(diffuse().uvTransform() == TextureData().uvTransform());
    CHECK(diffuse().wrapU == Wrap::Repeat);
}

TEST_CASE_METHOD(StockShop, "vertex colours get a warning, or with --stock move into a texture") {
    Studio studio;
    if (GENERATE(false, true)) paint(quarters());
    const bool varies = GENERATE(false, true);
    colorVertices([varies](glm::vec3 at) { return glm::vec4(varies ? 0.7f + 0.1f * at.x : 0.6f, 0.8f, 1, 1); });
    show(studio, Assets().createModel(model));
    const std::array before{studio.colorAt(-0.5f, 0.6f), studio.colorAt(0.6f, -0.5f)};
    fit();
    CHECK(messages == containing("ignores the vertex colours of 'square'"));
    CHECK(messages == containing("shards"));

    options.cocos.stock = true;
    show(studio, Assets().createModel(fit()));

    CHECK(messages.empty());
    CHECK(draft.model.meshes.at(0).attributes ==
          std::vector{Attribute::Position, Attribute::Normal, Attribute::TexCoord0});
    CHECK(studio.colorAt(-0.5f, 0.6f) == near(before[0], 4));
    CHECK(studio.colorAt(0.6f, -0.5f) == near(before[1], 4));
}

TEST_CASE_METHOD(StockShop, "back faces get a warning, or with --stock are written out") {
    model = withMorphs(square(), 1);
    material().doubleSided = true;
    const std::size_t offsets = fit().meshes.at(0).morphOffsets.size();
    CHECK(messages == containing("--stock writes out the back faces"));

    options.cocos.stock = true;
    const MeshData mesh = fit().meshes.at(0);

    const std::vector<std::uint32_t>& indices = mesh.parts.at(0).indices;
    const detail::VertexView<glm::vec3> at(mesh, Attribute::Position);
    REQUIRE(indices.size() == 12);
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const glm::vec3 facing(0, 0, i < 6 ? -1 : 1);
        CHECK(glm::normalize(glm::cross(at[indices[i + 1]] - at[indices[i]], at[indices[i + 2]] - at[indices[i]])) ==
              near(facing));
        CHECK(detail::VertexView<glm::vec3>(mesh, Attribute::Normal)[indices[i]] == near(facing));
    }
    CHECK(mesh.morphOffsets.size() == 2 * offsets);
}

TEST_CASE_METHOD(StockShop, "as cocos2d-x draws it, keys jump, and opacity, vertex colours and masks do nothing") {
    Studio studio;
    scratch.write("skin.png", encodePng(Image::filled({4, 4}, green)));
    scratch.write("mask.png", encodePng(Image::filled({4, 4}, black)));
    material().opacity = 0.5f;
    material().textures = {{.file = "skin.png"}, {.file = "mask.png", .usage = TextureUsage::Transparency}};
    colorVertices([](glm::vec3 /*at*/) { return glm::vec4(1, 0, 0, 1); });
    model.clips = {slide("square", {0, 0, 0}, {3, 0, 0})};

    const std::shared_ptr shown = cli::asCocosDraws(Assets().model(store("in.c3t", model)));

    CHECK(show(studio, shown).colorAt(0, 0) == green);
    CHECK(positionOf(shown->data(), "square", 0.4) == near({0, 0, 0}));
    CHECK(positionOf(shown->data(), "square", 0.6) == near({3, 0, 0}));
}

}  // namespace s3d::test
