#include "fixtures/figure.h"
#include "support/pixels.h"
#include "support/programs.h"
#include "support/workshop.h"

// s3d-convert as a step of a game's build.
namespace s3d::test {
namespace {

struct BuildStep : Workshop {
    BuildStep() {
        ModelData model = creature();
        model.materials = {{.id = "skin", .textures = {{.file = "my skin.png"}}}};
        for (NodeData& node : model.nodes) {
            for (NodePartData& part : node.parts) part.material = 0;
        }
        input = store("art/hero.c3t", model);
    }

    Outcome run(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {input, scratch.path("out/hero.c3b")});
        return runProgram("s3d-convert", arguments);
    }

    std::string input;
};

}  // namespace

TEST_CASE_METHOD(BuildStep, "a missing texture fails a strict build, until a search path finds it") {
    scratch.write("maps/my skin.png", encodePng(quarters()));

    const Outcome failed = run({"--strict"});
    CHECK(failed.status == 1);
    CHECK(failed.err == containing("'my skin.png' was not found"));
    CHECK(scratch.files().size() == 2);

    CHECK(run({"--strict", "--texture-path", scratch.path("maps")}).status == 0);
    CHECK(scratch.read("out/my skin.png") == scratch.read("maps/my skin.png"));
}

TEST_CASE_METHOD(BuildStep, "a budget fails a file by name, and writes nothing") {
    scratch.write("art/my skin.png", encodePng(quarters()));
    const auto [budget, named] = GENERATE(table<std::string, std::string>({
        {"triangles=10", "the number of triangles is"},
        {"bones=11", "the number of bones is 12, over the budget of 11"},
        {"texture-size=15", "the size of the texture 'my skin.png' is 16"},
        {"bytes=1000", "the number of bytes is"},
    }));

    const Outcome outcome = run({"--budget", budget});

    CHECK(outcome.status == 1);
    CHECK(outcome.err == containing("hero.c3t: " + named));
    CHECK(scratch.files().size() == 2);
    CHECK(run({"--budget", "bones=12", "--budget", "texture-size=16"}).status == 0);
    CHECK(run({"--budget", "joints=3"}).status == 2);
}

TEST_CASE_METHOD(BuildStep, "a dependency file lists all that was read, and a folder or a pattern adds clips") {
    scratch.write("art/my skin.png", encodePng(quarters()));
    store("clips/walk.c3t", creature({.phase = 1}));
    store("clips/run.c3t", creature({.phase = 2}));

    CHECK(run({"--add-clip", scratch.path("clips"), "--depfile", scratch.path("hero.d")}).status == 0);

    CHECK(clipNames(readModel(scratch.path("out/hero.c3b"))) == std::vector<std::string>{"sway", "run", "walk"});
    for (const char* part : {"out/hero.c3b:", "art/hero.c3t", "art/my\\ skin.png", "clips/run.c3t"})
        CHECK(scratch.read("hero.d") == containing(part));

    CHECK(run({"--add-clip", scratch.path("clips/w*.c3t")}).status == 0);
    CHECK(clipNames(readModel(scratch.path("out/hero.c3b"))) == std::vector<std::string>{"sway", "walk"});
    CHECK(run({"--add-clip", scratch.path("clips/*.fbx")}).status == 2);
    CHECK(runProgram("s3d-convert", {scratch.path("clips"), "--depfile", scratch.path("all.d")}).status == 2);
}

TEST_CASE_METHOD(Workshop, "a pattern drops the meshes that it matches") {
    ModelData model = square();
    model.nodes.assign(3, model.nodes[0]);
    model.nodes[0].name = "UCX_wall_01";
    model.nodes[1].name = "UCX_wall";
    model.nodes[2].name = "wall_01";
    options.droppedMeshes = {"UCX_*_*1"};

    const ModelData result = convert(store("in.c3t", model));

    CHECK(result.nodes.at(0).parts.empty());
    CHECK(result.nodes.at(1).parts.size() + result.nodes.at(2).parts.size() == 2);
}

TEST_CASE_METHOD(BuildStep, "a bone map pairs an added clip's bones, and an edit of it converts the model again") {
    input = store("art/numbered.c3t", figure({.naming = Naming::Numbers}));
    const std::vector<std::string> arguments{"--add-clip", store("step.c3t", stepping(figure())), "--bone-map",
                                             scratch.path("bones.txt")};
    const auto hipsAfter = [&](const std::string& map) {
        scratch.write("bones.txt", map);
        REQUIRE(run(arguments).status == 0);
        return positionOf(readModel(scratch.path("out/hero.c3b")), "joint1", 1);
    };

    CHECK(hipsAfter("# Mixamo to ours\r\nHips = joint1\r\nHead=joint3\r\n") == near({0, 1, 1}));
    CHECK(hipsAfter("Hips =\nLeftForeArm = joint5") == near({0, 1, 0}));
    for (const char* line : {"Head joint3", "Hips = joint2"}) {
        scratch.write("bones.txt", std::string("Hips = joint1\n\n") + line);
        const Outcome refused = run(arguments);
        CHECK(refused.status == 2);
        CHECK(refused.err == containing("bones.txt: line 3: "));
    }
}

TEST_CASE_METHOD(BuildStep, "a bad value for size, textures or clips is wrong usage, and names its option") {
    const std::string option =
        GENERATE("--simplify=2", "--simplify=nan", "--simplify-error=0", "--max-texture-size=0", "--texture-format=gif",
                 "--texture-quality=101", "--astc-block=7x7", "--merge-clips=a", "--join-clips=a=b,,c", "--scene=-1");

    const Outcome outcome = run({option});

    CHECK(outcome.status == 2);
    CHECK(outcome.err == containing(option.substr(0, option.find('='))));
}

TEST_CASE_METHOD(BuildStep, "a scene of a glTF file can be chosen") {
    input = scratch.write("scenes.gltf",
                          R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}, {"nodes": [1]}],
        "nodes": [{"name": "day"}, {"name": "night"}]})");

    REQUIRE(runProgram("s3d-convert", {input, scratch.path("out.glb"), "--scene", "1"}).status == 0);

    CHECK(readModel(scratch.path("out.glb")).nodes.at(0).name == "night");
    CHECK(run({"--scene", "2"}).status == 1);
}

}  // namespace s3d::test
