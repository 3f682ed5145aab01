#include "formats/text/json.h"
#include "support/arm_files.h"
#include "support/flat_files.h"
#include "support/programs.h"
#include "support/scratch.h"
#include "support/studio.h"

namespace s3d::test {
namespace {

struct ArmOnDisk {
    Scratch scratch;
    std::string arm = scratch.write("arm.c3b", armC3b());
    std::string texture = scratch.write("skin.png", encodePng(quarters()));
};

}  // namespace

TEST_CASE_METHOD(ArmOnDisk, "s3d-info describes a model in words") {
    const Outcome outcome = runProgram("s3d-info", {arm});

    CHECK(outcome.status == 0);
    CHECK(outcome.out == containing("c3b 0.7, 4 vertices, 2 triangles, 2 bones"));
    CHECK(outcome.out == containing("bend  2.000 s, 1 track"));
    CHECK(outcome.err == containing("cocos2d-x jumps between the distant keys of 'bend'"));
}

TEST_CASE("s3d-info runs particles until a time, and s3d-view draws them") {
    Scratch scratch;
    const std::string file = scratch.write(
        "jet.plist", particleFile("maxParticles=30 duration=-1 particleLifespan=3 startParticleSize=8 "
                                  "finishParticleSize=-1 speedVariance=9 startColorGreen=1 finishColorGreen=1 "
                                  "startColorAlpha=1 finishColorAlpha=1 blendFuncSource=1 blendFuncDestination=771"));
    const auto poseOf = [&](const char* seed) {
        return runProgram("s3d-info", {file, "--json", "--time", "2", "--seed", seed}).out;
    };

    CHECK(poseOf("1") == containing(R"("kind":"particles")"));
    CHECK(poseOf("1") == containing(R"("count":20,)"));
    CHECK(poseOf("1") == poseOf("1"));
    CHECK(poseOf("1") != poseOf("2"));
    CHECK(runProgram("s3d-info", {scratch.path()}).out == containing("emitter in gravity mode, up to 30 particles"));

    REQUIRE(runProgram("s3d-view", {file, "--screenshot", scratch.path("jet.png"), "--size", "64x64"}).status == 0);
    const Image picture = decodeImage(bytesOf(scratch.read("jet.png")), "jet.png");
    CHECK(std::ranges::count_if(picture.pixels, [](Pixel pixel) { return pixel.g > 200 && pixel.r < 20; }) > 20);
}

TEST_CASE_METHOD(ArmOnDisk, "s3d-info takes a folder for the files below it, and refuses one that has none") {
    scratch.write("old/arm.c3t", armC3t());
    scratch.write("empty/notes.txt", "");

    const Outcome outcome = runProgram("s3d-info", {scratch.path(), "--json"});

    CHECK(outcome.status == 0);
    CHECK(std::ranges::count(outcome.out, '\n') == 2);
    CHECK(outcome.out == containing("old/arm.c3t"));
    CHECK(runProgram("s3d-info", {scratch.path("empty")}).err == containing("is a folder"));
}

TEST_CASE_METHOD(ArmOnDisk, "s3d-info reports a pose as JSON, with the clip by name or by index") {
    const Outcome outcome = runProgram("s3d-info", {arm, "--json", "--clip", GENERATE("bend", "0"), "--time", "2"});
    const detail::JsonDocument document(outcome.out, "output", {});
    const detail::JsonValue json = document.root();

    CHECK(document.isStrict());
    CHECK(json["kind"].string() == "model");
    CHECK(json["materials"].front()["textures"].front()["file"].string() == "skin.png");
    CHECK(std::abs(json["pose"]["min"].numbers(3)[0] + 1) < 1e-3f);
}

TEST_CASE_METHOD(ArmOnDisk, "s3d-info reports textures, GPU memory and joints") {
    const detail::JsonDocument document(runProgram("s3d-info", {arm, "--json"}).out, "output", {});
    const detail::JsonValue json = document.root();
    Studio studio;
    studio.scene->addChild(Sprite3D::create(Assets().model(arm)));
    (void)studio.picture();

    CHECK(json["textures"].front()["width"].number() == 16);
    CHECK(json["gpu_bytes"]["textures"].number() ==
          static_cast<double>(studio.director.renderer().resources().textureBytes));
    CHECK(json["gpu_bytes"]["meshes"].number() ==
          static_cast<double>(studio.director.renderer().resources().meshBytes));
    CHECK(json["joints"].json() == containing(R"({"name":"lower","parent":)"));
    const std::string text = runProgram("s3d-info", {arm, "--joints"}).out;
    CHECK(text == containing("skin.png  16 x 16, RGBA8, 1.3 KiB"));
    CHECK(text == containing("      lower\n"));
}

TEST_CASE("s3d-info describes a font, and measures a text") {
    const std::string font = SPRITE3D_MODELS_DIR "/ui.fnt";
    const Outcome outcome = runProgram("s3d-info", {font, "--json", "--strict", "--text", "中国"});
    const detail::JsonDocument document(outcome.out, "output", {});

    CHECK(outcome.status == 0);
    CHECK(document.root()["kind"].string() == "font");
    CHECK(document.root()["text"]["width"].number() == 64);
    CHECK(runProgram("s3d-info", {font}).out == containing("bitmap font"));
}

TEST_CASE_METHOD(ArmOnDisk, "s3d-info goes on past a bad file, and exits 1") {
    const Outcome outcome = runProgram("s3d-info", {scratch.write("bad.obj", "v 1 2\n"), arm});

    CHECK(outcome.status == 1);
    CHECK(outcome.err == containing("bad.obj: line 1: "));
    CHECK(outcome.out == containing("arm.c3b"));
}

TEST_CASE_METHOD(ArmOnDisk, "s3d-info warns where cocos2d-x would draw a file differently") {
    const std::string moved =
        scratch.write("moved.c3t", replaced(armC3t(), "0, 0, 0, 1], \"parts\"", "5, 0, 0, 1], \"parts\""));

    CHECK(runProgram("s3d-info", {moved}).err == containing("cocos2d-x will draw it differently at rest"));
    CHECK(runProgram("s3d-info", {moved}).status == 0);
    CHECK(runProgram("s3d-info", {moved, "--strict"}).status == 1);
}

TEST_CASE_METHOD(ArmOnDisk, "s3d-info tells wrong usage from a failed file") {
    CHECK(runProgram("s3d-info", {}).status == 2);
    CHECK(runProgram("s3d-info", {arm, "--placement", "sideways"}).status == 2);
    CHECK(runProgram("s3d-info", {arm, "--time", "-1"}).status == 2);
    CHECK(runProgram("s3d-info", {"--help"}).status == 0);
    CHECK(runProgram("s3d-info", {arm, "--clip", "wave"}).err == containing("it has 'bend'"));
}

TEST_CASE("s3d-info describes a Spine skeleton, and its pose in a skin", "[spine]") {
    const std::string robot = SPRITE3D_MODELS_DIR "/robot.json";
    const Outcome words = runProgram("s3d-info", {robot, "--strict"});
    CHECK(words.status == 0);
    CHECK(words.out == containing("Spine 4.2.00, 20 bones, 21 slots"));
    CHECK(words.out == containing("walk  0.800 s"));

    const Outcome outcome =
        runProgram("s3d-info", {"--skin", "mint", robot, "--json", "--clip", "walk", "--time", "0.4"});
    const detail::JsonDocument document(outcome.out, "output", {});
    const detail::JsonValue pose = document.root()["pose"];
    CHECK(document.root()["kind"].string() == "spine");
    CHECK(pose["bones"]["step-near"].numbers(6)[4] == Approx(-34));
    CHECK(pose["slots"].front()["attachment"].string() == "arm-far");

    CHECK(runProgram("s3d-info", {robot, "--skin", "gold"}).err == containing("no skin is named 'gold'"));
    CHECK(runProgram("s3d-info", {robot, "--atlas", "gone.atlas"}).status == 1);
    CHECK(runProgram("s3d-info", {Scratch().write("a.skel", "????")}).err == containing("a binary skeleton"));
}

}  // namespace s3d::test
