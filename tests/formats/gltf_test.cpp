#include "formats/gltf/draco_primitive.h"
#include "formats/gltf/meshopt_view.h"
#include "formats/image/webp.h"
#include "formats/text/base64.h"
#include "gltf_checks.h"

namespace s3d::test {
namespace {

using Indices = std::vector<std::uint32_t>;
using Floats = std::vector<float>;

std::string refusalOfGlb(std::string_view file) {
    return errorFrom([&] { (void)readGlb(file); }).what();
}

}  // namespace

TEST_CASE("glTF accessors are read as integers, normalised, strided, sparse and without a view") {
    const ModelData model =
        readGlb(GlbBuilder()
                    .add<std::int16_t>(3, {0, 0, 0, -300, 0, 0, 0, 7, 0})
                    .add<std::uint16_t>(2, {0, 0, 65535, 13107, 0, 0}, R"(,"normalized":true)")
                    .view<std::int8_t>({0, 0, 0, 9, -128, 0, 0, 9, 0, 0, 0, 9}, R"(,"byteStride":4)")
                    .accessor(R"("bufferView":2,"componentType":5120,"type":"VEC3","count":3,"normalized":true)")
                    .view<std::uint8_t>({1})
                    .view<float>({0.5f, 0.25f})
                    .accessor(R"("componentType":5126,"type":"VEC2","count":3,"sparse":{"count":1,
                "indices":{"bufferView":3,"componentType":5121},"values":{"bufferView":4}})")
                    .add<float>(3, {0, 0, 0, 0.2140411f, 1, 0, 0, 0, 0})
                    .fileWith(R"("attributes":{"TEXCOORD_1":3,"COLOR_0":4,"NORMAL":2,"TEXCOORD_0":1,"POSITION":0})"));

    CHECK(attributeAt<glm::vec3>(model, Attribute::Position, 1) == glm::vec3(-300, 0, 0));
    CHECK(attributeAt<glm::vec3>(model, Attribute::Normal, 1) == glm::vec3(-1, 0, 0));
    CHECK(attributeAt<glm::vec2>(model, Attribute::TexCoord0, 1) == glm::vec2(1, 0.2f));
    CHECK(attributeAt<glm::vec2>(model, Attribute::TexCoord1, 1) == glm::vec2(0.5f, 0.25f));
    CHECK(attributeAt<glm::vec2>(model, Attribute::TexCoord1, 2) == glm::vec2(0));
    CHECK(attributeAt<glm::vec3>(model, Attribute::Color, 1) == near({0.5f, 1, 0}));
    CHECK(attributeAt<glm::vec4>(model, Attribute::Color, 1).a == 1);
    CHECK(textOf(model.warnings).empty());
}

TEST_CASE("glTF strips and fans become triangles that all face one way") {
    const GlbBuilder four = GlbBuilder().add<float>(3, Floats(12));
    const auto indicesOf = [&](int mode) {
        return readGlb(four.fileWith(fmt::format(R"({},"mode":{})", plainPrimitive, mode))).meshes[0].parts[0].indices;
    };

    CHECK(indicesOf(5) == Indices{0, 1, 2, 1, 3, 2});
    CHECK(indicesOf(6) == Indices{1, 2, 0, 2, 3, 0});
}

TEST_CASE("a glTF skin needs no inverse binds, and keeps the four largest weights of all sets") {
    const ModelData model =
        readGlb(GlbBuilder::withTriangle()
                    .add<std::uint8_t>(4, {0, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0})
                    .add<std::uint8_t>(4, {40, 40, 40, 55, 255, 0, 0, 0, 0, 0, 0, 0}, R"(,"normalized":true)")
                    .add<std::uint8_t>(4, {4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0})
                    .add<std::uint8_t>(4, {80, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}, R"(,"normalized":true)")
                    .file(R"("scenes":[{"nodes":[0]}],"skins":[{"joints":[1,2,3,4,5]}],
                "nodes":[{"name":"body","mesh":0,"skin":0},{},{},{},{},{"name":"last"}],"meshes":[{"primitives":[
                {"attributes":{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2,"JOINTS_1":3,"WEIGHTS_1":4}}]}])"));

    const auto heaviestBoneOf = [&model](std::size_t vertex) {
        const auto index = static_cast<std::size_t>(attributeAt<glm::vec4>(model, Attribute::BlendIndex, vertex).x);
        return model.nodes[0].parts.at(0).bones.at(index);
    };
    CHECK(model.nodes[heaviestBoneOf(0).node].name == "last");
    CHECK(model.nodes[heaviestBoneOf(0).node].bone);
    CHECK(heaviestBoneOf(0).inverseBind == glm::mat4(1));
    CHECK(attributeAt<glm::vec3>(model, Attribute::BlendWeight, 0) == near(glm::vec3(80, 55, 40) / 215.0f));
    CHECK(model.nodes[heaviestBoneOf(2).node].name == "body");
    CHECK(textOf(model.warnings) == containing("more than four weights"));
}

TEST_CASE("glTF instances are child nodes that share one mesh") {
    const ModelData model = readGlb(GlbBuilder::withTriangle().fileWith(
        plainPrimitive, R"(,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0}}})"));

    REQUIRE(model.nodes.size() == 4);
    CHECK(model.meshes.size() == 1);
    CHECK(model.nodes[0].parts.empty());
    CHECK(model.nodes[3].parts.size() == 1);
    CHECK(glm::vec3(model.nodes[3].transform[3]) == glm::vec3(0, 1, 0));
}

TEST_CASE("one glTF scene is read, and the others are named or can be asked for") {
    const std::string file = GlbBuilder::withTriangle().file(R"("scene":1,"scenes":[{"nodes":[0]},{"nodes":[1]}],
        "nodes":[{"name":"day","mesh":0},{"name":"night","mesh":0}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}])");

    CHECK(readGlb(file).nodes.at(0).name == "night");
    CHECK(textOf(readGlb(file).warnings) == containing("only one scene of 2 is read"));
    CHECK(readGlb(file, {.scene = 0}).nodes.at(0).name == "day");
    CHECK(errorFrom([&] { (void)readGlb(file, {.scene = 2}); }).code() == ErrorCode::NotFound);
}

TEST_CASE("what the glTF reader does not understand is named") {
    const GlbBuilder triangle = GlbBuilder::withTriangle();
    const auto warningsOf = [&](std::string_view primitive, std::string_view node = "") {
        return textOf(readGlb(triangle.fileWith(primitive, node)).warnings);
    };

    CHECK(warningsOf(plainPrimitive, R"(,"extensions":{"ACME_wobble":{}})") == containing("'ACME_wobble' is not read"));
    CHECK(warningsOf(plainPrimitive, R"(,"extras":{"extensions":{"mine":{}}})").empty());
    CHECK(warningsOf(R"("attributes":{"POSITION":0},"mode":1)") == containing("the lines of 'thing' are left out"));
    CHECK(warningsOf(R"("attributes":{"POSITION":0,"COLOR_1":0})") == containing("'COLOR_1' is left out"));
    CHECK(refusalOfGlb(triangle.fileWith(plainPrimitive, "", R"(,"extensionsRequired":["ACME_wobble"])")) ==
          containing("it requires the extension 'ACME_wobble'"));
}

TEST_CASE("a fault in a GLB is reported at its byte") {
    const std::string file =
        GlbBuilder::withTriangle().add<float>(2, {0, 0}).fileWith(R"("attributes":{"POSITION":0,"TEXCOORD_0":1})");

    const Error error = errorFrom([&] { (void)readGlb(file); });

    CHECK(error.cause() == "'TEXCOORD_0': it has 1 elements, and POSITION has 3");
    CHECK(error.location().offset == file.find("1}}]}]"));
}

TEST_CASE("a small glTF file cannot ask for much memory") {
    const std::string file =
        GlbBuilder().accessor(R"("componentType":5126,"type":"VEC3","count":90000000)").fileWith(plainPrimitive);

    CHECK(refusalOfGlb(file) == containing("(Limits::expansion)"));
}

TEST_CASE("the buffers of a glTF model in memory come only from the files that it is given") {
    const std::string text = "\xEF\xBB\xBF{" + std::string(2000, ' ') +
                             R"("asset":{"version":"2.0"},"buffers":[{"uri":"my%20data.bin"}],
        "bufferViews":[{"buffer":0,"byteLength":36}],"nodes":[{"mesh":0}],
        "accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":3}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}]})";
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("art/my data.bin", std::vector<std::byte>(36));

    CHECK(readModel(bytesOf(text), "art/unnamed", {.files = files}).meshes.at(0).vertexCount() == 3);
    CHECK(refusalOfGlb(text) == containing("needs ReadOptions::files"));
}

TEST_CASE("compressed glTF gives the mesh that was compressed, or names the option that is missing") {
    const auto [file, built] = GENERATE(table<std::string_view, bool>(
        {{meshoptRectangle, detail::decodesMeshopt}, {dracoRectangle, detail::decodesDraco}}));
    if (!built) {
        CHECK(refusalOfGlb(file) == containing("a build without SPRITE3D_"));
        return;
    }
    const ModelData model = readGlb(file);

    const Indices& indices = model.meshes.at(0).parts.at(0).indices;
    REQUIRE(indices.size() == 6);
    const auto corner = [&](std::size_t i) {
        return glm::mat3(model.nodes[0].transform) * attributeAt<glm::vec3>(model, Attribute::Position, indices[i]);
    };
    for (const std::size_t i : {0U, 3U})
        CHECK(glm::cross(corner(i + 1) - corner(i), corner(i + 2) - corner(i)) == near({0, 0, 2}, 0.01f));
    CHECK(attributeAt<glm::vec3>(model, Attribute::Normal, 0) == near({0, 0, 1}, 0.01f));
}

TEST_CASE("a WebP image is decoded, or the option that is missing is named") {
    const std::vector bytes = detail::decodeBase64("UklGRiAAAABXRUJQVlA4TBMAAAAvAQAAEA8Q+z//D/yPChWI6H8AAA==");
    if constexpr (detail::decodesWebp) {
        CHECK(decodeImage(bytes, "two.webp").pixels == std::vector<Pixel>{{255, 0, 0, 255}, {0, 0, 255, 128}});
        CHECK(errorFrom([&] { (void)decodeImage(std::span(bytes).first(28), "cut"); }).code() == ErrorCode::Malformed);
    } else {
        CHECK(errorFrom([&] { (void)decodeImage(bytes, "two.webp"); }).cause() == containing("SPRITE3D_WEBP"));
    }
}

}  // namespace s3d::test
