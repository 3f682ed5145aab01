#include "support/puppet.h"

namespace s3d::test {
namespace {

ClipData weighing(std::string name, std::string target, float from, float to) {
    return {.name = std::move(name), .duration = 1, .morphTracks = {{std::move(target), "", {{0, 1}, {from, to}}}}};
}

/// "wide" takes a corner of the hand's square 10 along X, and "tall" one of the hips' 10 along Y.
ModelData facedPuppet(std::vector<ClipData> clips = {}) {
    ModelData data = puppetData(std::move(clips));
    data.meshes = {square().meshes[0], square().meshes[0]};
    data.morphTargets = {{"wide", "hand"}, {"tall", "hips", 0.25f}};
    data.meshes[0].morphOffsets = {{2, 0, {10, 0, 0}}};
    data.meshes[1].morphOffsets = {{2, 1, {0, 10, 0}}};
    for (NodeData& node : data.nodes) {
        if (!node.parts.empty()) node.parts = {{.mesh = node.name == "hand" ? 0U : 1U}};
    }
    return data;
}

}  // namespace

TEST_CASE("a morph weight is the model's, then a clip's, then the one that is set", "[morph]") {
    const Puppet puppet(facedPuppet({weighing("grow", "tall", 0, 1)}));
    Sprite3D& sprite = *puppet.sprite;
    CHECK(sprite.morphWeight("tall") == 0.25f);
    CHECK(drawnBox(sprite).max == near({1, 5, 0}));

    puppet.animator().play("grow");
    puppet.run(0.75);
    CHECK(sprite.morphWeight("tall") == Approx(0.75));
    CHECK(drawnBox(sprite).max == near({1, 9.5f, 0}));

    sprite.setMorphWeight("tall", 2);
    sprite.setMorphWeight(0, 0.5f);
    puppet.run(0.1);
    CHECK(drawnBox(sprite).max == near({6, 22, 0}));
    CHECK(Sprite3D(puppet.model).morphWeight("wide") == 0);

    sprite.resetMorphWeight("tall");
    CHECK(sprite.morphWeight(1) == Approx(0.85));
}

TEST_CASE("a morph target that does not exist, or a weight that is no number, is refused", "[morph]") {
    const Puppet puppet(facedPuppet());

    CHECK(errorFrom([&] { puppet.sprite->setMorphWeight("grin", 1); }).cause() ==
          containing("no morph target is named 'grin'; it has 'wide', 'tall'"));
    CHECK(errorFrom([&] { (void)puppet.sprite->morphWeight(2); }).code() == ErrorCode::NotFound);
    CHECK_THROWS_AS(puppet.sprite->setMorphWeight(0, std::nanf("")), std::invalid_argument);
}

TEST_CASE("a name stands for all morph targets that have it, and a track with a mesh for one", "[morph]") {
    ModelData data = facedPuppet({weighing("both", "jaw", 1, 1), weighing("one", "jaw", 1, 1)});
    data.morphTargets = {{"jaw", "hand"}, {"jaw", "hips"}};
    data.clips[1].morphTracks[0].mesh = "hips";
    const Puppet puppet(data);
    const auto weights = [&] { return glm::vec2(puppet.sprite->morphWeight(0), puppet.sprite->morphWeight(1)); };

    puppet.animator().play("both");
    CHECK(weights() == glm::vec2(1, 1));
    puppet.animator().play("one");
    CHECK(weights() == glm::vec2(0, 1));
    puppet.sprite->setMorphWeight("jaw", 0.5f);
    CHECK(weights() == glm::vec2(0.5f));
}

TEST_CASE("fades, blends and layers mix morph weights", "[morph]") {
    const Puppet puppet(facedPuppet(
        {weighing("full", "tall", 1, 1), weighing("ramp", "tall", 0.5f, 0.9f), weighing("other", "wide", 1, 1)}));
    Animator& animator = puppet.animator();
    animator.play("full");
    float expected = 0;

    SECTION("a fade to a clip without the track goes back to rest") {
        animator.play("other", {.fade = 1});
        expected = 0.625f;
    }
    SECTION("a blend") {
        animator.playBlend({{"full", 3}, {"ramp", 1}});
        expected = 0.925f;
    }
    SECTION("a layer that overrides in part") {
        animator.addLayer({.weight = 0.5f}).play("ramp");
        expected = 0.85f;
    }
    SECTION("one that adds") {
        animator.addLayer({.mode = LayerMode::Add}).play("ramp");
        expected = 1.2f;
    }
    SECTION("one that adds from rest") {
        animator.addLayer({.mode = LayerMode::AddFromRest}).play("ramp");
        expected = 1.45f;
    }
    SECTION("a mask goes by the joint that carries the target") {
        animator.addLayer({.mask = {"upper"}}).play("ramp");
        animator.addLayer({.mask = {"upper"}}).play("other");
        CHECK(puppet.sprite->morphWeight("wide") == 1);
        expected = 1;
    }
    puppet.run(0.5);
    CHECK(puppet.sprite->morphWeight("tall") == Approx(expected));
}

TEST_CASE("clips of other files and worn parts find morph targets by name", "[morph]") {
    const Puppet puppet(facedPuppet());
    ClipData clip = weighing("talk", "wide", 0, 1);
    clip.morphTracks.push_back({.name = "tongue"});
    const Clip bound = puppet.model->bindClip(*Model::create({.clips = {clip}}));
    const std::shared_ptr worn = puppet.sprite->wear(Model::create(facedPuppet()));

    puppet.animator().play(bound.cut(0.5, 1));
    puppet.run(0.25);

    CHECK(puppet.sprite->morphWeight("wide") == Approx(0.75));
    CHECK(worn->morphWeight("wide") == Approx(0.75));
    REQUIRE(bound.unmatchedTracks().size() == 1);
    CHECK(bound.unmatchedTracks()[0] == "tongue");
}

TEST_CASE("boxes and rays follow morph weights, also far outside 0 to 1", "[morph]") {
    const float weight = GENERATE(1.0f, 8.0f, -8.0f);
    const Puppet puppet(facedPuppet());
    // Near the tip that the corner is drawn out to.
    const Ray ray{{0.9f * (1 + 10 * weight), 4.9f, 5}, {0, 0, -1}};
    CHECK_FALSE(puppet.scene->raycast(ray, {.backFaces = true}));

    if (GENERATE(false, true)) {
        puppet.sprite->setMorphWeight("wide", weight);
    } else {
        puppet.animator().play(
            puppet.model->bindClip(*Model::create({.clips = {weighing("", "wide", weight, weight)}})));
    }

    CHECK(puppet.sprite->boundingBox().min == near(drawnBox(*puppet.sprite).min, 2.01f));
    CHECK(puppet.sprite->boundingBox().max == near(drawnBox(*puppet.sprite).max));
    CHECK(puppet.scene->raycast(ray, {.backFaces = true}));
}

TEST_CASE("the box of a skinned and morphed model holds every vertex", "[morph]") {
    Sprite3D sprite(Model::create(withMorphs(creature(), 9)));
    for (int step = 0; step < 20; ++step) {
        sprite.animator().play(0, {.start = 0.1 * step});
        sprite.setMorphWeight(static_cast<std::size_t>(step % 9), static_cast<float>(3 * (step % 5) - 6));
        const AABB drawn = drawnBox(sprite);
        const AABB box{sprite.boundingBox().min - 1e-4f, sprite.boundingBox().max + 1e-4f};
        CHECK((box.contains(drawn.min) && box.contains(drawn.max)));
    }
}

}  // namespace s3d::test
