#include "fixtures/figure.h"
#include "passes/parts.h"
#include "support/fbx_files.h"
#include "support/workshop.h"

namespace s3d::test {
namespace {

using Names = std::vector<std::string>;

/// The creature as another exporter gives it: in a namespace, in a smaller unit, and under a turned and scaled node.
ModelData creatureFromElsewhere() {
    ModelData model = creature();
    detail::scaleModel(model, 25);
    const glm::mat4 armature = glm::mat4(glm::mat3_cast(glm::angleAxis(1.0f, glm::vec3(1, 0, 0))) * 4.0f);
    const glm::quat back = glm::angleAxis(-1.0f, glm::vec3(1, 0, 0));
    model.nodes.pop_back();
    for (NodeData& node : model.nodes) {
        node.name.insert(0, "rig:");
        ++node.parent;  // The root's becomes 0.
    }
    model.nodes[0].transform = glm::mat4_cast(back);
    model.nodes.insert(model.nodes.begin(), {.name = "Armature", .transform = armature, .bone = true});
    for (TrackData& track : model.clips[0].tracks) track.node.insert(0, "rig:");
    for (glm::quat& key : model.clips[0].tracks[0].rotation.values) key = back * key;
    for (glm::vec3& key : model.clips[0].tracks[0].translation.values) key = back * key;
    model.clips[0].tracks.push_back(slide("rig:tail", {}, {1, 1, 1}).tracks[0]);
    return model;
}

std::size_t rotationKeysOf(const ModelData& model) {
    std::size_t keys = 0;
    for (const TrackData& track : model.clips.at(0).tracks) keys += track.rotation.times.size();
    return keys;
}

}  // namespace

TEST_CASE_METHOD(Workshop, "a clip from another file is bound by bone name, in the model's unit") {
    ModelData still = creature();
    still.clips.clear();
    options.addedClips = {{.file = store("moves.c3t", creatureFromElsewhere()), .clip = "", .name = "run"}};

    const ModelData model = convert(store("in.c3t", still));

    CHECK(clipNames(model) == Names{"run"});
    CHECK(poseDistance(creature(), model, 0.7) < 2e-3f);
    CHECK(messages == containing("by 0.01"));
    CHECK(messages == containing("no node for these tracks"));
    CHECK(messages == containing("'rig:tail'"));
}

TEST_CASE_METHOD(Workshop, "a file of clips alone is brought to the model's unit too") {
    const std::string input = store("in.c3t", creature());
    options = {.animationOnly = true, .scale = 100};
    convert(input, "sway.c3b");
    options = {.addedClips = {{.file = scratch.path("sway.c3b"), .clip = "", .name = ""}}};

    CHECK(poseDistance(creature(), convert(input), 0.7) < 2e-3f);
}

TEST_CASE_METHOD(Workshop, "an added clip may move the armature, and its file be saved in any pose") {
    const auto rig = [](FbxFile& fbx, float turn, float scale) {
        const int armature = fbx.addNode("Armature", 0, FbxFile::vector("Lcl Rotation", {0, 0, turn}));
        const int hip = fbx.addNode("hip", armature, FbxFile::vector("Lcl Scaling", glm::vec3(scale)), "LimbNode");
        fbx.addNode("knee", hip, FbxFile::vector("Lcl Translation", {1, 0, 0}), "LimbNode");
        return std::pair(armature, hip);
    };
    FbxFile model;
    FbxFile moves;
    rig(model, 0, 1);
    const auto [armature, hip] = rig(moves, 90, 2);
    const int layer = moves.addTake("grow", 0, 30);
    moves.addCurve(layer, armature, "Lcl Translation", 'Z', {{0, 0}, {30, 5}});
    moves.addCurve(layer, hip, "Lcl Scaling", 'X', {{0, 1}, {30, 2}});
    options.addedClips = {{.file = scratch.write("moves.fbx", moves.text()), .clip = "", .name = ""}};

    CHECK(positionOf(convert(scratch.write("model.fbx", model.text())), "knee", 1) == near({0, 2, 5}));
}

TEST_CASE_METHOD(Workshop, "a clip that matches no bone is an error") {
    options.addedClips = {{.file = store("moves.c3t", creature()), .clip = "", .name = ""}};

    CHECK(errorFrom([&] { convert(store("in.c3t", square())); }).cause() == containing("moves no node of"));
    CHECK(scratch.files() == Names{"in.c3t", "moves.c3t"});
}

TEST_CASE_METHOD(Workshop, "one long take is cut, renamed and chosen from") {
    ModelData take = square();
    take.clips = {slide("square", {0, 0, 0}, {30, 0, 0})};
    const std::string input = store("in.c3t", take);
    options.cuts = {{"walk", "", 0, 10}, {"run", "slide", 20, 30}, {"pose", "0", 15, 15}};
    CHECK(clipNames(convert(input)) == Names{"walk", "run", "pose"});

    options.renamedClips = {{"run", "dash"}};
    options.keptClips = {"dash", "pose"};
    const ModelData model = convert(input);
    CHECK(clipNames(model) == Names{"dash", "pose"});
    CHECK(positionOf(model, "square", 0) == near({20, 0, 0}));
    CHECK(positionOf(model, "square", 1.0 / 6) == near({25, 0, 0}));
    CHECK(positionOf(model, "square", 0.02, 1) == near({15, 0, 0}));

    options.cuts = {{"late", "", 20, 40}};
    CHECK(errorFrom([&] { convert(input); }).cause() == containing("'slide' ends at frame 30"));
}

TEST_CASE_METHOD(Workshop, "clips get what cocos2d-x needs: a name of their own and a length") {
    ModelData model = square();
    model.clips = {slide("square", {}, {1, 0, 0}), slide("square", {}, {2, 0, 0}), {}};

    const ModelData result = convert(store("in.c3t", model));

    CHECK(clipNames(result) == Names{"slide", "slide_2", "clip"});
    CHECK(result.clips[2].duration > 0);
}

TEST_CASE_METHOD(Workshop, "key reduction stays within the error that it was given") {
    const std::string input = store("in.c3t", creature());
    const std::size_t before = rotationKeysOf(convert(input));
    options.keyError = GENERATE(0.01f, 0.05f);

    const ModelData reduced = convert(input);

    CHECK(rotationKeysOf(reduced) < before * 2 / 3);
    for (int frame = 0; frame <= 60; frame += 7)
        CHECK(poseDistance(creature(), reduced, frame / 30.0) <= options.keyError);
}

TEST_CASE_METHOD(Workshop, "an added clip of a rig with other names or axes is retargeted unasked") {
    const ModelData rig =
        figure({.naming = GENERATE(Naming::Mixamo, Naming::Biped), .height = 2, .armDroop = 0.7f, .axisTurn = 2});
    options.addedClips = {{.file = store("step.c3t", stepping(figure({.height = 90}))), .clip = "", .name = ""}};

    const ModelData model = convert(store("in.c3t", rig), "out.glb");

    CHECK(positionOf(model, rig.nodes[Figure::LeftHand].name, 1) == near({1, 3, 2.6f}));
    CHECK(messages == containing("Retargeted from the rig of"));
}

TEST_CASE_METHOD(Workshop, "an added clip of a rig with other proportions leaves the model's bones their lengths") {
    ModelData rig = figure();
    for (const Figure::Bone bone : {Figure::LeftElbow, Figure::LeftHand, Figure::LeftFinger, Figure::Head})
        rig.nodes[bone].transform[3] *= glm::vec4(2, 2, 2, 1);
    options.addedClips = {{.file = store("step.c3t", stepping(figure())), .clip = "", .name = ""}};

    CHECK(positionOf(convert(store("in.c3t", rig)), "mixamorig:LeftHand", 1) == near({0.8f, 1.5f, 1.6f}));
}

TEST_CASE_METHOD(Workshop, "merged clips play at once, and joined ones in turn") {
    ModelData model = square();
    model.nodes.push_back({.name = "lid", .transform = translation({0, 5, 0})});
    model.clips = {slide("square", {}, {3, 0, 0}), slide("lid", {0, 5, 0}, {0, 8, 0})};
    model.clips[1].name = "slide lid";
    // As exporters do, the second also keys what it leaves at rest.
    model.clips[1].tracks.push_back(slide("square", {}, {}).tracks[0]);
    const std::string input = store("in.c3t", model);

    options.mergedClips = {{"open", {"slide*"}}};
    const ModelData merged = convert(input, "merged.glb");
    CHECK(clipNames(merged) == Names{"open"});
    CHECK(positionOf(merged, "square", 0.5) == near({1.5f, 0, 0}));
    CHECK(positionOf(merged, "lid", 0.5) == near({0, 6.5f, 0}));
    CHECK(messages.empty());

    options = {.joinedClips = {{"all", {"slide lid", "0"}}}};
    const ModelData joined = convert(input);
    CHECK(messages == containing("'slide lid' 0-30, 'slide' 31-61"));
    CHECK(joined.clips.at(0).duration == Approx(61.0 / 30));
    CHECK(positionOf(joined, "lid", 1) == near({0, 8, 0}, 0.01f));
    CHECK(positionOf(joined, "lid", 46.0 / 30) == near({0, 5, 0}));
    CHECK(positionOf(joined, "square", 46.0 / 30) == near({1.5f, 0, 0}, 0.01f));

    model.clips[1].tracks[1] = slide("square", {}, {0, 0, 1}).tracks[0];
    options = {.mergedClips = {{"open", {"0", "1"}}}};
    convert(store("in.c3t", model));
    CHECK(messages == containing("several clips of 'open' move 'square'"));
    options.mergedClips = {{"open", {"walk*"}}};
    CHECK(errorFrom([&] { convert(input); }).cause() == containing("no clip is named 'walk*'"));
}

}  // namespace s3d::test
