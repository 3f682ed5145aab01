#include <regex>

#include "scene/frame_planner.h"
#include "support/skeletons.h"

namespace s3d::test {
namespace {

constexpr std::string_view oneRegion = R"("bones": [{"name": "root"}],
    "slots": [{"name": "só", "bone": "root", "attachment": "all"}],
    "skins": [{"name": "default", "attachments": {"só": {"all": {"width": 32, "height": 32}}}}])";

/// With a little of everything.
constexpr std::string_view richSkeleton = R"(
    "bones": [{"name": "root", "x": 1}, {"name": "a", "parent": "root", "length": 5, "scaleX": 2, "rotation": 30},
        {"name": "b", "parent": "a", "x": 5, "length": 5, "inherit": "noScale"}, {"name": "goal", "parent": "root", "y": 6}],
    "slots": [{"name": "mask", "bone": "root", "attachment": "m"}, {"name": "skin", "bone": "a", "attachment": "s"},
        {"name": "rail", "bone": "root", "attachment": "r"}],
    "ik": [{"name": "ik", "order": 0, "bones": ["a", "b"], "target": "goal", "softness": 1}],
    "transform": [{"name": "copy", "order": 1, "bones": ["b"], "target": "goal", "mixX": 0.5}],
    "path": [{"name": "along", "order": 2, "bones": ["a", "b"], "target": "rail", "position": 0.5, "spacing": 1}],
    "skins": [{"name": "default", "attachments": {
        "mask": {"m": {"type": "clipping", "end": "skin", "vertexCount": 5, "vertices": [0, 0, 9, 0, 9, 9, 4, 2, 0, 9]}},
        "rail": {"r": {"type": "path", "closed": true, "constantSpeed": false, "lengths": [3, 6], "vertexCount": 6,
            "vertices": [0, 0, 1, 0, 2, 0, 3, 1, 4, 1, 5, 1]}},
        "skin": {"s": {"type": "mesh", "sequence": {"count": 2, "start": 1, "digits": 1, "setup": 1},
            "uvs": [0, 0, 1, 0, 0, 1], "triangles": [0, 1, 2],
            "vertices": [1, 0, 0, 0, 1, 1, 1, 5, 0, 1, 2, 1, 0, 5, 0.5, 2, 0, 5, 0.5]}}}}],
    "events": {"e": {"int": 3}},
    "animations": {"go": {"bones": {"a": {"rotate": [{"time": 0, "value": 5, "curve": [0.2, 5, 0.6, 9]}, {"time": 1, "value": 9}]}},
        "attachments": {"default": {"skin": {"s": {"deform": [{"offset": 2, "vertices": [1, 1]}, {"time": 1}],
            "sequence": [{"mode": "pingpong", "index": 1, "delay": 0.1}]}}}},
        "drawOrder": [{"offsets": [{"slot": "rail", "offset": -2}]}], "events": [{"time": 0.5, "name": "e"}]}})";

Error skeletonError(std::string_view members, const Limits& limits = {}) {
    return errorFrom([&] { (void)Assets({.files = skeletonFiles(members), .limits = limits}).spine("doll.json"); });
}

std::string replaced(std::string_view text, std::string_view part, std::string_view with) {
    REQUIRE(text.find(part) != std::string_view::npos);
    return std::string(text).replace(text.find(part), part.size(), with);
}

}  // namespace

TEST_CASE("a skeleton of an unread version, or a binary one, is refused with what was found and what is read",
          "[spine]") {
    using namespace std::string_literals;
    const auto [content, found] = GENERATE(table<std::string, std::string>({
        {skeletonJson(oneRegion, "3.2.01"), "Spine '3.2.01'"},
        {skeletonJson(oneRegion, "4.3.02"), "Spine '4.3.02'"},
        {skeletonJson(oneRegion, "4.20.1"), "Spine '4.20.1'"},
        {R"({"bones": []})", "no version"},
        {"{\x91\x02\0\x11\x7f\x80\x01\x07"s + "4.1.17" + "\0\0\0\0"s, "a binary skeleton of Spine 4.1.17"},
    }));
    const std::shared_ptr files = skeletonFiles("");
    files->add("doll.json", content);

    const Error error = errorFrom([&] { (void)Assets({.files = files}).spine("doll.json"); });

    CHECK(error.code() == ErrorCode::Unsupported);
    CHECK(error.location().file == "doll.json");
    CHECK(error.cause() == containing(found));
    CHECK(error.cause() == containing("3.3 to 3.8 and 4.0 to 4.2"));
}

TEST_CASE("a faulty skeleton is refused with the line and the cause", "[spine]") {
    const auto [part, with, cause] = GENERATE(table<std::string, std::string, std::string>({
        {R"("parent": "root")", R"("parent": "b")", "no bone named 'b'"},
        {R"("name": "goal")", R"("name": "a")", "already a bone named 'a'"},
        {R"("noScale")", R"("some")", "'some' is not one of 'normal'"},
        {R"(["a", "b"])", R"(["b", "a"])", "a parent and its child"},
        {"[0, 1, 2]", "[0, 1, 3]", "an index is 3"},
        {"[1, 0, 0, 0, 1,", "[1, 4, 0, 0, 1,", "a vertex's bone is 4"},
        {"[1, 0, 0, 0, 1,", "[9, 0, 0, 0, 1,", "count of bones is 9"},
        {R"("offset": 2,)", R"("offset": 7,)", "the attachment has 8"},
        {R"("offset": -2)", R"("offset": 1)", "place in the draw order is 3"},
        {R"("time": 0, )", R"("time": 2, )", "a key at 1 s comes after 2 s"},
        {R"("x": 1})", R"("x": 1e39})", "not finite"},
        {R"("x": 1})", R"("x": null})", "expected a number"},
        {"[0.2, 5, 0.6, 9]", "[0.2, 5]", "expected 4 numbers"},
        {R"("lengths": [3, 6])", R"("lengths": [3])", "each curve needs a length"},
        {R"("type": "mesh")", R"("type": "linkedmesh", "parent": "s")", "in a circle"},
    }));

    const Error error = skeletonError(replaced(richSkeleton, part, with));

    CHECK(error.code() == ErrorCode::Malformed);
    CHECK(error.location().line > 2U);
    CHECK(error.cause() == containing(cause));
}

TEST_CASE("a skeleton past a limit is refused with its name", "[spine]") {
    CHECK(skeletonError(richSkeleton, {.nodes = 3}).cause() == containing("Limits::nodes"));
    CHECK(skeletonError(richSkeleton, {.vertices = 13}).cause() == containing("Limits::vertices"));
    const std::string masked = replaced(richSkeleton, "[0, 1, 2]", "[0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2]");
    CHECK(skeletonError(masked, {.vertices = 19}).cause() == containing("times triangles: 20"));
    CHECK(skeletonError(richSkeleton, {.clipDuration = 0.9}).cause() == containing("Limits::clipDuration"));
    CHECK(skeletonError(replaced(richSkeleton, R"("count": 2)", R"("count": 2000000)")).cause() ==
          containing("Limits::glyphs"));
}

TEST_CASE("with any one number made awkward, a skeleton is refused by name or can be posed and drawn", "[spine]") {
    const std::string text(richSkeleton);
    const std::regex numeral(R"(-?\d[\d.]*)");
    const std::shared_ptr files = skeletonFiles("");
    std::size_t drawn = 0;
    for (std::sregex_iterator at(text.begin(), text.end(), numeral); at != std::sregex_iterator(); ++at) {
        for (const char* awkward : {"-1", "0", "65536", "3e38", "1e-30"}) {
            files->add("doll.json",
                       skeletonJson(std::string(text.begin(), (*at)[0].first) + awkward + at->suffix().str()));
            try {
                SpineSprite sprite(Assets({.files = files}).spine("doll.json"));
                sprite.setDebug({true, true, true});
                poseAt(sprite, "go", 0.45);
                drawn += detail::FramePlanner().planPrewarm(sprite).triangleCount == 0 ? 0U : 1U;
            } catch (const Error& error) {
                REQUIRE(error.location().file == "doll.json");
            }
        }
    }
    CHECK(drawn > 100);
}

TEST_CASE("a skeleton and its atlas read the same however they were saved", "[spine]") {
    const auto [mark, lineEnd] =
        GENERATE(table<std::string, std::string>({{"\xEF\xBB\xBF", "\r\n"}, {"", "\r"}, {"\n", " \t\n\n"}}));
    const auto resaved = [start = mark, end = lineEnd](const std::string& text) {
        return start + std::regex_replace(text, std::regex("\n"), end);
    };
    const std::shared_ptr files = skeletonFiles("");
    files->add("doll.json", resaved(skeletonJson(oneRegion)));
    files->add("doll.atlas",
               resaved("doll.png\nsize: 16,16\nall\n  xy: 0, 0\n  size: 8, 4\n  orig: 16, 16\n  offset: 8, 2"));

    const SpineSprite sprite(Assets({.files = files}).spine("doll.json"));

    CHECK(textOf(sprite.model()->warnings()).empty());
    CHECK(sprite.attachment("só") == "all");
    CHECK(sprite.boundingBox().min == near({0, -12, 0}));
    CHECK(sprite.boundingBox().max == near({16, -4, 0}));
}

TEST_CASE("a faulty atlas is refused with the line and the cause", "[spine]") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"doll.png\nall\nbounds: 0, 0, x, 4", "doll.atlas: line 3: 'bounds': expected 4 numbers"},
        {"doll.png\nall\nbounds: 0, 0, -4, 4", "line 2: the region 'all' has a size below 0"},
        {"doll.png\nall\nbounds: 0, 0, 4, 4\nrotate: 45", "not turned by quarters"},
        {"doll.png\nall\nindex: 1", "no place"},
        {" \n", "names no image"},
    }));
    const std::shared_ptr files = skeletonFiles(oneRegion);
    files->add("doll.atlas", text);

    CHECK(errorFrom([&] { (void)Assets({.files = files}).spine("doll.json"); }).what() == containing(message));
}

TEST_CASE("the atlas is named, or found by the skeleton's name before its premultiplied twin", "[spine]") {
    const std::shared_ptr files = skeletonFiles("");
    files->add("art/elf-pro.json", skeletonJson(oneRegion));
    Assets assets({.files = files});
    CHECK(errorFrom([&] { (void)assets.spine("art/elf-pro.json"); }).what() == containing("'art/elf.atlas'"));

    for (const char* atlas : {"art/elf-pma.atlas", "art/elf.atlas", "art/elf-pro.atlas"}) {
        files->add(atlas, "../doll.png\nall\nbounds: 0, 0, 16, 16");
        assets.remove("art/elf-pro.json");
        CHECK(assets.spine("art/elf-pro.json")->atlasFile() == atlas);
    }
    CHECK(assets.spine("art/elf-pro.json", {.atlas = "elf.atlas"})->atlasFile() == "art/elf.atlas");
    CHECK(assets.spine("art/elf-pro.json", {.atlas = "doll.atlas"})->atlasFile() == "doll.atlas");
}

TEST_CASE("a skeleton is loaded once, also in the background, and goes when nothing holds it", "[spine]") {
    Assets assets({.files = skeletonFiles(oneRegion), .workers = std::make_shared<WorkerPool>(0)});
    std::shared_ptr<const SpineModel> model;
    assets.spineAsync("doll.json", [&model](const Loaded<SpineModel>& loaded) { model = loaded.asset; });
    assets.poll();

    REQUIRE(model == assets.spine("./doll.json"));
    CHECK(model->slotNames() == std::vector<std::string_view>{"só"});
    CHECK(model->attachmentNames("só") == std::vector<std::string_view>{"all"});
    CHECK(assets.cpuBytes() > model->cpuBytes());
    CHECK(assets.purgeUnused() == 0);
    model.reset();
    CHECK(assets.purgeUnused() == 2);
}

TEST_CASE("physics, a missing region and a missing page are warnings", "[spine]") {
    const std::shared_ptr files =
        skeletonFiles(std::string(richSkeleton) + R"(, "physics": [{"name": "p", "bone": "a"}])");
    const std::string warnings = textOf(Assets({.files = files}).spine("doll.json")->warnings());
    CHECK(warnings == containing("physics is not simulated"));
    CHECK(warnings == containing("doll.atlas: it has no region 's1'"));

    files->add("doll.atlas", "gone.png\ns1\nbounds: 0, 0, 1, 1");
    CHECK(textOf(Assets({.files = files}).spine("doll.json")->warnings()) == containing("'gone.png' was not found"));
}

TEST_CASE("a skeleton of 3.3, as DragonBones exports it, has flags for inheritance and older names", "[spine]") {
    const std::shared_ptr sprite = spriteFrom(R"(
        "bones": [{"name": "root", "rotation": 90, "scaleX": 2, "scaleY": 2},
            {"name": "upright", "parent": "root", "inheritRotation": false},
            {"name": "small", "parent": "root", "inheritScale": false}],
        "slots": [{"name": "s", "bone": "small", "attachment": "all"}],
        "skins": {"default": {"s": {"all": {"type": "skinnedmesh", "uvs": [0, 0, 1, 0, 0, 1], "triangles": [0, 1, 2],
            "vertices": [1, 2, 0, 0, 1, 1, 2, 1, 0, 1, 1, 2, 0, 1, 1]}}}},
        "animations": {"go": {"ffd": {"default": {"s": {"all":
            [{"time": 0, "curve": []}, {"time": 1, "offset": 2, "vertices": [4, 0]}]}}}}})",
                                              "3.3.07");
    poseAt(*sprite, "go", 0.5);

    CHECK(pointOf(*sprite, "upright", {1, 0}) == near({2, 0, 0}));
    CHECK(pointOf(*sprite, "small", {1, 0}) == near({0, 1, 0}));
    CHECK(sprite->boundingBox().max == near({0, 3, 0}));
}

}  // namespace s3d::test
