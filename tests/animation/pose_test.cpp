#include <random>

#include <hwy/targets.h>

#include "animation/pose_kernels.h"
#include "animation/rig.h"
#include "assets/asset_access.h"
#include "fixtures/textbook_pose.h"
#include "support/sprite_checks.h"

namespace s3d::test {
namespace {

float largestDifference(const Affine& ours, const glm::mat4& reference) {
    float largest = 0;
    for (int i = 0; i < 4; ++i) largest = std::max(largest, glm::distance(ours.column(i), glm::vec3(reference[i])));
    return largest;
}

/// Over joints and palette, at times between the keys, on every instruction set that this processor has.
float errorAgainstTextbook(const Model& model) {
    const detail::Rig& rig = detail::AssetAccess::rig(model);
    const ClipData& clip = model.clips()[0];
    TextbookPose reference(model.data(), clip);
    detail::Pose pose = rig.layout().allocatePose();
    float largest = 0;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (int step = 0; step <= 97; ++step) {
            const double time = clip.duration * step / 97;
            reference.compute(static_cast<float>(time));
            detail::computePose(rig.layout(), rig.clip(0), time, pose);
            for (std::size_t i = 0; i < reference.joints.size(); ++i) {
                largest = std::max(largest, largestDifference(pose.joints[i].affine, reference.joints[i]));
            }
            auto expected = reference.palette.begin();
            for (const detail::Submesh& submesh : rig.submeshes()) {
                for (std::uint32_t bone = 0; bone < submesh.boneCount; ++bone)
                    largest = std::max(largest, largestDifference(submesh.boneIn(pose, bone), *expected++));
            }
        }
    }
    hwy::SetSupportedTargetsForTest(0);
    return largest;
}

std::size_t sparseChannels(const Model& model) {
    std::size_t count = 0;
    for (const detail::ClipGroup& group : detail::AssetAccess::rig(model).clip(0).groups) count += group.sparse.size();
    return count;
}

}  // namespace

TEST_CASE("the SIMD kernels agree with textbook glm, for any number of bones") {
    const std::uint32_t bones = GENERATE(1U, 15U, 16U, 17U, 64U, 200U);
    CAPTURE(bones);
    const std::shared_ptr model = Model::create(creature({.bones = bones}));

    CHECK(errorAgainstTextbook(*model) < 5e-4f);
    CHECK(sparseChannels(*model) == 0);
}

TEST_CASE("both ways of blending agree with textbook glm, on every instruction set") {
    ModelData data = creature({.bones = 21});
    data.clips.push_back(creature({.bones = 21, .phase = 1}).clips[0]);
    const std::shared_ptr model = Model::create(data);
    const detail::Rig& rig = detail::AssetAccess::rig(*model);
    TextbookPose reference(data, data.clips[0], data.clips[1]);
    reference.computeBlend(0.7f, 0.7f, 0.4f);
    detail::PoseRecipe recipe{.clips = {{rig.clip(0).at(0.7), {}, 0.6f, {}}, {rig.clip(1).at(0.7), {}, 0.4f, {}}},
                              .layers = {{2, {}, LayerMode::Override, 1}},
                              .overrides = {}};
    // An idle layer keeps it from the quick way.
    if (GENERATE(false, true)) recipe.layers.push_back({0, {}, LayerMode::Add, 1});

    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        detail::Pose pose = rig.layout().allocatePose();
        detail::mixJoints(rig.layout(), recipe, pose);
        for (std::size_t i = 0; i < reference.joints.size(); ++i)
            CHECK(largestDifference(pose.joints[i].affine, reference.joints[i]) < 5e-4f);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("half turns, steps, cuts and spikes are followed by the frames themselves") {
    ModelData data = creature({.bones = 20});
    std::vector<TrackData>& tracks = data.clips[0].tracks;
    const glm::vec3 axis(0, 0, 1);

    SECTION("neighbours 178 degrees apart") {
        tracks[2].rotation = {.times = {0, 1, 1.03f, 2},
                              .values = {glm::angleAxis(0.0f, axis), glm::angleAxis(0.1f, axis),
                                         glm::angleAxis(3.2f, axis), glm::angleAxis(3.3f, axis)}};
    }
    SECTION("steps") {
        tracks[17].translation.interpolation = Interpolation::Step;
        tracks[3].rotation.interpolation = Interpolation::Step;
    }
    SECTION("a spike between two frames") {
        tracks[1].scale = {.times = {0.505f, 0.515f, 0.525f}, .values = {glm::vec3(1), glm::vec3(-2), glm::vec3(1)}};
    }
    SECTION("a cut") {
        tracks[5].translation = {.times = {0, 1.01f, 1.01f, 2}, .values = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 0}}};
    }
    const std::shared_ptr model = Model::create(data);

    CHECK(errorAgainstTextbook(*model) < 2e-3f);
    CHECK(sparseChannels(*model) == 0);
}

TEST_CASE("a step takes effect at its key, and no earlier") {
    ModelData data = creature({.bones = 1});
    data.clips[0].tracks[0].translation = {
        .times = {0, 0.7f}, .values = {{0, 0, 0}, {1, 0, 0}}, .interpolation = Interpolation::Step};
    Sprite3D sprite(Model::create(data));
    const auto xAt = [&sprite](float time) {
        sprite.animator().play(0, {.start = time});
        return sprite.jointTransform(0)[3].x;
    };

    CHECK(xAt(std::nextafter(0.7f, 0.0f)) == Approx(0).margin(1e-4));
    CHECK(xAt(0.7f) == Approx(1).margin(1e-4));
}

TEST_CASE("where no two channels share a key time, even frames follow the smooth ones and the rest stay exact") {
    ModelData data = creature({.bones = 20});
    float shift = 0;
    for (TrackData& track : data.clips[0].tracks) {
        shift += 1e-5f;
        for (float& time : track.rotation.times) time += shift;
    }
    data.clips[0].tracks[3].scale = {.times = {0.505f, 0.515f, 0.525f},
                                     .values = {glm::vec3(1), glm::vec3(-2), glm::vec3(1)}};
    const std::shared_ptr model = Model::create(data);

    CHECK(errorAgainstTextbook(*model) < 2e-3f);
    CHECK(sparseChannels(*model) == 1);
    CHECK(detail::AssetAccess::rig(*model).clip(0).frameTimes.size() == 61);
}

TEST_CASE("the sign of a rotation key does not matter") {
    ModelData data = creature();
    std::mt19937 chance(1);
    for (TrackData& track : data.clips[0].tracks) {
        for (glm::quat& key : track.rotation.values) key = chance() % 2 == 0 ? key : -key;
    }

    CHECK(errorAgainstTextbook(*Model::create(data)) < 5e-4f);
}

TEST_CASE("a joint without a track keeps its rest matrix, shear included") {
    ModelData data = creature();
    data.clips[0].tracks.erase(data.clips[0].tracks.begin() + 1);
    data.nodes[1].transform[1].x = 0.5f;

    CHECK(errorAgainstTextbook(*Model::create(data)) < 5e-4f);
}

TEST_CASE("a long clip with few keys takes little memory") {
    const std::shared_ptr model = Model::create(creature({.bones = 64, .duration = 3600, .keysPerSecond = 0.002}));

    CHECK(detail::AssetAccess::rig(*model).clip(0).frames.size() < 100'000);
    CHECK(errorAgainstTextbook(*model) < 2e-3f);
}

}  // namespace s3d::test
