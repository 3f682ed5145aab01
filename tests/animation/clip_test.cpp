#include "support/puppet.h"

namespace s3d::test {
namespace {

std::shared_ptr<const Model> fileOfClips(std::vector<TrackData> tracks) {
    return Model::create({.file = "moves", .clips = {{.name = "take", .duration = 1, .tracks = std::move(tracks)}}});
}

}  // namespace

TEST_CASE("a long take is cut by seconds or by frames") {
    const Puppet puppet({hipsAlongX("take", 0, 10, 10)});
    const Clip take = puppet.model->clip("take");
    const std::array pieces{take.cut(2, 4), take.cutFrames(60, 120), take.cutFrames(48, 96, 24),
                            take.cut(1, 9).cut(1, 3)};
    puppet.animator().play(pieces.at(GENERATE(0U, 1U, 2U, 3U)));
    CHECK(puppet.hipsAreAt(2));

    puppet.run(2.5);
    CHECK(puppet.animator().duration() == 2);
    CHECK(puppet.hipsAreAt(2.5f));
}

TEST_CASE("a cut keeps the markers that lie in it, and may have a name") {
    const Puppet puppet({hipsAlongX("take", 0, 10, 10)});
    const Clip piece = puppet.model->clip(0).withMarker(5, "late").withMarker(3, "hit").cut(2, 4).withName("punch");

    CHECK(piece.name() == "punch");
    REQUIRE(piece.markers().size() == 1);
    CHECK(piece.markers()[0].time == 1);
    CHECK(puppet.model->clip(0).markers().empty());
}

TEST_CASE("a cut or a marker outside the clip is refused") {
    const Clip take = Puppet({hipsAlongX("take", 0, 1)}).model->clip(0);

    CHECK(errorFrom([&] { (void)take.cutFrames(10, 31); }).what() ==
          containing("puppet: the clip 'take' has no frames 10 to 31: it runs from 0 to 30"));
    CHECK(errorFrom([&] { (void)take.cut(0.6, 0.5); }).code() == ErrorCode::NotFound);
    CHECK(errorFrom([&] { (void)take.withMarker(-1, "early"); }).cause() == containing("time -1 s"));
}

TEST_CASE("a clip of another file finds its bones despite namespaces, and reports the rest") {
    const Puppet puppet;
    const glm::quat quarter = about({0, 0, 1}, 90);
    const Clip clip = puppet.model->bindClip(*fileOfClips(
        {turning("mixamorig:lower", {0, 1, 0}, quarter, quarter), turning("Armature|tail", {}, quarter, quarter)}));
    puppet.animator().play(clip);

    CHECK(puppet.at("hand") == near({-1, 3, 0}));
    CHECK(std::vector(clip.unmatchedTracks().begin(), clip.unmatchedTracks().end()) ==
          std::vector<std::string>{"Armature|tail"});
    CHECK_FALSE(clip.index());
}

TEST_CASE("an exact name wins over one that matches without its namespace") {
    const Puppet puppet;
    const Clip clip = puppet.model->bindClip(
        *fileOfClips({hipsAlongX("", 2, 2).tracks[0], {.node = "other:hips", .translation = {{0}, {{9, 9, 9}}}}}));
    puppet.animator().play(clip);

    CHECK(puppet.hipsAreAt(2));
    CHECK(clip.unmatchedTracks().size() == 1);
}

TEST_CASE("a clip that matches no bone is an error that shows both sides") {
    const Error error = errorFrom([] { (void)Puppet().model->bindClip(*fileOfClips({{.node = "Bip01"}})); });

    CHECK(error.what() == containing("moves: the clip 'take' shares no joint with puppet: it names 'Bip01', and the "
                                     "model has 'root', 'hips'"));
}

TEST_CASE("a clip is bound once, and plays only on its own model") {
    const Puppet puppet;
    const std::shared_ptr moves = fileOfClips(hipsAlongX("", 0, 1).tracks);
    const Clip clip = puppet.model->bindClip(*moves);

    CHECK(clip == puppet.model->bindClip(*moves, "take"));
    CHECK_FALSE(clip == puppet.model->bindClip(*moves, "take", {.retarget = true}));
    CHECK_THROWS_AS(puppet.animator().play(moves->clip(0)), std::invalid_argument);
}

TEST_CASE("a retargeted clip keeps the model's bone lengths, and scales the hips' way") {
    // A giant three times as high, and with arms of five times the length.
    const glm::quat quarter = about({0, 0, 1}, 90);
    const ClipData stride{.name = "stride",
                          .duration = 1,
                          .tracks = {{.node = "hips", .translation = {{0, 1}, {{0, 3, 0}, {6, 3, 0}}}},
                                     turning("lower", {0, 5, 0}, quarter, quarter),
                                     turning("hand", {0, 5, 0}, quarter, quarter)}};
    ModelData giant = puppetData({stride});
    giant.nodes[1].transform = translation({0, 3, 0});
    BindOptions options{.retarget = true};
    float scale = 1 / 3.0f;
    SECTION("by the hips' heights") {}
    SECTION("by the bones' lengths where the file has no skeleton") {
        giant = {.clips = {stride}};
        scale = 1 / 5.0f;
    }
    SECTION("as asked") {
        options.rootScale = scale = 2;
    }
    const Puppet puppet;
    puppet.animator().play(puppet.model->bindClip(*Model::create(giant), "stride", options), {.start = 0.5});

    CHECK(puppet.at("hips") == near(glm::vec3(3, 3, 0) * scale));
    CHECK(puppet.at("hand") - puppet.at("hips") == near({-1, 2, 0}));
}

}  // namespace s3d::test
