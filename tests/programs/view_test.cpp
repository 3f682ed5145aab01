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

#ifdef __linux__
TEST_CASE("s3d-view with no display points to --screenshot") {
    Scratch scratch;
    const Outcome outcome = runProgram("s3d-view", {scratch.write("arm.c3b", armC3b())});

    CHECK(outcome.status == 1);
    CHECK(outcome.err == containing("--screenshot"));
}
#endif

}  // namespace s3d::test
