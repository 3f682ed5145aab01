#include "support/arm_files.h"
#include "support/programs.h"
#include "support/scratch.h"
#include "support/studio.h"

namespace s3d::test {

TEST_CASE("s3d-view takes a framed screenshot with no display") {
    Scratch scratch;
    scratch.write("skin.png", encodePng(quarters()));
    const Outcome outcome =
        runProgram("s3d-view", {scratch.write("arm.c3b", armC3b()), "--screenshot", scratch.path("shot.png"), "--size",
                                "100x80", "--view", "front", "--unlit", "--background", "transparent"});

    REQUIRE(outcome.status == 0);
    const Image shot = decodeImage(bytesOf(scratch.read("shot.png")), "shot.png");
    REQUIRE(shot.size == glm::ivec2(100, 80));
    CHECK(shot.at(40, 20) == red);
    CHECK(shot.at(60, 20) == green);
    CHECK(shot.at(40, 60) == blue);
    CHECK(shot.at(10, 40).a == 0);
}

TEST_CASE("s3d-view writes nothing when it fails") {
    Scratch scratch;
    const std::string arm = scratch.write("arm.c3b", armC3b());

    CHECK(runProgram("s3d-view", {scratch.path("gone.c3b"), "--screenshot", scratch.path("a.png")}).status == 1);
    CHECK(runProgram("s3d-view", {arm, "--screenshot", scratch.path("a.png"), "--size", "0x5"}).status == 2);
    CHECK(runProgram("s3d-view", {arm, "--screenshot", scratch.path("other.c3b")}).status == 2);
    CHECK(scratch.files() == std::vector<std::string>{"arm.c3b"});
}

TEST_CASE("s3d-view draws a clip and a turntable as numbered frames") {
    Scratch scratch;
    const std::string arm = scratch.write("arm.c3b", armC3b());
    const auto frame = [&](const std::string& name) { return decodeImage(bytesOf(scratch.read(name)), name); };
    const auto shoot = [&](const std::string& name, const std::string& what) {
        return runProgram("s3d-view",
                          {arm, "--sequence", scratch.path(name), "--frames", "2", "--size", "40x40", what});
    };

    REQUIRE(shoot("bend.png", "--clip=bend").status == 0);
    REQUIRE(shoot("new/turn.png", "--turntable").status == 0);

    CHECK(scratch.files().size() == 5);
    CHECK(countDifferentPixels(frame("bend0000.png"), frame("bend0001.png")) > 50);
    CHECK(countDifferentPixels(frame("new/turn0000.png"), frame("new/turn0001.png")) > 50);
    CHECK(shoot("still.png", "--unlit").status == 2);
    CHECK(shoot("none.png", "--clip=jump").err == containing("it has 'bend'"));
}

TEST_CASE("a contact sheet has a labelled cell for each file below a folder, also for one that fails") {
    Scratch scratch;
    scratch.write("art/skin.png", encodePng(Image::filled({2, 2}, green)));
    scratch.write("art/arm.c3b", armC3b());
    scratch.write("art/old/cut.fbx", "Kaydara FBX Binary  ");
    const Outcome outcome = runProgram(
        "s3d-view", {scratch.path("art"), "--contact-sheet", scratch.path("all.png"), "--size", "100x100", "--unlit"});

    CHECK(outcome.status == 1);
    CHECK(outcome.err == containing("cut.fbx"));
    const Image sheet = decodeImage(bytesOf(scratch.read("all.png")), "all.png");
    REQUIRE(sheet.size == glm::ivec2(206, 162));
    CHECK(sheet.at(52, 52) == green);
    CHECK(sheet.at(154, 52).r > 3 * sheet.at(154, 52).g);
    const auto isLetter = [](Pixel pixel) { return pixel.b > 150; };
    CHECK(std::ranges::count_if(std::span(sheet.pixels).subspan(std::size_t{104} * 206), isLetter) > 100);
}

#ifdef __linux__
TEST_CASE("s3d-view with no display points to --screenshot") {
    Scratch scratch;
    const Outcome outcome = runProgram("s3d-view", {scratch.write("arm.c3b", armC3b())});

    CHECK(outcome.status == 1);
    CHECK(outcome.err == containing("--screenshot"));
}
#endif

TEST_CASE("s3d-view takes a picture from any angle") {
    Scratch scratch;
    const auto shoot = [&](std::vector<std::string> arguments) {
        const std::string hero = SPRITE3D_MODELS_DIR "/hero.c3b";
        arguments.insert(arguments.end(), {hero, "--size", "64x64", "--screenshot", scratch.path("a.png")});
        REQUIRE(runProgram("s3d-view", arguments).status == 0);
        return decodeImage(bytesOf(scratch.read("a.png")), "a.png");
    };
    const Image left = shoot({"--view", "left"});

    CHECK(countDifferentPixels(shoot({"--angle", "-90,0", "--orthographic"}), left) == 0);
    CHECK(countDifferentPixels(shoot({"--angle", "-90,40"}), left) > 100);
    CHECK(countDifferentPixels(shoot({"--view", "left", "--samples", "1"}), left) > 20);
    CHECK(runProgram("s3d-view", {"--angle", "0,91"}).err == containing("--angle: expected YAW,PITCH"));
}

}  // namespace s3d::test
