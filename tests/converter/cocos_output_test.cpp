#include "support/arm_files.h"
#include "support/workshop.h"

namespace s3d::test {
namespace {

NodeData squareAt(std::string name, glm::vec3 offset, std::uint32_t parent = noIndex, bool bone = false) {
    return {.name = std::move(name),
            .parent = parent,
            .transform = translation(offset),
            .bone = bone,
            .parts = {{.material = 0}}};
}

/// Each makes cocos2d-x misplace something.
ModelData trapForCocos(int which) {
    ModelData model = which == 0 ? creature() : square();
    glm::mat4 sheared(1);
    sheared[1][0] = 0.5f;
    model.clips.push_back(slide("door", {2, 0, 0}, {2, 3, 0}));
    switch (which) {
        case 0: model.nodes.back().transform = translation({5, 0, 0}); break;
        case 1: model.nodes = {squareAt("sword", {0, 3, 0}, noIndex, true)}; break;
        case 2: model.nodes = {squareAt("door", {2, 0, 0}), squareAt("frame", {-3, 0, 0})}; break;
        case 3:
            model.nodes = {{.name = "group", .transform = translation({0, 0, 7})}, squareAt("only", {1, 0, 0}, 0)};
            break;
        case 4: model.nodes = {squareAt("alone", {4, 0, 0}), squareAt("held", {0, 2, 0}, noIndex, true)}; break;
        default:
            model.nodes = {
                {.name = "leaning", .transform = sheared}, squareAt("a", {}, 0), squareAt("b", {0, 3, 0}, 0)};
    }
    return model;
}

}  // namespace

TEST_CASE_METHOD(Workshop, "a file that cocos2d-x misplaces is rewritten so that it does not") {
    const int which = GENERATE(range(0, 6));
    CAPTURE(which);
    const std::string input = store("in.c3t", trapForCocos(which));
    const ModelData before = readModel(input);
    const ModelData after = convert(input, GENERATE("out.c3b", "out.c3t"));

    CHECK(poseDistance(before, before, 0.6, Placement::Cocos) > 0.1f);
    for (const Placement placement : {Placement::Cocos, Placement::Modelled}) {
        CHECK(poseDistance(before, after, {}, placement) < 1e-3f);
        CHECK(poseDistance(before, after, 0.6, placement) < 2e-3f);
    }
    CHECK(textOf(after.warnings).empty());
}

TEST_CASE_METHOD(Workshop, "names and empty sockets survive, and a moved mesh keeps its name") {
    ModelData model = square();
    model.nodes = {squareAt("sword", {0, 3, 0}, noIndex, true),
                   {.name = "tip", .parent = 0, .transform = translation({0, 1, 0})}};

    Sprite3D sprite(Model::create(convert(store("in.c3t", model))));

    CHECK(sprite.mesh(0).name() == "sword");
    CHECK(sprite.attachNode("tip")->worldPosition() == near({0, 4, 0}));
}

TEST_CASE_METHOD(Workshop, "a mirrored mesh faces outwards for a reader that does not look for mirrors") {
    ModelData model = square();
    model.nodes[0].transform[0][0] = -1;

    Sprite3D sprite(Model::create(convert(store("in.c3t", model)), {.placement = Placement::Cocos}));
    const std::vector corners = sprite.mesh(0).triangles();

    CHECK(glm::cross(corners.at(1) - corners.at(0), corners.at(2) - corners.at(0)).z > 0);
    CHECK(messages == containing("Moved a mirror into the vertices: 'square'"));
}

TEST_CASE_METHOD(Workshop, "every old layout is upgraded to 0.7") {
    const ModelData model = convert(scratch.write("arm.c3b", armC3b({.minor = GENERATE(range(1, 7))})));

    CHECK(model.version == "0.7");
    CHECK(drawnBox(model, 2, Placement::Cocos).min == near({-1, 0, 0}));
}

TEST_CASE_METHOD(Workshop, "the same input gives the same bytes, also by way of c3t") {
    const std::string hero = SPRITE3D_MODELS_DIR "/source/sword.fbx";
    options.optimizeOrder = false;
    convert(hero, "first.c3b");
    convert(hero, "second.c3b");
    const ModelData text = convert(hero, "text.c3t");

    CHECK(scratch.read("first.c3b") == scratch.read("second.c3b"));
    CHECK(text.meshes.at(0).vertices == readModel(scratch.path("first.c3b")).meshes.at(0).vertices);
}

TEST_CASE_METHOD(Workshop, "converting again adds no node") {
    const std::size_t nodes = convert(store("in.c3t", trapForCocos(GENERATE(range(0, 6)))), "once.c3b").nodes.size();

    CHECK(convert(scratch.path("once.c3b"), "twice.c3b").nodes.size() == nodes);
}

TEST_CASE_METHOD(Workshop, "a model and its animation can go into separate files") {
    const std::string input = store("in.c3t", trapForCocos(2));
    options.modelOnly = true;
    ModelData model = convert(input, "model.c3b");
    options = {.animationOnly = true};
    const ModelData animation = convert(input, GENERATE("animation.c3b", "animation.c3t"));

    CHECK(model.clips.empty());
    CHECK(animation.meshes.empty());
    CHECK(animation.nodes.empty());
    model.clips = animation.clips;
    CHECK(poseDistance(readModel(input), model, 0.6, Placement::Cocos) < 1e-3f);
}

}  // namespace s3d::test
