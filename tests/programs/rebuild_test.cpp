#include <filesystem>

#include <sprite3d/assets/assets.h>

#include "core/path.h"
#include "formats/text/json.h"
#include "support/pixels.h"
#include "support/programs.h"
#include "support/workshop.h"

// s3d-convert run again and again over one folder of art.
namespace s3d::test {
namespace {

struct ArtFolder : Workshop {
    using Names = std::vector<std::string>;

    void addModel(const std::string& name, const std::string& texture) {
        ModelData model = square();
        model.materials[0].textures = {{.file = texture}};
        store("art/" + name, model);
    }

    void paint(const std::string& name, Pixel color) { scratch.write(name, encodePng(Image::filled({2, 2}, color))); }

    Outcome build(Names arguments = {}) {
        arguments.insert(arguments.begin(), {scratch.path("art"), "--output-dir", scratch.path("out")});
        return runProgram("s3d-convert", arguments);
    }

    [[nodiscard]] Pixel colorOf(const std::string& model) const {
        return Assets().model(scratch.path("out/" + model))->material(0).texture->image()->at(0, 0);
    }

    [[nodiscard]] Names pictures() const {
        Names names = scratch.files();
        std::erase_if(names,
                      [](const std::string& name) { return !name.starts_with("out/") || !name.ends_with(".png"); });
        return names;
    }
};

}  // namespace

TEST_CASE_METHOD(ArtFolder, "a rebuild converts only what has changed, by content and options") {
    addModel("a.c3t", "a.png");
    addModel("b.c3t", "b.png");
    paint("art/a.png", red);
    REQUIRE(build().out == containing("2 converted, 0 failed\n"));

    paint("art/a.png", red);
    const Outcome unchanged = build({"--jobs", "1"});
    CHECK(unchanged.out == "0 converted, 0 failed, 2 up to date\n");
    CHECK(unchanged.err == containing("'b.png' was not found"));

    std::string expected = "1 converted, 0 failed, 1 up to date";
    Names arguments;
    SECTION("a texture, under its old date") {
        const auto date = std::filesystem::last_write_time(detail::toNativePath(scratch.path("art/a.png")));
        paint("art/a.png", blue);
        std::filesystem::last_write_time(detail::toNativePath(scratch.path("art/a.png")), date);
    }
    SECTION("a texture that was missing") {
        paint("art/b.png", blue);
    }
    SECTION("an output") {
        scratch.write("out/a.c3b", "spoiled");
    }
    SECTION("a deleted texture of the output") {
        std::filesystem::remove(detail::toNativePath(scratch.path("out/a.png")));
    }
    SECTION("a damaged record") {
        scratch.write("out/.s3d-convert/a.c3b.record", R"({"input": 3})");
    }
    SECTION("an options file") {
        scratch.write("art/s3d-convert.options", "[b*]\n--scale 2");
    }
    SECTION("an option, or the order to") {
        arguments = {GENERATE("-f", "--force", "--no-record")};
        expected = "2 converted, 0 failed\n";
    }
    CHECK(build(arguments).out == containing(expected));
}

TEST_CASE_METHOD(ArtFolder, "a rebuild replaces a shared texture, and removes one that no model names any more") {
    addModel("a.c3t", "atlas.png");
    addModel("b.c3t", "atlas.png");
    for (const Pixel color : {red, green, blue}) {
        paint("art/atlas.png", color);
        REQUIRE(build().status == 0);
        CHECK(pictures() == Names{"out/atlas.png"});
        CHECK(colorOf("b.c3b") == color);
    }

    paint("art/new.png", red);
    addModel("a.c3t", "new.png");
    REQUIRE(build().status == 0);
    CHECK(pictures() == Names{"out/atlas.png", "out/new.png"});
    addModel("b.c3t", "new.png");
    CHECK(build().out == containing("Removed the last run's 'atlas.png'"));
    CHECK(pictures() == Names{"out/new.png"});
}

TEST_CASE_METHOD(ArtFolder, "a rebuild never touches a stranger's file") {
    addModel("a.c3t", "skin.png");
    paint("art/skin.png", red);
    SECTION("one that was there, with the same content") {
        paint("out/skin.png", red);
    }
    SECTION("one that was changed by hand") {
        REQUIRE(build().status == 0);
        paint("out/skin.png", Pixel(255));
    }
    SECTION("one that another model has from another source") {
        addModel("b.c3t", "copy/skin.png");
        paint("art/copy/skin.png", red);
    }
    SECTION("one that has become another model's source") {
        REQUIRE(build().status == 0);
        addModel("b.c3t", "../out/skin.png");
    }
    REQUIRE(build().status == 0);
    const std::string before = scratch.read("out/skin.png");

    for (const Pixel color : {green, blue}) {
        paint("art/skin.png", color);
        REQUIRE(build().status == 0);
        CHECK(colorOf("a.c3b") == color);
        CHECK(scratch.read("out/skin.png") == before);
        CHECK(pictures().size() == 2);
    }
}

TEST_CASE_METHOD(ArtFolder, "an options file applies by pattern, below the command line") {
    for (const char* name : {"a.c3t", "props/b.c3t", "props/big c.c3t"}) addModel(name, "skin.png");
    paint("my maps/skin.png", red);
    scratch.write("art/s3d-convert.options",
                  "\xEF\xBB\xBF# For all\r\n--strict --texture-path \"../my maps\"\r\n--scale 2\r\n\r\n"
                  "[props/]\r\n--format glb --scale 3\r\n[ big * ]\r\n  --scale=4\r\n");
    const auto scaleOf = [this](const char* name) { return drawnBox(importModel(scratch.path(name))).max.x; };

    REQUIRE(build().status == 0);
    CHECK(scaleOf("out/a.c3b") == 2);
    CHECK(scaleOf("out/props/b.glb") == 3);
    CHECK(scaleOf("out/props/big c.glb") == 4);

    REQUIRE(build({"--scale", "5", "-t"}).status == 0);
    CHECK(scaleOf("out/props/b.c3t") == 5);
    REQUIRE(runProgram("s3d-convert", {scratch.path("art/props/b.c3t"), scratch.path("one.c3b")}).status == 0);
    CHECK(scaleOf("one.c3b") == 3);
}

TEST_CASE_METHOD(ArtFolder, "a wrong options file is refused with its line, and nothing is written") {
    addModel("a.c3t", "skin.png");
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"-f\n--scale -1", "line 2: --scale: must be a number above 0"},
        {"[none/*]\n\n--scael 2", "line 3: '--scael' is not an option"},
        {"--overwrite", "line 1: '--overwrite' is not an option"},
        {"[props", "line 1: expected a pattern in brackets"},
        {"--budget", "line 1: --budget"},
        {"-l\n-j", "excludes -l"},
    }));

    const Outcome outcome = build({"--options", scratch.write("game.options", text)});

    CHECK(outcome.status == 2);
    CHECK(outcome.err == containing("game.options"));
    CHECK(outcome.err == containing(cause));
    CHECK(scratch.files().size() == 2);
}

TEST_CASE_METHOD(ArtFolder, "the report tells what was read, written, changed and lost") {
    addModel("a.c3t", "a.png");
    addModel("b.c3t", "gone.png");
    store("art/c.c3t", square());
    scratch.write("art/d.c3t", "{");
    paint("art/a.png", red);
    const Names arguments{"--report", scratch.path("report.json")};

    for (const std::string status : {"converted", "up_to_date"}) {
        REQUIRE(build(arguments).status == 1);
        const detail::JsonDocument report(scratch.read("report.json"), "report.json", {});
        const std::vector files = report.root().listOf("files");
        CHECK(report.isStrict());
        CHECK(report.root()[status].number() == 3);
        REQUIRE(files.size() == 4);
        CHECK(files[0]["status"].string() == status);
        CHECK(files[0]["read"].json() == containing("art/a.png"));
        CHECK(files[0].listOf("written").size() == (status == "converted" ? 2 : 0));
        CHECK(files[0]["triangles"].number() == 2);
        CHECK(files[1]["lost"].json() == containing("'gone.png' was not found"));
        CHECK(files[2]["changed"].json() == containing("Gave plain colours a texture"));
        CHECK(files[3]["error"].string() == containing("d.c3t: line 1"));
    }

    CHECK(build({"--report", scratch.path("art/d.c3t")}).err == containing("not an earlier report"));
    CHECK(scratch.read("art/d.c3t") == "{");
}

}  // namespace s3d::test
