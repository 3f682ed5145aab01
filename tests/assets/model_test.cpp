#include "assets/asset_access.h"
#include "support/studio.h"

namespace s3d::test {
namespace {

Material materialFor(MaterialData stored) {
    ModelData data = square();
    data.materials = {std::move(stored)};
    const std::shared_ptr<const Texture> first = plainTexture(red);
    const auto load = [&](const TextureData& texture) { return texture.file == "first" ? first : plainTexture(blue); };
    return Model::create(data, {.loadTexture = load})->material(0);
}

}  // namespace

TEST_CASE("a transparency map or an opacity between 0 and 1 blends, and all else is opaque") {
    const TextureData diffuse{.file = "first"};
    const TextureData sameFile{.file = "first", .usage = TextureUsage::Transparency};
    const TextureData otherFile{.file = "second", .usage = TextureUsage::Transparency};

    CHECK(materialFor({.opacity = 1, .textures = {diffuse}}).alphaMode == AlphaMode::Opaque);
    CHECK(materialFor({.opacity = 0}).alphaMode == AlphaMode::Opaque);
    CHECK(materialFor({.opacity = 0}).opacity == 1);
    CHECK(materialFor({.opacity = 0.5f}).alphaMode == AlphaMode::Blend);
    CHECK(materialFor({.textures = {diffuse, sameFile}}).alphaMode == AlphaMode::Blend);
    CHECK_FALSE(materialFor({.textures = {diffuse, sameFile}}).opacityMap);
    CHECK(materialFor({.textures = {diffuse, otherFile}}).opacityMap);
}

TEST_CASE("data made by a program goes through the readers' checks") {
    const auto refusal = [](const std::function<void(ModelData&)>& spoil) {
        ModelData data = creature();
        spoil(data);
        return errorFrom([&] { (void)Model::create(data); }).cause();
    };
    constexpr float infinity = std::numeric_limits<float>::infinity();

    CHECK(refusal([](ModelData& data) { data.meshes[0].parts[0].indices[0] = 9999; }) == containing("index 9999"));
    CHECK(refusal([](ModelData& data) { data.meshes[0].vertices.pop_back(); }) == containing("whole vertices"));
    CHECK(refusal([](ModelData& data) { data.meshes[0].vertices[0] = infinity; }) == containing("not finite"));
    CHECK(refusal([](ModelData& data) { data.nodes[1].parent = 1; }) == containing("does not come before"));
    CHECK(refusal([](ModelData& data) { data.nodes.back().parts[0].material = 1; }) == containing("material 1 of 1"));
    CHECK(refusal([](ModelData& data) { data.nodes.back().parts[0].bones[0].node = 99; }) == containing("node 99"));
    CHECK(refusal([](ModelData& data) { data.clips[0].tracks[0].scale.times.pop_back(); }) == containing("unequal"));
}

TEST_CASE("faults that exporters make are repaired with a warning") {
    ModelData data = creature();
    MeshData& mesh = data.meshes[0];
    mesh.vertices[mesh.offsetOf(Attribute::BlendIndex).value_or(0)] = -1;
    mesh.vertices[mesh.offsetOf(Attribute::Normal).value_or(0)] = std::numeric_limits<float>::quiet_NaN();
    std::swap(data.clips[0].tracks[0].scale.times[1], data.clips[0].tracks[0].scale.times[2]);

    const std::string warnings = textOf(Model::create(data)->warnings());

    CHECK(warnings == containing("name no bone"));
    CHECK(warnings == containing("not finite, and were reset"));
    CHECK(warnings == containing("out of order"));
}

TEST_CASE("a texture's pixels can be let go and had again") {
    const std::shared_ptr texture = Texture::decode(encodePng(quarters()), "a.png");
    const std::weak_ptr pixels = texture->image();

    detail::AssetAccess::releaseImage(*texture);

    CHECK(pixels.expired());
    CHECK(*texture->image() == quarters());
}

TEST_CASE("highlights and glow are those of the data, times their strengths") {
    const auto materialOf = [](MaterialData stored, Pixel bump = {}) {
        ModelData data = square();
        data.materials = {std::move(stored)};
        const auto load = [bump](const TextureData&) { return Texture::create(Image::filled({2, 2}, bump)); };
        return Model::create(data, {.loadTexture = load})->material(0);
    };
    const glm::vec3 grey(0.8f);
    CHECK(materialOf({.specular = grey, .shininess = 50}).specular == grey);
    CHECK(materialOf({.specular = grey, .shininess = 50, .shininessIsDefault = true}).specular == glm::vec3(0));
    CHECK(materialOf({.emissive = grey}).emissive == grey);
    CHECK(materialOf({.diffuse = grey, .emissive = grey}).emissive == grey);
    CHECK(materialOf({.emissive = grey, .emissiveStrength = 0}).emissive == glm::vec3(0));
    CHECK(materialOf({.textures = {{.file = "a", .usage = TextureUsage::Emissive}}}).emissive == glm::vec3(1));

    const MaterialData bumped{.textures = {{.file = "a", .usage = TextureUsage::Bump}}};
    CHECK(materialOf(bumped, {128, 128, 255, 255}).normalMap != nullptr);
    CHECK(materialOf(bumped, {200, 200, 200, 255}).normalMap == nullptr);
}

}  // namespace s3d::test
