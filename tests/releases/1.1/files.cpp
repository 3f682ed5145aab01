#include "sources.h"
#include "worm.h"

namespace release_1_1 {
namespace {

/// Compares attribute by attribute, since a reader may interleave them in another order.
void checkVertices(const MeshData& actual, const MeshData& expected) {
    REQUIRE(actual.vertices.size() == expected.vertices.size());
    for (const Attribute attribute : expected.attributes) {
        CAPTURE(attribute);
        const auto valuesIn = [attribute](const MeshData& mesh) {
            std::vector<float> values;
            for (const std::uint32_t vertex : mesh.parts.at(0).indices) {
                const std::size_t start = vertex * mesh.stride() + mesh.offsetOf(attribute).value();
                for (std::size_t i = 0; i < componentCount(attribute); ++i) values.push_back(mesh.vertices[start + i]);
            }
            return values;
        };
        CHECK_THAT(valuesIn(actual), Catch::Matchers::Approx(valuesIn(expected)).margin(1e-5f));
    }
}

void checkPhysical(PhysicalProperties actual, const PhysicalProperties& expected) {
    // Colours go through linear light, and so may change in their last bits.
    for (const auto color :
         {&PhysicalProperties::specularColor, &PhysicalProperties::sheenColor, &PhysicalProperties::attenuationColor}) {
        CHECK(isNear(actual.*color, expected.*color));
        actual.*color = expected.*color;
    }
    if (expected.specularGlossiness) actual.metallic = expected.metallic;  // That kind does not use it.
    CHECK(actual == expected);
}

void checkMaterial(const MaterialData& actual, const MaterialData& expected) {
    CAPTURE(expected.id);
    const auto settingsOf = [](const MaterialData& each) {
        return std::tuple(each.opacity, each.alphaCutoff, each.doubleSided, each.blended, each.unlit,
                          each.emissiveStrength, each.extras, each.textures.size());
    };
    const auto samplingOf = [](const TextureData& each) {
        return std::tuple(each.wrapU, each.wrapV, each.uvOffset, each.uvScale, each.uvRotation, each.uvSet,
                          each.magFilter, each.minFilter, each.strength);
    };
    CHECK((isNear(actual.diffuse, expected.diffuse) && isNear(actual.emissive, expected.emissive)));
    CHECK(settingsOf(actual) == settingsOf(expected));
    checkPhysical(actual.physical.value_or(PhysicalProperties{.ior = 0}),
                  expected.physical.value_or(PhysicalProperties()));
    for (const TextureData& texture : expected.textures) {
        CAPTURE(toString(texture.usage));
        REQUIRE(actual.texture(texture.usage) != nullptr);
        CHECK(samplingOf(*actual.texture(texture.usage)) == samplingOf(texture));
    }
}

void checkCamerasAndLights(const ModelData& actual, const ModelData& expected) {
    const auto lensOf = [](const CameraData& each) {
        return std::tuple(each.name, each.orthographic, each.fieldOfView, each.aspectRatio, each.halfSize,
                          each.nearPlane, each.farPlane, each.extras);
    };
    const auto beamOf = [](const LightData& each) {
        return std::tuple(each.name, each.type, glm::round(each.color * 255.0f), each.intensity, each.range,
                          each.innerAngle, each.outerAngle, each.extras);
    };
    for (const NodeData& source : expected.nodes) {
        CAPTURE(source.name);
        const NodeData node = named(actual.nodes, &NodeData::name, source.name);
        CHECK((node.visible == source.visible && node.extras == source.extras && node.meshExtras == source.meshExtras));
        if (source.camera != noIndex)
            CHECK(lensOf(actual.cameras.at(node.camera)) == lensOf(expected.cameras[source.camera]));
        if (source.light != noIndex)
            CHECK(beamOf(actual.lights.at(node.light)) == beamOf(expected.lights[source.light]));
    }
}

void checkStall(const std::string& path) {
    const std::shared_ptr model = Assets().model(path);
    const ModelData& data = model->data();
    const ModelData source = stall();
    for (const Warning& warning : model->warnings()) CHECK(warning.code == WarningCode::Unsupported);
    checkVertices(data.meshes.at(0), fullTriangle());
    for (const MaterialData& material : source.materials)
        checkMaterial(named(data.materials, &MaterialData::id, material.id), material);
    checkCamerasAndLights(data, source);
    CHECK(model->material(0).texture->image()->at(0, 0) == orange);

    const NodePartData part = named(data.nodes, &NodeData::name, "wares").parts.at(0);
    CHECK((data.materialVariants == source.materialVariants && part.variantMaterials.size() == 2));
    for (const VariantMaterial each : part.variantMaterials)
        CHECK(data.materials.at(each.material).id == (each.variant == 0 ? "gilt" : "veil"));
    CHECK((part.extras == R"({"of":"part"})" && data.clips.at(0).extras == source.clips[0].extras));
    CHECK(std::tie(data.copyright, data.extras, data.assetExtras, data.sceneExtras) ==
          std::tie(source.copyright, source.extras, source.assetExtras, source.sceneExtras));

    Sprite3D sprite(model);
    sprite.animator().play("hop", {.start = 1.75});
    CHECK(isNear(glm::vec3(sprite.jointTransform("wares")[3]), {0, 3, 0}));
}

}  // namespace

TEST_CASE("1.1: the skinned model that it wrote is read whole, in every format") {
    for (const char* file : {"worm.c3b", "worm.c3t", "worm.glb", "worm.gltf"}) checkWorm(file, 1e-3f);
    checkWorm("worm-quantized.glb", 3e-3f);
}

TEST_CASE("1.1: the file of clips alone that it wrote moves the model") {
    Assets assets;
    const std::shared_ptr model = assets.model(written("worm.c3b"));
    Sprite3D worm(model);
    worm.animator().play(model->bindClip(*assets.model(written("worm-clips.c3b")), "sway"), {.start = 0.1});
    CHECK(isNear(glm::vec3(worm.jointTransform("bone2")[3]), {-0.2576f, 0.4052f, 0.0422f}));
    CHECK(worm.morphWeight("shape0") == Approx(0.25));
}

TEST_CASE("1.1: the classic material and the attributes that it wrote are read whole") {
    const std::string file = GENERATE("sign.c3b", "sign.c3t", "sign.obj");
    CAPTURE(file);
    const std::shared_ptr model = Assets().model(written(file));
    const MaterialData& paint = model->data().materials.at(0);
    const MaterialData source = sign().materials[0];
    CHECK((isNear(model->boundingBox().min, {0, 2, 0}) && isNear(model->boundingBox().max, {1, 3, 0})));
    CHECK(std::tie(paint.id, paint.ambient, paint.emissive, paint.specular, paint.shininess) ==
          std::tie(source.id, source.ambient, source.emissive, source.specular, source.shininess));
    for (const TextureData& texture : source.textures) CHECK(paint.texture(texture.usage) != nullptr);
    CHECK((model->material(0).wrapU == Wrap::Clamp && model->material(0).alphaMode == AlphaMode::Blend));
    CHECK(glm::u8vec3(model->material(0).texture->image()->at(0, 0)) == glm::u8vec3(orange));

    MeshData mesh = fullTriangle();
    if (file == "sign.obj") {
        // OBJ has no nodes, no tangents and one UV set.
        mesh.attributes = {Attribute::Position, Attribute::Normal, Attribute::Color, Attribute::TexCoord0};
        mesh.vertices = {0, 2, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 2, 0, 0, 0, 1,
                         1, 0, 1, 1, 1, 0, 0, 3, 0, 0, 0, 1, 0, 1, 1, 1, 0, 1};
    }
    checkVertices(model->data().meshes.at(0), mesh);
}

TEST_CASE("1.1: the c3b that --stock wrote is read whole") {
    const std::shared_ptr model = Assets().model(written("sign-stock.c3b"), {.placement = Placement::Cocos});
    CHECK(model->warnings().empty());
    CHECK((isNear(model->boundingBox().min, {0, 2, 0}) && isNear(model->boundingBox().max, {1, 3, 0})));
    CHECK((model->data().meshes.at(0).stride() == 8 && model->material(0).alphaMode == AlphaMode::Blend));
}

TEST_CASE("1.1: the glTF scene that it wrote is read whole") {
    checkStall(written(GENERATE("stall.glb", "stall.gltf")));
}

TEST_CASE("1.1: the textures that it wrote open") {
    Assets assets;
    CHECK(isNear(glm::vec4(assets.texture(written("orange.jpg"))->image()->at(3, 3)), glm::vec4(orange), 5));
    for (const auto& [file, format] : {std::pair("orange.dds", BlockFormat::Bc1), {"orange.ktx", BlockFormat::Astc}}) {
        const std::shared_ptr texture = assets.texture(written(file));
        REQUIRE(texture->compressed() != nullptr);
        const CompressedImage& blocks = *texture->compressed();
        CHECK((blocks.valid() && blocks.format == format && blocks.size == glm::ivec2(4) && blocks.levels.size() == 3));
    }
}

TEST_CASE("1.1: writing and converting models") {
    const TemporaryFolder folder;
    const ConvertReport report = writeModel(stall(), folder.path("stall.glb"), ConvertOptions());
    checkStall(report.files.at(0));

    // Only the texture path leads to the copy's texture.
    std::filesystem::copy_file(written("sign.c3b"), folder.path("sign.c3b"));
    convertModel(folder.path("sign.c3b"), folder.path("stock.c3b"),
                 ConvertOptions{.stock = true, .texturePaths = {written("")}});
    const std::shared_ptr stock = Assets().model(folder.path("stock.c3b"));
    CHECK((stock->warnings().empty() && !stock->data().meshes.at(0).offsetOf(Attribute::Color)));
}

TEST_CASE("1.1: by the build record that it wrote, the converter replaces its own texture and no other") {
    const bool hasRecord = GENERATE(true, false);
    const TemporaryFolder folder;
    std::filesystem::copy(SPRITE3D_RELEASES_DIR "/1.1/project", folder.root, std::filesystem::copy_options::recursive);
    if (!hasRecord) std::filesystem::remove_all(folder.path("game/.s3d-convert"));
    const Pixel blue(0, 0, 255, 255);
    savePng(Image::filled({4, 4}, blue), folder.path("art/tile.png"));

    REQUIRE(runConverter({folder.path("art"), "--output-dir", folder.path("game")}) == 0);

    Assets assets;
    const std::shared_ptr tile = assets.model(folder.path("game/tile.c3b"));
    CHECK(assets.texture(folder.path("game/tile.png"))->image()->at(0, 0) == (hasRecord ? blue : orange));
    CHECK(tile->material(0).texture->image()->at(0, 0) == blue);
    CHECK(isNear(tile->boundingBox().max, {2, 2, 0}));  // The options file scales it.
}

}  // namespace release_1_1
