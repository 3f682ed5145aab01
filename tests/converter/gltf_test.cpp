#include "support/arm_files.h"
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
        "buffers": [{"uri": "my%20keys.bin"}], "bufferViews": [{"buffer": 0}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 2},
                      {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": )" +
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
    CHECK(refusal("\"count\": 2},", "\"count\": 99},") == containing("do not lie in a buffer of 32"));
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

}  // namespace s3d::test
