#include <sprite3d/import/convert_model.h>

#include "support/arm_files.h"
#include "support/gltf_files.h"
#include "support/studio.h"
#include "support/workshop.h"

namespace s3d::test {
namespace {

/// Two nodes of one name, of which the second moves by a sampler with the times 0 and 2, from x = 0 to 4.
std::string saveAnimated(Scratch& scratch, const std::string& interpolation, const std::string& fault = "",
                         const std::string& by = "") {
    const bool spline = interpolation == "CUBICSPLINE";
    const std::vector<float> numbers =
        spline ? std::vector<float>{0, 2, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0}
               : std::vector<float>{0, 2, 0, 0, 0, 4, 0, 0};
    scratch.write("my keys.bin", std::as_bytes(std::span(numbers)));
    const std::string text = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "twin", "children": [1]}, {"name": "twin", "scale": [1, 1, -1]}],
        "buffers": [{"uri": "my%20keys.bin"}], "bufferViews": [{"buffer": 0, "byteLength": )" +
                             std::to_string(4 * numbers.size()) + R"(}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "SCALAR", "count": 2},
                      {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "type": "VEC3", "count": )" +
                             std::string(spline ? "6" : "2") + R"(}],
        "animations": [{"channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}],
                        "samplers": [{"input": 0, "output": 1, "interpolation": ")" +
                             interpolation + "\"}]}]}";
    return scratch.write("in.gltf", replaced(text, fault, by));
}

}  // namespace

TEST_CASE_METHOD(Workshop, "each interpolation of glTF is kept, on the right one of two namesakes") {
    const auto [interpolation, x] =
        GENERATE(table<std::string, float>({{"LINEAR", 2}, {"STEP", 0}, {"CUBICSPLINE", 4}}));

    const ModelData model = convert(saveAnimated(scratch, interpolation), GENERATE("out.c3b", "out.glb"));

    CHECK(positionOf(model, "twin", 1) == near({0, 0, 0}));
    CHECK(positionOf(model, "twin_2", 1) == near({x, 0, 0}, 0.01f));
    CHECK(positionOf(model, "twin_2", 2) == near({4, 0, 0}));
}

TEST_CASE_METHOD(Workshop, "a fault in glTF is reported with its line and cause") {
    const auto refusal = [this](const std::string& fault, const std::string& by) {
        return std::string(errorFrom([&] { (void)importModel(saveAnimated(scratch, "LINEAR", fault, by)); }).what());
    };

    CHECK(refusal("[1]}", "[0]}") == containing("in.gltf: line 2: node 0 has two parents"));
    CHECK(refusal("[1]}", "[7]}") == containing("no element 7 among the 2 nodes"));
    CHECK(refusal("\"count\": 2},", "\"count\": 99},") == containing("do not lie in a buffer view of 32 bytes"));
    CHECK(refusal("my%20keys", "gone") == containing("the buffer 'gone.bin' was not found"));
    CHECK(refusal("2.0", "1.0") == containing("glTF '1.0' is not read"));
}

TEST_CASE_METHOD(Workshop, "skin, clip and colour survive the way to glTF and back") {
    ModelData original = creature({.bones = 70, .verticesPerBone = 6});
    original.nodes[4].parent = noIndex;
    original.clips.push_back({.name = "still", .duration = 3});

    const ModelData model = convert(store("in.c3t", original), GENERATE("out.glb", "模型 out.gltf"));

    CHECK(poseDistance(original, model) < 1e-3f);
    CHECK(poseDistance(original, model, 0.7) < 2e-3f);
    CHECK(clipNames(model) == std::vector<std::string>{"sway", "still"});
    CHECK(model.clips[1].duration == 3);
    CHECK(model.materials.at(0).diffuse == near(original.materials[0].diffuse));
}

TEST_CASE_METHOD(Workshop, "a texture goes into a GLB, and comes out again the right way up") {
    Studio studio;
    scratch.write("in/my skin.png", encodePng(quarters()));
    convert(scratch.write("in/arm.c3t", replaced(armC3t(), "skin.png", "my skin.png")), "glb/arm.glb");
    convert(scratch.path("glb/arm.glb"), "gltf/arm.gltf");
    convert(scratch.path("gltf/arm.gltf"), "c3b/arm.c3b");

    for (const char* name : {"glb/arm.glb", "gltf/arm.gltf", "c3b/arm.c3b"}) {
        studio.scene->removeAllChildren();
        studio.scene->addChild(Sprite3D::create(Assets({.reader = importModel}).model(scratch.path(name))));
        CHECK(studio.colorAt(0.25f, 1.5f) == red);
    }
    CHECK(scratch.read("c3b/my skin.png") == scratch.read("in/my skin.png"));
}

TEST_CASE_METHOD(Workshop, "a glTF material is exact, as it is read and as it is written again") {
    const std::string input = scratch.write("in.glb", showroomGlb());

    const ModelData model = GENERATE(true, false) ? readModel(input) : convert(input, "out.glb");

    const MaterialData& leather = model.materials.at(0);
    const PhysicalProperties physical = leather.physical.value_or(PhysicalProperties());
    CHECK(leather.diffuse == near(glm::vec3(0.7354f)));
    CHECK(leather.emissive == leather.diffuse);
    CHECK(leather.emissiveStrength == 4);
    CHECK(leather.opacity == 0.75f);
    CHECK(leather.alphaCutoff == 0.25f);
    CHECK(physical == PhysicalProperties{.metallic = 0.25f, .clearcoat = 0.5f});
    CHECK(leather.texture(TextureUsage::Roughness) != nullptr);
    const TextureData* occlusion = leather.texture(TextureUsage::Occlusion);
    REQUIRE(occlusion != nullptr);
    CHECK(std::tuple(occlusion->uvSet, occlusion->strength, occlusion->uvRotation) == std::tuple(1U, 0.5f, 1.0f));
    CHECK(glm::vec4(occlusion->uvOffset, occlusion->uvScale) == glm::vec4(0.5f, 0, 2, 3));
    CHECK(std::tuple(occlusion->wrapU, occlusion->wrapV, occlusion->magFilter) ==
          std::tuple(Wrap::Mirror, Wrap::Clamp, SamplerFilter::Nearest));
    CHECK(model.materials.at(1).physical == PhysicalProperties{.roughness = 0.25f, .specularGlossiness = true});
    CHECK(textOf(model.warnings).empty());
}

TEST_CASE_METHOD(Workshop, "glTF to GLB keeps variants, cameras, lights, visibility, extras and the copyright") {
    const ModelData model = convert(scratch.write("in.glb", showroomGlb()), "out.glb");

    const NodePartData& part = model.nodes.at(0).parts.at(0);
    CHECK(model.materialVariants.at(part.variantMaterials.at(0).variant) == "gilt");
    CHECK(model.materials.at(part.variantMaterials[0].material).id == "gold");
    CHECK(model.cameras.at(model.nodes.at(1).camera).fieldOfView == 0.5f);
    const LightData& lamp = model.lights.at(model.nodes.at(2).light);
    CHECK(glm::vec3(lamp.intensity, lamp.range, lamp.outerAngle) == glm::vec3(40, 8, 0.5f));
    CHECK_FALSE(model.nodes[2].visible);
    CHECK(model.copyright == "Us");
    CHECK(model.extras + model.sceneExtras + model.nodes[0].extras + part.extras + model.materials[0].extras ==
          R"({"level":3}[1]{"price":9.5}"sole"{"soft":true})");
    CHECK(model.nodes[0].meshExtras == R"({"targetNames":["puff"],"lod":1})");
}

TEST_CASE_METHOD(Workshop, "glTF to c3b bakes the tint, keeps the glow, and names what it cannot hold") {
    const ModelData model = convert(scratch.write("in.glb", showroomGlb()), "out.c3b");

    const MaterialData& leather = model.materials.at(0);
    const std::string texture = scratch.read(leather.texture(TextureUsage::Diffuse)->file);
    CHECK(decodeImage(bytesOf(texture), "baked").pixels.at(0).r == 188);
    CHECK(leather.emissiveStrength == 1);
    for (const char* loss : {"cameras", "lights", "variants 'gilt'", "clear coat", "metal", "physical maps"})
        CHECK(messages == containing(loss));
}

TEST_CASE_METHOD(Workshop, "a program writes a model of its own in each format") {
    const ModelData made = square({1, 0, 0});
    const std::string path = scratch.path(GENERATE("own.c3b", "own.c3t", "own.glb", "own.obj"));

    CHECK(writeModel(made, path).files.back() == path);
    CHECK(poseDistance(made, readModel(path)) < 1e-5f);

    ModelData faulty = made;
    faulty.meshes[0].parts[0].indices[0] = 99;
    CHECK(errorFrom([&] { (void)writeModel(faulty, path); }).cause() == containing("the index 99"));
}

TEST_CASE_METHOD(Workshop, "a material that needs a tangent space gets one in glTF") {
    ModelData made = square();
    made.materials[0].physical = {.anisotropy = 0.5f};

    (void)writeModel(made, scratch.path("out.glb"));

    CHECK(readModel(scratch.path("out.glb")).meshes.at(0).offsetOf(Attribute::Tangent));
}

TEST_CASE_METHOD(Workshop, "separate maps of metal and roughness become one image in glTF") {
    ModelData made = square();
    made.materials[0].physical.emplace();
    for (const auto& [usage, level] :
         {std::pair(TextureUsage::Metallic, 10), std::pair(TextureUsage::Roughness, 200)}) {
        const auto bytes = encodePng(Image::filled({1, 1}, Pixel(level, level, level, 255)));
        made.materials[0].textures.push_back(
            {.file = "map.png", .usage = usage, .embedded = std::make_shared<const std::vector<std::byte>>(bytes)});
    }

    (void)writeModel(made, scratch.path("out.glb"));

    const TextureData map = readModel(scratch.path("out.glb")).materials.at(0).textures.at(0);
    CHECK(decodeImage(*map.embedded, "packed").pixels.at(0) == Pixel(255, 200, 10, 255));
}

}  // namespace s3d::test
