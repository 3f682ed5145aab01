#include "support/arm_files.h"
#include "support/programs.h"
#include "support/workshop.h"

namespace s3d::test {
namespace {

using Names = std::vector<std::string>;

constexpr std::string_view triangleObj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

Outcome runConvert(const Names& arguments) {
    return runProgram("s3d-convert", arguments);
}

}  // namespace

TEST_CASE("s3d-convert takes fbx-conv's flags, and writes beside the input") {
    Scratch scratch;
    const std::string input = scratch.write("Box.OBJ", triangleObj);

    const Outcome outcome =
        runConvert({"-a", "-f", "-p", "-m", "1000", "-n", "30", "-c", "1", "-g", "-r", "-l", "-v", input});

    CHECK(outcome.status == 0);
    CHECK(outcome.out == containing("1 triangle, 0 bones, 0 clips"));
    CHECK(scratch.files() ==
          Names{".s3d-convert/Box.c3b.record", "Box.OBJ", "Box.c3b", "Box.c3t", "color-ffffffff.png"});
    CHECK(runConvert({"-?"}).out == containing("fbx-conv's flags"));
}

TEST_CASE("s3d-convert reads the clip options") {
    Scratch scratch;
    const std::string arm = scratch.write("arm.c3b", armC3b());
    const Outcome outcome =
        runConvert({"--add-clip", "wave=" + arm + "#bend", "--add-clip", arm, "--cut", "a=bend:0-10", "--cut",
                    "b=bend:10-20", "--fps", "10", "--rename-clip", "a=start", arm, scratch.path("out.c3t")});

    REQUIRE(outcome.status == 0);
    const ModelData model = readModel(scratch.path("out.c3t"));
    CHECK(clipNames(model) == Names{"start", "b", "wave", "arm"});
    CHECK(model.clips[1].duration == 1);
}

TEST_CASE("s3d-convert refuses wrong usage before it writes anything") {
    Scratch scratch;
    const std::string input = scratch.write("box.obj", triangleObj);

    for (const Names& more : std::vector<Names>{{"-n", "3"},
                                                {"-l", "-j"},
                                                {"--scale", "0"},
                                                {"--cut", "walk=9-2"},
                                                {"--clip", "0"},
                                                {scratch.path("other.fbx")},
                                                {"-t", scratch.path("a.glb")},
                                                {input, input}}) {
        Names arguments{input};
        arguments.insert(arguments.end(), more.begin(), more.end());
        CAPTURE(more);
        CHECK(runConvert(arguments).status == 2);
    }
    CHECK(scratch.files() == Names{"box.obj"});
}

TEST_CASE("s3d-convert replaces no input unasked") {
    Scratch scratch;
    const std::string old = scratch.write("old.c3b", armC3b({.minor = 3}));
    const std::string user = scratch.write("user.obj", "mtllib shared.mtl\n" + std::string(triangleObj));
    scratch.write("shared.mtl", "newmtl precious");

    CHECK(runConvert({old}).err == containing("--overwrite"));
    CHECK(runConvert({user, scratch.path("shared.obj")}).status == 1);
    CHECK(readModel(old).version == "0.3");
    CHECK(scratch.read("shared.mtl") == "newmtl precious");

    CHECK(runConvert({old, "--overwrite"}).status == 0);
    CHECK(readModel(old).version == "0.7");
}

TEST_CASE("s3d-convert converts a folder, goes on past a bad file, and gives no name twice") {
    Scratch scratch;
    scratch.write("in/a.fbx", "; FBX 7.4.0 project file\nFBXVersion: 7400\nObjects: {");
    scratch.write("in/b.c3t", armC3t());
    scratch.write("in/b.obj", triangleObj);
    scratch.write("in/deep/c.obj", triangleObj);
    scratch.write("in/notes.txt", "no model");

    const Outcome outcome =
        runConvert({scratch.path("in"), "--output-dir", scratch.path("out"), "--format", "glb", "--jobs", "3"});

    CHECK(outcome.status == 1);
    CHECK(outcome.err == containing("a.fbx: line 3"));
    CHECK(outcome.err == containing("b.glb is already the output of"));
    CHECK(outcome.out == containing("[4/4]"));
    CHECK(outcome.out == containing("2 converted, 2 failed"));
    CHECK(importModel(scratch.path("out/b.glb")).clips.size() == 1);
    CHECK(importModel(scratch.path("out/deep/c.glb")).meshes.size() == 1);
}

TEST_CASE("s3d-convert converts a folder in place again and again") {
    Scratch scratch;
    scratch.write("art/box.obj", triangleObj);
    REQUIRE(runConvert({scratch.path("art")}).status == 0);
    scratch.write("art/box.obj", std::string(triangleObj) + "f 3 2 1\n");

    const Outcome again = runConvert({scratch.path("art")});

    CHECK(again.status == 0);
    CHECK(again.out == containing("Taken for earlier outputs"));
    CHECK(readModel(scratch.path("art/box.c3b")).meshes.at(0).parts.at(0).indices.size() == 6);
}

TEST_CASE("s3d-convert leaves another model's buffer alone") {
    Scratch scratch;
    scratch.write("box.bin", "another model's");

    CHECK(runConvert({scratch.write("box.obj", triangleObj), "--format", "gltf"}).err ==
          containing("belongs to another model"));
    CHECK(scratch.read("box.bin") == "another model's");
}

TEST_CASE("s3d-convert leaves nothing behind when it cannot write") {
    Scratch scratch;
    scratch.write("out/box.c3t/in the way", "");

    CHECK(runConvert({"-a", scratch.write("box.obj", triangleObj), scratch.path("out")}).status == 1);
    CHECK(scratch.files() == Names{"box.obj", "out/box.c3t/in the way"});
}

}  // namespace s3d::test
