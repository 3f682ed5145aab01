#include "support/arm_files.h"
#include "support/fbx_files.h"
#include "support/workshop.h"

namespace s3d::test {
namespace {

ModelData morphedCreature() {
    ModelData data = withMorphs(creature(), 4);
    data.morphTargets[1].weight = 0.5f;
    data.morphTargets.push_back({"idle", "body"});
    return data;
}

glm::vec3 sumOfNormalOffsets(const ModelData& model) {
    glm::vec3 sum(0);
    for (const MeshData& mesh : model.meshes) {
        for (const MeshPartData& part : mesh.parts) {
            for (const MorphOffset& offset : mesh.morphOffsets)
                sum += offset.normal * static_cast<float>(std::ranges::count(part.indices, offset.vertex));
        }
    }
    return sum;
}

}  // namespace

TEST_CASE_METHOD(Workshop, "morph targets stay right when a mesh is split, reordered and written", "[morph]") {
    const ModelData original = morphedCreature();
    options.cocos = {.mostVertices = 90, .mostBones = 4};

    const ModelData model = convert(store("in.c3t", original), GENERATE("out.c3b", "out.c3t", "out.glb", "out.gltf"));

    REQUIRE(model.morphTargets.size() == 5);
    CHECK(model.morphTargets[1].name == "shape1");
    CHECK(model.morphTargets[1].mesh == "body");
    CHECK(poseDistance(original, model) < 1e-4f);
    CHECK(poseDistance(original, model, 1.5) < 3e-3f);
    CHECK(poseDistance(creature(), model, 1.5) > 0.05f);
    CHECK(sumOfNormalOffsets(model) == near(sumOfNormalOffsets(original)));
    CHECK((messages == containing("stock cocos2d-x draws the base mesh")) == (model.format != ModelFormat::Gltf));
}

TEST_CASE_METHOD(Workshop, "morph targets follow a scale, a mirror, a cut and the pose of an OBJ", "[morph]") {
    ModelData original = withMorphs(square(), 2);
    original.nodes[0].transform[0][0] = -1;
    original.clips = {{.name = "open", .duration = 2, .morphTracks = {{"shape1", "", {{0, 2}, {0, 4}}}}}};
    const std::string input = store("in.c3t", original);
    const AABB expected = drawnBox(original, 1.5);
    options.scale = 10;
    options.cuts = {{"late", "", 30, 60}};
    options.poseClip = "late";
    options.poseTime = 0.5;

    for (const AABB& box : {drawnBox(convert(input), 0.5), drawnBox(convert(input, "out.obj"))}) {
        CHECK(box.min == near(expected.min * 10.0f));
        CHECK(box.max == near(expected.max * 10.0f));
    }
}

TEST_CASE_METHOD(Workshop, "vertices that only a morph target tells apart are not welded", "[morph]") {
    const ModelData lips{.meshes = {{.attributes = {Attribute::Position},
                                     .vertices = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, -1, 0},
                                     .parts = {{"lips", {0, 1, 2, 3, 4, 1}}},
                                     .morphOffsets = {{3, 0, {0, 0, 1}}}}},
                         .materials = {{.id = "skin"}},
                         .nodes = {{.name = "mouth", .parts = {{.material = 0}}}},
                         .morphTargets = {{"open", "mouth", 1}}};
    options.averageNormals = GENERATE(false, true);

    CHECK(poseDistance(lips, convert(store("in.c3t", lips))) == 0);
}

TEST_CASE_METHOD(Workshop, "morph weights travel in a file of clips alone, and with added clips", "[morph]") {
    const std::string input = store("in.c3t", morphedCreature());
    options.animationOnly = true;
    CHECK(convert(input, "clips.c3b").clips.at(0).morphTracks.size() == 1);

    options = {.addedClips = {{.file = scratch.path("clips.c3b"), .clip = "", .name = "added"}},
               .keptClips = {"added"}};
    CHECK(poseDistance(morphedCreature(), convert(input), 1.5) < 3e-3f);
}

TEST_CASE_METHOD(Workshop, "an FBX blend shape keeps its name, rest weight, curve and in-between shape", "[morph]") {
    FbxFile fbx;
    const int node = fbx.addNode("face", 0, FbxFile::vector("GeometricScaling", {1, 1, 2}), "Mesh");
    const int channel =
        fbx.addBlendShape(fbx.addTriangle(node), "faces.grin", 25, 1, {{50, {2, 0, 1}}, {100, {0, 0, 4}}});
    fbx.addCurve(fbx.addTake("talk", 0, 60), channel, "DeformPercent", 0, {{0, 0}, {60, 100}});

    const ModelData model = convert(scratch.write("in.fbx", fbx.text()));

    REQUIRE(model.morphTargets.size() == 2);
    CHECK(model.morphTargets[0].name == "grin");
    CHECK(model.morphTargets[1].name == "grin@50");
    CHECK(drawnBox(model).max == near({2, 1, 1}));
    CHECK(drawnBox(model, 1).max == near({3, 1, 2}));
    CHECK(drawnBox(model, 1.5).max == near({2, 1, 5}));
    CHECK(drawnBox(model, 2).max == near({1, 1, 8}));
}

TEST_CASE_METHOD(Workshop, "a fault in the morph section is reported with its place and cause", "[morph]") {
    ModelData data = square();
    data.morphTargets = {{"lift", "square"}};
    data.meshes[0].morphOffsets = {{1, 0, {0, 1, 0}}, {3, 0, {0, 2, 0}}};
    store("good.c3t", data);
    const auto read = [this](const std::string& fault, const std::string& by) {
        return readModel(bytesOf(replaced(scratch.read("good.c3t"), fault, by)), "in.c3t");
    };
    const auto refusal = [&](const std::string& fault, const std::string& by) {
        const Error error = errorFrom([&] { read(fault, by); });
        CHECK(error.location().line);
        return error.cause();
    };

    CHECK(refusal("1,3]", "1,9]") == containing("moves vertex 9, but there are 4 vertices"));
    CHECK(refusal("1,3]", "1,1]") == containing("moves vertex 1 twice"));
    CHECK(refusal("1,3]", "1]") == containing("1 vertices has 6 floats"));
    CHECK(refusal("0,2,0]", "0,NaN,0]") == containing("not finite"));
    CHECK(refusal("\"target\": 0", "\"target\": 1") == containing("there are 1 targets"));
    CHECK(refusal("\"mesh\": 0", "\"mesh\": 1") == containing("is for mesh 1"));
    const ModelData later = read("\"version\": 1", "\"version\": 2");
    CHECK(later.morphTargets.empty());
    CHECK(textOf(later.warnings) == containing("of version 2, and are left out"));
}

TEST_CASE("the sample hero blinks and smiles while idle, and is matt", "[morph]") {
    const std::shared_ptr model =
        Model::create(importModel(SPRITE3D_MODELS_DIR "/" + std::string(GENERATE("hero.c3b", "source/hero.fbx"))));
    Sprite3D hero(model);
    CHECK(hero.morphWeight("blink") + hero.morphWeight("smile") == 0);
    hero.animator().play("idle", {.start = 23.5 / 30});
    CHECK(hero.morphWeight("blink") == Approx(1));
    hero.animator().seek(50.0 / 30);
    CHECK(hero.morphWeight("smile") == Approx(1));
    CHECK(model->material(0).specular == glm::vec3(0));
}

}  // namespace s3d::test
