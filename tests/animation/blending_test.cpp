#include <hwy/targets.h>

#include "fixtures/textbook_pose.h"
#include "support/allocations.h"
#include "support/puppet.h"

namespace s3d::test {
namespace {

constexpr glm::vec3 axisZ(0, 0, 1);

ClipData bent(std::string name, std::string joint, float fromDegrees, float toDegrees) {
    return {
        std::move(name), 1, {turning(std::move(joint), {0, 1, 0}, about(axisZ, fromDegrees), about(axisZ, toDegrees))}};
}

Puppet withStances() {
    return Puppet({hipsAlongX("zero", 0, 0), hipsAlongX("four", 4, 4), hipsAlongX("twenty", 20, 20)});
}

glm::vec3 boneAt(float degrees) {
    return {-std::sin(glm::radians(degrees)), std::cos(glm::radians(degrees)), 0};
}

ModelData creatureOfTwoClips(std::uint32_t bones) {
    ModelData data = creature({.bones = bones});
    data.clips.push_back(creature({.bones = bones, .duration = 1, .phase = 2}).clips[0]);
    data.clips[1].name = "quick";
    return data;
}

}  // namespace

TEST_CASE("a cross-fade is linear, and leaves only the last clip") {
    const Puppet puppet = withStances();
    puppet.animator().play("zero");
    puppet.animator().play("four", {.fade = 2});
    CHECK(puppet.hipsAreAt(0));
    puppet.run(0.5);
    CHECK(puppet.hipsAreAt(1));
    CHECK(puppet.animator().activeClips() == 2);

    puppet.run(1.5, 7);
    CHECK(puppet.hipsAreAt(4));
    CHECK(puppet.animator().activeClips() == 1);
    CHECK_FALSE(puppet.animator().fading());
}

TEST_CASE("an interrupted fade goes on from the pose that shows") {
    const Puppet puppet = withStances();
    puppet.animator().play("zero");
    puppet.animator().play("four", {.fade = 1});
    puppet.run(0.5);
    puppet.animator().play("twenty", {.fade = 1});
    CHECK(puppet.hipsAreAt(2));

    puppet.run(0.5);
    CHECK(puppet.hipsAreAt(11));
    puppet.run(0.5);
    CHECK(puppet.hipsAreAt(20));
    CHECK(puppet.animator().activeClips() == 1);
}

TEST_CASE("fades that keep interrupting each other do not pile up") {
    const Puppet puppet = withStances();
    for (int frame = 0; frame < 1000; ++frame) {
        puppet.animator().play(frame % 2, {.fade = 0.1});
        puppet.run(1.0 / 60);
    }
    CHECK(puppet.animator().activeClips() < 35);
    CHECK(std::abs(puppet.at("hips").x - 2) < 0.3f);
}

TEST_CASE("a clip fades in from rest, and out to it") {
    const Puppet puppet = withStances();
    puppet.animator().play("four", {.fade = 1});
    puppet.run(0.25);
    CHECK(puppet.hipsAreAt(1));
    puppet.run(1);
    puppet.animator().stop(1);
    puppet.run(0.25);
    CHECK(puppet.hipsAreAt(3));
    puppet.run(1);
    CHECK(puppet.hipsAreAt(0));
    CHECK(puppet.animator().activeClips() == 0);
}

TEST_CASE("a mirrored joint does not collapse as it fades from rest") {
    ModelData data = puppetData({{"mirrored", 1, {{.node = "hips", .scale = {{0}, {{1, 1, -1}}}}}}});
    data.nodes[1].transform[2].z = -1;
    const Puppet puppet(data);
    puppet.animator().play(0, {.fade = 1});
    puppet.run(0.5);

    CHECK(glm::vec3(puppet.sprite->jointTransform("hips")[2]) == near({0, 0, -1}));
}

TEST_CASE("blending q with -q stays q") {
    const glm::quat turn = about(axisZ, 60);
    const Puppet puppet({{"plus", 1, {turning("lower", {0, 1, 0}, turn, turn)}},
                         {"minus", 1, {turning("lower", {0, 1, 0}, -turn, -turn)}}});
    SECTION("in a blend") {
        puppet.animator().playBlend({{"plus", 1}, {"minus", 1}});
    }
    SECTION("across layers") {
        puppet.animator().play("plus");
        puppet.animator().addLayer({.weight = 0.5f}).play("minus");
    }
    CHECK(puppet.at("hand") - puppet.at("lower") == near(boneAt(60)));
}

TEST_CASE("the clips of a blend keep step, at the mean of their durations") {
    const Puppet puppet({hipsAlongX("walk", 0, 4, 2), hipsAlongX("run", 0, 8, 1)});
    puppet.animator().playBlend({{"walk", 1}, {"run", 1}});
    puppet.run(0.75);
    CHECK(puppet.animator().duration() == 1.5);
    CHECK(puppet.hipsAreAt(3));

    puppet.animator().setBlendWeights({0, 5});
    CHECK(puppet.hipsAreAt(4));
    CHECK(puppet.animator().clip().value_or(puppet.model->clip(0)).name() == "run");
    puppet.run(0.25);
    CHECK(puppet.hipsAreAt(6));
    CHECK_THROWS_AS(puppet.animator().setBlendWeights({0, 0}), std::invalid_argument);
    CHECK_THROWS_AS(puppet.animator().setBlendWeights({1}), std::invalid_argument);
}

TEST_CASE("a fade in step keeps both clips at one phase") {
    const Puppet puppet({hipsAlongX("walk", 0, 4, 2), hipsAlongX("run", 0, 8, 1)});
    puppet.animator().play("walk", {.start = 0.5});
    puppet.animator().play("run", {.fade = 1, .inStep = true});
    puppet.run(0.5);

    CHECK(puppet.animator().time() == 0.75);
    CHECK(puppet.hipsAreAt(4.5f));
}

TEST_CASE("a blend agrees with textbook glm on every instruction set") {
    const Puppet puppet(creatureOfTwoClips(GENERATE(5U, 16U, 40U)));
    const ModelData& data = puppet.model->data();
    TextbookPose reference(data, data.clips[0], data.clips[1]);
    puppet.animator().playBlend({{0, 0.7f}, {1, 0.3f}});
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (const float phase : {0.0f, 0.31f, 0.77f}) {
            reference.computeBlend(2 * phase, phase, 0.3f);
            puppet.animator().seek(static_cast<double>(phase) * puppet.animator().duration());
            for (std::size_t i = 0; i < reference.joints.size(); ++i) {
                CHECK(glm::vec3(puppet.sprite->jointTransform(i) * glm::vec4(1)) ==
                      near(reference.joints[i] * glm::vec4(1), 2e-3f));
            }
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("a layer moves only the joints of its mask that it has tracks for") {
    ClipData attack = bent("attack", "lower", 90, 90);
    attack.tracks.push_back(hipsAlongX("", 50, 50).tracks[0]);
    ClipData run = bent("run", "upper", 30, 30);
    run.tracks.push_back(hipsAlongX("", 2, 2).tracks[0]);
    const Puppet puppet({run, attack});
    puppet.animator().play("run");

    float bend = 90;
    SECTION("whole") {
        puppet.animator().addLayer({.mask = {"upper"}}).play("attack");
    }
    SECTION("with a weight for a joint") {
        puppet.animator().addLayer({.mask = {"root", {"hips", 0}, {"lower", 0.5f}}}).play("attack");
        bend = 45;
    }
    SECTION("fading out") {
        AnimationLayer arm = puppet.animator().addLayer({.mask = {"upper"}});
        arm.play("attack");
        arm.stop(1);
        puppet.run(0.5);
        bend = 45;
    }
    CHECK(puppet.hipsAreAt(2));
    CHECK(puppet.at("hand") == near(glm::vec3(2, 2, 0) + boneAt(30) + boneAt(30 + bend)));
    CHECK(errorFrom([&] { puppet.animator().addLayer({.mask = {"wing"}}); }).cause() == containing("'wing'"));
}

TEST_CASE("an additive layer adds its change to the pose below") {
    ClipData flinch = bent("flinch", "lower", 10, 50);
    flinch.tracks.push_back({.node = "hips", .translation = {{0, 1}, {{1, 1, 0}, {3, 1, 0}}}});
    flinch.tracks.push_back(
        {.node = "hand", .translation = {{0}, {{0, 1, 0}}}, .scale = {{0, 1}, {{2, 1, 1}, {6, 1, 1}}}});
    ClipData base = hipsAlongX("base", 5, 5);
    base.tracks.push_back(turning("lower", {0, 1, 0}, about({1, 0, 0}, 90), about({1, 0, 0}, 90)));
    const Puppet puppet({base, flinch});
    puppet.animator().play("base");

    const auto [mode, weight, degrees, x, width] = GENERATE(table<LayerMode, float, float, float, float>(
        {{LayerMode::Add, 1, 40, 7, 3}, {LayerMode::Add, 0.5f, 20, 6, 2}, {LayerMode::AddFromRest, 1, 50, 8, 6}}));
    puppet.animator().addLayer({.mode = mode, .weight = weight}).play("flinch", {.start = 1});

    CHECK(puppet.hipsAreAt(x));
    CHECK(puppet.at("hand") - puppet.at("lower") == near(about({1, 0, 0}, 90) * boneAt(degrees)));
    CHECK(glm::length(puppet.sprite->jointTransform("hand")[0]) == Approx(width).margin(1e-3));
}

TEST_CASE("a joint that no clip of a blend has a track for keeps its shear") {
    ModelData data = puppetData({hipsAlongX("a", 0, 0), hipsAlongX("b", 2, 2)});
    data.nodes[2].transform[1].x = 0.5f;
    const Puppet puppet(data);
    puppet.animator().playBlend({{"a", 1}, {"b", 1}});

    CHECK(puppet.at("lower") == near({1.5f, 3, 0}));
}

TEST_CASE("equal time gives an equal pose at any frame rate") {
    const auto handAfter = [](int steps) {
        const Puppet puppet(creatureOfTwoClips(12));
        Animator& animator = puppet.animator();
        animator.play("sway", {.repeat = Repeat::Once, .speed = 1.7});
        animator.queue("quick", {.speed = -0.9, .fade = 0.6});
        animator.queue("sway", {.repeat = Repeat::PingPong, .speed = 3, .fade = 2});
        animator.addLayer({.mask = {"bone8"}, .mode = LayerMode::Add}).play("quick", {.fade = 5});
        puppet.run(3.3, steps);
        CHECK(animator.activeClips() == 2);
        return puppet.at("bone11");
    };
    CHECK(handAfter(GENERATE(3, 99, 198, 1001)) == near(handAfter(1), 1e-5f));
}

TEST_CASE("mixing allocates nothing once it is under way") {
    const Puppet puppet(creatureOfTwoClips(20));
    puppet.animator().playBlend({{puppet.model->clip(0).withMarker(0.5, "a marker with a long name"), 1}, {1, 1}});
    puppet.animator().addLayer({.mask = {"bone4"}}).play(1);
    puppet.animator().setRootMotion(RootMotion{});
    puppet.animator().setListener([](const AnimationEvent& /*event*/) {});
    const auto frame = [&] {
        puppet.animator().setBlendWeights({0.6f, 0.4f});
        puppet.animator().reach("bone7", {.target = {1, 1, 0}});
        puppet.run(2);
        (void)puppet.at("bone7");
    };
    for (int i = 0; i < 10; ++i) frame();

    CHECK(countAllocations(frame) == 0);
}

TEST_CASE("a removed layer leaves the pose, and handles to the others stay valid") {
    const Puppet puppet({hipsAlongX("one", 1, 1), hipsAlongX("two", 2, 2)});
    AnimationLayer lower = puppet.animator().addLayer();
    AnimationLayer upper = puppet.animator().addLayer({.weight = 0.5f});
    lower.play("one");
    upper.play("two");
    CHECK(puppet.hipsAreAt(1.5f));

    puppet.animator().removeLayer(lower);
    CHECK(puppet.hipsAreAt(1));
    CHECK(upper.index() == 1);
    upper.setWeight(1);
    CHECK(puppet.hipsAreAt(2));
    CHECK_THROWS_AS(lower.play("one"), std::logic_error);
    CHECK_THROWS_AS(puppet.animator().removeLayer(puppet.animator()), std::invalid_argument);
}

}  // namespace s3d::test
