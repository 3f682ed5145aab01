#include <numbers>

#include "animation/humanoid.h"
#include "fixtures/figure.h"
#include "formats/model/node_transforms.h"
#include "support/sprite_checks.h"

namespace s3d::test {
namespace {

/// Where a figure's joints are at the end of `stepping`, in heights of its hips and as if it faced +Z.
struct Stepped {
    Stepped(const FigureOptions& options, const ModelData& source, const BindOptions& binding = {.retarget = true})
        : sprite(Sprite3D::create(Model::create(figure(options)))), height(options.height), heading(options.heading) {
        sprite->animator().play(sprite->model()->bindClip(*Model::create(source), "step", binding),
                                {.repeat = Repeat::Once, .start = 1});
    }

    [[nodiscard]] glm::vec3 at(Figure::Bone bone) const {
        const glm::vec3 position = sprite->jointTransform(std::size_t{bone})[3];
        return glm::angleAxis(-heading, glm::vec3(0, 1, 0)) * position / height;
    }

    std::shared_ptr<Sprite3D> sprite;
    float height;
    float heading;
};

}  // namespace

TEST_CASE("a clip is retargeted across names, sizes, rest poses, axes and headings") {
    const FigureOptions options{.naming = GENERATE(Naming::Mixamo, Naming::Unity, Naming::Biped),
                                .height = 0.8f,
                                .armDroop = GENERATE(0.0f, 0.8f),
                                .axisTurn = GENERATE(1.2f, 2.5f),
                                .heading = GENERATE(0.0f, std::numbers::pi_v<float>),
                                .looseFeet = GENERATE(false, true)};
    CAPTURE(options.naming, options.armDroop, options.axisTurn, options.heading, options.looseFeet);

    const Stepped model(options, stepping(figure({.height = 100})));

    CHECK(model.at(Figure::Hips) == near({0, 1, 1}));
    CHECK(model.at(Figure::LeftElbow) == near({0.5f, 1.5f, 1}));
    CHECK(model.at(Figure::LeftFinger) == near({0.5f, 1.5f, 1.6f}));
    CHECK(model.at(Figure::LeftFoot) == near({0.1f, 1, 2}));
}

TEST_CASE("bones that differ only in their roll are retargeted") {
    ModelData rolled = figure();
    const glm::mat4 roll = glm::mat4_cast(glm::angleAxis(1.5f, glm::vec3(1, 0, 0)));
    rolled.nodes[Figure::LeftArm].transform *= roll;
    const std::shared_ptr sprite = Sprite3D::create(Model::create(rolled));

    sprite->animator().play(sprite->model()->bindClip(*Model::create(stepping(figure())), 0, {.retarget = true}),
                            {.repeat = Repeat::Once, .start = 1});

    CHECK(glm::vec3(sprite->jointTransform("mixamorig:LeftHand")[3]) == near({0.5f, 1.5f, 1.3f}));
}

TEST_CASE("a rig that was saved in the middle of a clip is retargeted from its bind pose") {
    ModelData source = stepping(figure());
    const ModelData body = creature({.bones = 13});
    const std::vector<glm::mat4> worlds = detail::worldTransforms(source.nodes);
    NodePartData skin;
    for (std::uint32_t bone = 0; bone < worlds.size(); ++bone) skin.bones.push_back({bone, glm::inverse(worlds[bone])});
    source.meshes = body.meshes;
    source.nodes.push_back({.name = "body", .parts = {skin}});
    // The clip sets the spine straight again.
    source.clips[0].tracks.push_back(
        detail::Trs::of(source.nodes[Figure::Spine].transform).toConstantTrack("mixamorig:Spine"));
    source.nodes[Figure::Spine].transform *= glm::mat4_cast(glm::angleAxis(0.4f, glm::vec3(1, 0, 0)));

    CHECK(Stepped({.naming = Naming::Biped, .axisTurn = 1}, source).at(Figure::Head) == near({0, 1.7f, 1}));
}

TEST_CASE("a root that stands elsewhere does not tilt a retargeted figure") {
    ModelData source = stepping(figure());
    source.nodes[Figure::Root].transform = translation({0, 0, -3});
    source.nodes[Figure::Hips].transform = translation({0, 1, 3});
    for (glm::vec3& key : source.clips[0].tracks[0].translation.values) key.z += 3;

    CHECK(Stepped({.axisTurn = 1}, source).at(Figure::Head) == near({0, 1.7f, 1}));
}

TEST_CASE("a map pairs joints of any names, leaves tracks out, and refuses a joint that is not there") {
    const FigureOptions options{.naming = Naming::Numbers, .armDroop = 0.5f, .axisTurn = 1};
    const ModelData source = stepping(figure());
    BindOptions binding{.retarget = true,
                        .jointNames = {{"Hips", "joint1"},
                                       {"Head", "joint3"},
                                       {"mixamorig:LeftArm", "joint4"},
                                       {"LeftForeArm", "joint5"},
                                       {"LeftHand", "joint6"},
                                       {"LeftUpLeg", ""}}};

    const Stepped model(options, source, binding);
    CHECK(model.at(Figure::LeftHand) == near({0.5f, 1.5f, 1.3f}));
    CHECK(model.at(Figure::LeftFoot) == near({0.1f, 0, 1}));

    binding.jointNames[4].second = "paw";
    CHECK(errorFrom([&] { const Stepped refused(options, source, binding); }).cause() ==
          containing("'mixamorig:LeftHand' cannot be paired: no joint is named 'paw'"));
}

TEST_CASE("a humanoid's bones are known by the names of several tools") {
    using detail::humanoidBoneOf;
    const auto [first, second] = GENERATE(table<std::string, std::string>({
        {"mixamorig:RightHandPinky3", "Bip001 R Finger42"},
        {"mixamorigLeftHandThumb2", "LeftThumbIntermediate"},
        {"Bip01_L_Toe0", "LeftToes"},
        {"mixamorig:Spine2", "UpperChest"},
        {"Bip01 R Clavicle", "shoulder.R"},
    }));

    CHECK(humanoidBoneOf(first).part != detail::BodyPart::Unknown);
    CHECK((humanoidBoneOf(first) == humanoidBoneOf(second)));
    for (const char* name : {"Armature", "Arm", "mixamorig:HeadTop_End", "Bip01 L Finger0Nub", "LeftForeArmRoll"})
        CHECK(humanoidBoneOf(name).part == detail::BodyPart::Unknown);
}

}  // namespace s3d::test
