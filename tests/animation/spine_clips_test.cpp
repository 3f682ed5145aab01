#include "support/skeletons.h"

namespace s3d::test {
namespace {

constexpr std::string_view twoHands = R"(
    "bones": [{"name": "root"}, {"name": "left", "parent": "root", "x": 1}, {"name": "right", "parent": "root"}],
    "slots": [{"name": "sail", "bone": "root", "attachment": "sail"}, {"name": "flag", "bone": "right"}],
    "skins": [{"name": "default", "attachments": {"flag": {"red": {}, "blue": {}}, "sail": {
        "copy": {"type": "linkedmesh", "parent": "sail", "path": "red"},
        "stiff": {"type": "linkedmesh", "parent": "sail", "path": "red", "timelines": false},
        "sail": {"type": "mesh", "path": "red", "uvs": [0, 0, 1, 0, 0, 1], "triangles": [0, 1, 2], "vertices": [0, 0, 1, 0, 0, 1]}}}}],
    "events": {"shot": {"int": 7, "string": "bang", "audio": "shot.ogg", "volume": 0.5}},
    "animations": {
        "up": {"bones": {"left": {"translatey": [{"value": 10}, {"time": 1, "value": 10}], "rotate": [{"value": 170}]},
                "right": {"translatey": [{"value": 10}]}},
            "slots": {"flag": {"attachment": [{"name": "red"}]}},
            "attachments": {"default": {"sail": {"sail": {"deform": [{"offset": 2, "vertices": [8]}]}}}}},
        "down": {"bones": {"left": {"translatey": [{"value": -10}, {"time": 1, "value": -10}], "rotate": [{"value": -170}]}},
            "slots": {"flag": {"attachment": [{"name": "blue"}]}}},
        "rise": {"bones": {"left": {"translatey": [{"value": 2}, {"time": 1, "value": 6}]}, "right": {"translatey": [{"value": 4}]}},
            "attachments": {"default": {"sail": {"sail": {"deform": [{}, {"time": 1, "offset": 2, "vertices": [4]}]}}}},
            "events": [{"name": "shot"}, {"time": 0.5, "name": "shot", "int": 8, "float": 1.5}]}})";

struct TwoHands {
    std::shared_ptr<Scene> scene = Scene::create();
    std::shared_ptr<SpineSprite> sprite = scene->addChild(spriteFrom(twoHands));
    ClipPlayer& animator = sprite->animator();
};

std::shared_ptr<SpineSprite> boneWith(const std::string& timelines, std::string_view version) {
    return spriteFrom(R"("bones": [{"name": "b", "x": 1}], "animations": {"c": {"bones": {"b": {)" + timelines + "}}}}",
                      version);
}

}  // namespace

TEST_CASE("each version's way of writing a curve gives the same pose", "[spine]") {
    const auto [version, curve] = GENERATE(table<std::string, std::string>({
        {"3.6.53", "[0.5, 0, 1, 1]"},
        {"3.7.94", "[0.5, 0, 1, 1]"},
        {"3.8.99", "0.5"},
        {"4.0.64", "[2, 0, 3, 8, 2, 0, 3, 16]"},
        {"4.1.24", "[2, 0, 3, 8, 2, 0, 3, 16]"},
    }));
    const std::shared_ptr sprite =
        boneWith(R"("translate": [{"time": 1, "curve": )" + curve + R"(}, {"time": 3, "x": 8, "y": 16}])", version);

    // Half of the curve's parameter is at 11/16 of the time.
    poseAt(*sprite, "c", 1 + 2 * 11.0 / 16);
    CHECK(pointOf(*sprite, "b") == near({5, 8, 0}));
    CHECK(sprite->animator().duration() == 3);
}

TEST_CASE("a timeline holds the rest value before its first key, and a stepped key until the next", "[spine]") {
    const std::shared_ptr sprite =
        boneWith(R"("translatex": [{"time": 1, "value": 4, "curve": "stepped"}, {"time": 2, "value": 8}])", "4.2.0");
    const auto [time, x] = GENERATE(table<double, float>({{0.9, 1.0f}, {1.0, 5.0f}, {1.99, 5.0f}, {2.0, 9.0f}}));
    poseAt(*sprite, "c", time);
    CHECK(pointOf(*sprite, "b").x == x);
}

TEST_CASE("rotation keys turn the shortest way before Spine 4, and as written from then on", "[spine]") {
    const std::shared_ptr old = boneWith(R"("rotate": [{"angle": 30}, {"time": 1, "angle": 330}])", "3.8.99");
    const std::shared_ptr recent = boneWith(R"("rotate": [{"value": 30}, {"time": 1, "value": 330}])", "4.0.64");
    poseAt(*old, "c", 0.5);
    poseAt(*recent, "c", 0.5);
    CHECK(pointOf(*old, "b", {1, 0}) == near({2, 0, 0}));
    CHECK(pointOf(*recent, "b", {1, 0}) == near({0, 0, 0}));
}

TEST_CASE_METHOD(TwoHands,
                 "a skeleton's fade mixes bones and deforms, turns the short way, and switches attachments at once",
                 "[spine]") {
    animator.play("up");
    animator.play("down", {.fade = 1});
    CHECK(pointOf(*sprite, "left") == near({1, 10, 0}));
    CHECK(sprite->attachment("flag") == "blue");

    scene->update(0.5);
    CHECK(pointOf(*sprite, "left", {1, 0}) == near({0, 0, 0}));
    CHECK(pointOf(*sprite, "right") == near({0, 5, 0}));
    CHECK(sprite->boundingBox().max.x == Approx(5));

    animator.stop(0.25);
    scene->update(0.25);
    CHECK(pointOf(*sprite, "left", {1, 0}) == near({2, 0, 0}));
    CHECK(sprite->attachment("flag").empty());
}

TEST_CASE_METHOD(TwoHands, "a skeleton's layers override or add, within their masks", "[spine]") {
    animator.play("up");
    const auto [options, left, right, sail] = GENERATE(table<LayerOptions, float, float, float>({
        {LayerOptions{}, 4.0f, 4.0f, 3.0f},
        {LayerOptions{.weight = 0.5f}, 7.0f, 7.0f, 6.0f},
        {LayerOptions{.mask = {"left"}}, 4.0f, 10.0f, 9.0f},
        {LayerOptions{.mode = LayerMode::Add}, 12.0f, 10.0f, 11.0f},
        {LayerOptions{.mode = LayerMode::AddFromRest}, 14.0f, 14.0f, 11.0f},
    }));
    animator.addLayer(options).play("rise");
    scene->update(0.5);

    CHECK(pointOf(*sprite, "left").y == Approx(left));
    CHECK(pointOf(*sprite, "right").y == Approx(right));
    CHECK(sprite->boundingBox().max.x == Approx(sail));
    CHECK(sprite->attachment("flag") == "red");
}

TEST_CASE_METHOD(TwoHands, "a skeleton plays a queue, and a cut of a clip", "[spine]") {
    animator.play("up", {.repeat = Repeat::Once});
    animator.queue(sprite->model()->clip("rise").cut(0.5, 1));
    scene->update(1.25);
    CHECK(pointOf(*sprite, "left") == near({1, 5, 0}));
    CHECK(errorFrom([&] { animator.play("fly"); }).what() ==
          containing("doll.json: no clip is named 'fly'; it has 'up'"));
}

TEST_CASE_METHOD(TwoHands, "a skeleton's events come once in each lap with their values, and may remove it",
                 "[spine]") {
    std::vector<Marker> heard;
    animator.setListener([&](const AnimationEvent& event) {
        if (event.marker != nullptr) heard.push_back(*event.marker);
        scene->removeAllChildren();
        sprite.reset();
    });
    animator.play("rise");
    scene->update(1.25);

    REQUIRE(heard.size() == 3);
    CHECK(std::tie(heard[0].name, heard[0].integer, heard[0].text) == std::tuple("shot", 7, "bang"));
    CHECK(std::tie(heard[1].integer, heard[1].number, heard[1].audio, heard[1].volume) ==
          std::tuple(8, 1.5f, "shot.ogg", 0.5f));
    CHECK(heard[2].time == 0);
}

TEST_CASE_METHOD(TwoHands, "a linked mesh is deformed with its parent, unless it says otherwise", "[spine]") {
    animator.play("up");
    sprite->setAttachment("sail", "copy");
    CHECK(sprite->boundingBox().max.x == 9);
    sprite->setAttachment("sail", "stiff");
    CHECK(sprite->boundingBox().max.x == 1);
}

TEST_CASE_METHOD(TwoHands, "a bone's override outlasts clips until it is released", "[spine]") {
    animator.play("up");
    sprite->overrideBone("left", {.rotation = glm::radians(90.0f), .scale = glm::vec2(2)});
    CHECK(pointOf(*sprite, "left", {1, 0}) == near({1, 12, 0}));
    sprite->overrideBone("left", {.position = glm::vec2(3, 4)});
    CHECK(pointOf(*sprite, "left") == near({3, 4, 0}));
    sprite->overrideBone("left", {});
    CHECK(pointOf(*sprite, "left") == near({1, 10, 0}));
}

TEST_CASE("a sequence counts its frames as its mode says", "[spine]") {
    const auto [mode, frames] = GENERATE(table<std::string, std::string>({{"hold", "111111"},
                                                                          {"once", "122222"},
                                                                          {"loop", "120120"},
                                                                          {"pingpong", "121012"},
                                                                          {"onceReverse", "100000"},
                                                                          {"loopReverse", "102102"},
                                                                          {"pingpongReverse", "101210"}}));
    const std::shared_ptr files =
        skeletonFiles(R"("bones": [{"name": "b"}], "slots": [{"name": "s", "bone": "b", "attachment": "f"}],
        "skins": [{"name": "default", "attachments": {"s": {"f": {"width": 4, "height": 4, "sequence": {"count": 3, "start": 9, "digits": 2}}}}}],
        "animations": {"c": {"attachments": {"default": {"s": {"f": {"sequence": [{"index": 1, "delay": 0.1, "mode": ")" +
                      mode + R"("}, {"time": 1}]}}}}}})");
    // Each frame is trimmed to a column of its own.
    files->add("doll.atlas",
               "doll.png\nf09\nbounds: 0,0,1,4\noffsets: 2,0,4,4\nf10\nbounds: 0,0,1,4\noffsets: 3,0,4,4\nf11\nbounds: "
               "0,0,1,4\noffsets: 4,0,4,4");
    SpineSprite sprite(Assets({.files = files}).spine("doll.json"));

    std::string shown;
    for (int step = 0; step < 6; ++step) {
        poseAt(sprite, "c", 0.1 * step);
        shown += std::to_string(std::lround(sprite.boundingBox().min.x));
    }
    CHECK(shown == frames);
}

}  // namespace s3d::test
