#include "formats/gltf/gltf_writer.h"

#include "formats/gltf/meshopt_view.h"
#include "formats/image/webp.h"
#include "formats/model/validator.h"
#include "gltf_checks.h"

namespace s3d::test {
namespace {

ModelData throughGlb(ModelData model, detail::GltfPacking packing = detail::GltfPacking::None) {
    detail::validateModel(model, {});
    return readGlb(detail::writeGlb(model, packing));
}

std::shared_ptr<const std::vector<std::byte>> embeddedFile(std::string_view content) {
    return std::make_shared<const std::vector<std::byte>>(bytesOf(content).begin(), bytesOf(content).end());
}

}  // namespace

TEST_CASE("packed glTF keeps colours, tiled UVs, tiny offsets, mirrored tangents and images") {
    using enum Attribute;
    const auto packing = GENERATE(detail::GltfPacking::Quantized, detail::GltfPacking::Compressed);
    if (packing == detail::GltfPacking::Compressed && !detail::decodesMeshopt) return;
    ModelData source = square();
    source.meshes[0] = {.attributes = {Position, Normal, Color, Tangent, Binormal, TexCoord0, TexCoord1},
                        .parts = {{.indices = {0, 1, 2}}}};
    for (const glm::vec2 corner : {glm::vec2(1e-37f, 0), glm::vec2(1, 0), glm::vec2(0, 1)}) {
        source.meshes[0].vertices.insert(
            source.meshes[0].vertices.end(),
            {corner.x, corner.y, 0, 0, 0, 1, 0.1f, 0.5f, 1, 1, 1, 0, 0, 0, -1, 0, -2, 0, 3, 0});
    }
    source.materials[0].textures = {{.file = "a.png", .embedded = embeddedFile("\x89PNG")}};

    const ModelData model = throughGlb(source, packing);

    CHECK(attributeAt<glm::vec3>(model, Position, 0).x == 1e-37f);
    CHECK(attributeAt<glm::vec3>(model, Color, 0) == near({0.1f, 0.5f, 1}));
    CHECK(attributeAt<glm::vec3>(model, Binormal, 0) == near({0, -1, 0}, 0.02f));
    CHECK(attributeAt<glm::vec2>(model, TexCoord0, 0) == glm::vec2(-2, 0));
    CHECK(attributeAt<glm::vec2>(model, TexCoord1, 0) == glm::vec2(3, 0));
    CHECK(*model.materials.at(0).textures.at(0).embedded == *source.materials[0].textures[0].embedded);
}

TEST_CASE("a skin of more than 256 joints keeps its last joint in glTF") {
    ModelData source = creature({.bones = 1, .verticesPerBone = 6});
    source.clips.clear();
    for (std::uint32_t joint = 1; joint <= 256; ++joint) {
        source.nodes[1].parts[0].bones.push_back({.node = joint + 1});
        source.nodes.push_back({.name = std::to_string(joint)});
    }
    source.meshes[0].vertices[source.meshes[0].offsetOf(Attribute::BlendIndex).value_or(0)] = 256;

    const ModelData model = throughGlb(source);

    const auto slot = static_cast<std::size_t>(attributeAt<glm::vec4>(model, Attribute::BlendIndex, 0).x);
    CHECK(model.nodes.at(model.nodes.at(1).parts.at(0).bones.at(slot).node).name == "256");
}

TEST_CASE("glTF keeps a morph target that moves every vertex, beside one that moves none") {
    ModelData source = square();
    source.morphTargets = {{"idle", "square"}, {"lift", "square"}};
    for (std::uint32_t vertex = 0; vertex < 4; ++vertex)
        source.meshes[0].morphOffsets.push_back({vertex, 1, {0, 2, 0}});
    source.nodes[0].parts.push_back({.mesh = 1, .material = 0});
    source.meshes.push_back(square().meshes[0]);
    source.meshes[1].morphOffsets = {{0, 0, {1, 0, 0}}};

    const ModelData model = throughGlb(source);

    REQUIRE(model.meshes.at(0).morphOffsets.size() == 4);
    for (const MorphOffset& offset : model.meshes[0].morphOffsets)
        CHECK((model.morphTargets.at(offset.target).name == "lift" && offset.position == glm::vec3(0, 2, 0)));
}

TEST_CASE("glTF keeps each part of a texture's transform alone, and an extension that has only a colour or a map") {
    ModelData source = square();
    source.materials[0].physical = {.sheenColor = {1, 0, 0}};
    source.materials[0].textures = {{.file = "a.png", .uvOffset = {0.5f, 0}},
                                    {.file = "a.png", .usage = TextureUsage::Normal, .uvScale = {2, 2}},
                                    {.file = "a.png", .usage = TextureUsage::Clearcoat, .uvRotation = 1}};

    const MaterialData material = throughGlb(source).materials.at(0);

    CHECK(material.physical.value_or(PhysicalProperties()).sheenColor == near({1, 0, 0}));
    for (const TextureData& texture : source.materials[0].textures) {
        REQUIRE(material.texture(texture.usage) != nullptr);
        CHECK(material.texture(texture.usage)->uvTransform() == texture.uvTransform());
    }
}

TEST_CASE("a classic material whose glow is switched off has none in glTF") {
    ModelData source = square();
    source.materials[0].emissive = {1, 1, 0};
    source.materials[0].emissiveStrength = 0;

    CHECK(throughGlb(source).materials.at(0).emissive == glm::vec3(0));
}

TEST_CASE("an orthographic camera without a far plane gets the furthest, since glTF needs one") {
    ModelData source = square();
    source.cameras = {{.orthographic = true}};

    CHECK(throughGlb(source).cameras.at(0).farPlane > 3e38f);
}

TEST_CASE("a variant that is listed twice is written to glTF with its first material") {
    ModelData source = square();
    source.materials.push_back({.id = "gold"});
    source.materialVariants = {"gilt"};
    source.nodes[0].parts[0].variantMaterials = {{0, 1}, {0, 0}};

    const ModelData model = throughGlb(source);

    REQUIRE(model.nodes.at(0).parts.at(0).variantMaterials.size() == 1);
    CHECK(model.materials.at(model.nodes[0].parts[0].variantMaterials[0].material).id == "gold");
}

TEST_CASE("glTF with a WebP texture requires the extension for it") {
    ModelData source = square();
    source.materials[0].textures = {{.file = "a.webp"}};

    CHECK(detail::writeGltf(source, "a.bin").json == containing(R"("extensionsRequired":["EXT_texture_webp"])"));
    if constexpr (detail::decodesWebp) CHECK(throughGlb(source).materials.at(0).textures.at(0).file == "a.webp");
}

}  // namespace s3d::test
