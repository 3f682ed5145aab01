#include "scene/frame_planner.h"
#include "support/allocations.h"
#include "support/skeletons.h"

namespace s3d::test {
namespace {

std::string squareSlotWith(const std::string& setup, const std::string& path = "white") {
    return R"("bones": [{"name": "root"}], "slots": [{"name": "s", "bone": "root", "attachment": "a")" + setup + R"(}],
        "skins": [{"name": "default", "attachments": {"s": {"a": {"width": 32, "height": 32, "path": ")" +
           path + R"("}}}}])";
}

/// A mask in the shape of a U, and then a red and a green square. The clip "shuffle" puts the mask between them.
std::string maskedWith(const std::string& vertices, const std::string& end) {
    return R"("bones": [{"name": "root"}], "slots": [{"name": "mask", "bone": "root", "attachment": "m"},
            {"name": "first", "bone": "root", "attachment": "all"}, {"name": "second", "bone": "root", "attachment": "green"}],
        "skins": [{"name": "default", "attachments": {
            "mask": {"m": {"type": "clipping", "vertexCount": 8, "vertices": )" +
           vertices + R"(, "end": ")" + end + R"("}},
            "first": {"all": {"width": 60, "height": 60}}, "second": {"green": {"y": -20, "width": 60, "height": 4}}}}],
        "animations": {"shuffle": {"drawOrder": [{"offsets": [{"slot": "mask", "offset": 1}]}]}})";
}

constexpr const char* letterU = "[-20, -24, 20, -24, 20, 20, 10, 20, 10, -10, -10, -10, -10, 20, -20, 20]";

}  // namespace

TEST_CASE("each blend mode of a slot mixes as Spine's does, from straight or premultiplied pages", "[spine]") {
    SpineStudio studio;
    studio.scene->setBackground({0.4f, 0.4f, 0.8f, 1});
    const auto [mode, expected] = GENERATE(table<std::string, glm::vec3>({{"normal", {151, 101, 102}},
                                                                          {"additive", {202, 152, 204}},
                                                                          {"multiply", {91, 71, 102}},
                                                                          {"screen", {162, 132, 204}}}));
    const auto [atlas, header, premultiplied] = GENERATE(table<std::string, std::string, bool>(
        {{"other.atlas", "", false}, {"other.atlas", "pma: true\n", true}, {"other-pma.atlas", "", true}}));
    const std::shared_ptr files = skeletonFiles(squareSlotWith(R"(, "blend": ")" + mode + '"'));
    files->add(atlas, "doll.png\n" + header + "white\nbounds: 0, 0, 4, 4");
    files->add("doll.png",
               encodePng(Image::filled({4, 4}, premultiplied ? Pixel(100, 50, 0, 128) : Pixel(200, 100, 0, 128))));
    Assets assets({.files = files});
    studio.add(SpineSprite::create(assets.spine("doll.json", {.atlas = atlas})));
    const Pixel drawn = studio.at(0, 0);
    CHECK(glm::vec3(drawn) == nearColor(expected));

    studio.scene->removeAllChildren();
    studio.add(SpineSprite::create(assets.spine("doll.json", {.atlas = atlas, .premultiplied = !premultiplied})));
    CHECK(studio.at(0, 0) != drawn);
}

TEST_CASE("a two-colour tint turns black into the dark colour and white into the light one", "[spine]") {
    SpineStudio studio;
    const std::shared_ptr sprite =
        studio.add(spriteFrom(squareSlotWith(R"(, "color": "ff8000", "dark": "0040ff")", "all")));
    CHECK(glm::vec3(studio.at(8, -8)) == nearColor({255, 128, 0}));
    CHECK(glm::vec3(studio.at(-8, 8)) == nearColor({255, 64, 255}));
    sprite->setOpacity(0.5f);
    CHECK(glm::vec3(studio.at(-8, 8)) == nearColor({128, 32, 128}));
}

TEST_CASE("a region that the atlas holds turned shows upright", "[spine]") {
    SpineStudio studio;
    const auto [rotate, topLeft, topRight] = GENERATE(table<std::string, Pixel, Pixel>(
        {{"false", red, green}, {"true", blue, red}, {"180", white, blue}, {"270", green, white}}));
    const std::shared_ptr files = skeletonFiles(squareSlotWith(""));
    files->add("doll.atlas", "doll.png\nwhite\nbounds: 0, 0, 16, 16\nrotate: " + rotate);
    studio.add(SpineSprite::create(Assets({.files = files}).spine("doll.json")));

    CHECK(studio.at(-8, 8) == topLeft);
    CHECK(studio.at(8, 8) == topRight);
}

TEST_CASE("a concave clipping polygon of either winding masks the slots up to its end, in the current order",
          "[spine]") {
    SpineStudio studio;
    const std::string vertices = GENERATE(as<std::string>(), letterU,
                                          "[-20, 20, -10, 20, -10, -10, 10, -10, 10, 20, 20, 20, 20, -24, -20, -24]");
    const std::string end = GENERATE("first", "mask");
    const std::shared_ptr sprite = studio.add(spriteFrom(maskedWith(vertices, end)));

    Image expected = Image::filled({64, 64}, black);
    for (int y = -30; y < 30; ++y) {
        for (int x = -30; x < 30; ++x) {
            const bool inside = x >= -20 && x < 20 && y >= -24 && y < 20 && (x < -10 || x >= 10 || y < -10);
            const bool onBar = y >= -22 && y < -18 && (inside || end == "first");
            if (inside || onBar)
                expected.at(32 + x, 31 - y) = onBar ? green : quarters().at(x < 0 ? 0 : 15, y < 0 ? 15 : 0);
        }
    }
    CHECK(countDifferentPixels(studio.picture(), expected) == 0);
    CHECK(studio.stats().drawCalls == 1);

    sprite->animator().play("shuffle");
    CHECK(studio.at(-5, 10) == red);
    CHECK(studio.at(-25, -20) == blue);
    CHECK(studio.at(-15, -20) == green);
}

TEST_CASE("neighbouring skeletons are one draw call, unseen ones none, and a steady frame allocates nothing",
          "[spine]") {
    SpineStudio studio;
    Assets assets({.searchPaths = {SPRITE3D_MODELS_DIR}});
    const std::shared_ptr masked = spriteFrom(maskedWith(letterU, "first"));
    for (int i = 0; i < 5; ++i) studio.add(SpineSprite::create(masked->model()));
    const std::shared_ptr robot = studio.add(SpineSprite::create(assets.spine("robot.json")));
    robot->setSkin("mint");
    robot->animator().play("idle");
    robot->animator().play("walk", {.fade = 10});
    robot->slotNode("held");
    robot->setPosition(1000, 0);
    (void)studio.picture();
    CHECK(studio.stats().drawCalls == 1);
    CHECK(studio.stats().culled == 1);

    robot->setPosition(0, 0);
    detail::FramePlanner planner;
    const auto frame = [&] {
        studio.scene->update(0.1);
        (void)planner.plan(*studio.scene, {.size = {64, 64}});
    };
    frame();
    frame();
    CHECK(countAllocations(frame) == 0);
}

TEST_CASE("debug lines show bones, slots and shapes", "[spine]") {
    SpineStudio studio;
    const std::shared_ptr sprite = studio.add(spriteFrom(R"("bones": [{"name": "root", "length": 28}],
        "slots": [{"name": "s", "bone": "root", "attachment": "red"}, {"name": "box", "bone": "root", "attachment": "b"}],
        "skins": [{"name": "default", "attachments": {"s": {"red": {"width": 20, "height": 20}},
            "box": {"b": {"type": "boundingbox", "vertexCount": 3, "vertices": [-20, -20, 20, -20, 0, -30]}}}}])"));
    const SpineDebug debug =
        GENERATE(SpineDebug{}, SpineDebug{.bones = true}, SpineDebug{.attachments = true}, SpineDebug{.shapes = true});
    sprite->setDebug(debug);

    CHECK((studio.at(20, 0) != black) == debug.bones);
    CHECK((studio.at(-10, 5) != red) == debug.attachments);
    CHECK((studio.at(0, -20) == green) == debug.shapes);
}

TEST_CASE("bounding boxes are hit, the frontmost first, and points follow their bone", "[spine]") {
    const auto scene = Scene::create();
    const std::shared_ptr sprite = scene->addLayer(Layer::Front)
                                       ->addChild(spriteFrom(R"("bones": [{"name": "root", "y": 1}],
        "slots": [{"name": "body", "bone": "root", "attachment": "u"}, {"name": "head", "bone": "root", "attachment": "h"}],
        "skins": [{"name": "default", "attachments": {"head": {"muzzle": {"type": "point", "x": 3, "rotation": 90},
                "h": {"type": "boundingbox", "vertexCount": 3, "vertices": [10, 10, 30, 10, 10, 30]}},
            "body": {"u": {"type": "boundingbox", "vertexCount": 8, "vertices": )" +
                                                             std::string(letterU) + "}}}}]"));
    sprite->setPosition(100, 100);
    sprite->setScale({-2, 2, 1});
    const Screen screen{.size = {200, 200}};

    CHECK(sprite->boxAt({-15, 0}).value_or(SpinePlace()).attachment == "u");
    CHECK(!sprite->boxAt({0, 0}));
    CHECK(sprite->boxAt({70, 130}, screen).value_or(SpinePlace()).slot == "head");
    sprite->setAttachment("head", "");
    CHECK(sprite->boxAt({70, 130}, screen).value_or(SpinePlace()).slot == "body");
    sprite->setVisible(false);
    CHECK(!sprite->boxAt({70, 130}, screen));

    CHECK(!sprite->pointTransform({"body"}));
    CHECK(glm::vec3(sprite->pointTransform({"head", "muzzle"}).value_or(glm::mat4(0)) * glm::vec4(1, 0, 0, 1)) ==
          near({3, 2, 0}));
}

TEST_CASE("a skeleton out of view is not posed, and is drawn wherever its clips and constraints carry it", "[spine]") {
    const auto [constraint, keys] = GENERATE(table<std::string, std::string>({
        {"", R"("bones": {"hand": {"translate": [{"x": 500}]}})"},
        {"", R"("bones": {"arm": {"scale": [{"x": 51}]}})"},
        {R"("ik": [{"name": "c", "bones": ["arm"], "target": "goal", "stretch": true}],)", ""},
        {R"("transform": [{"name": "c", "bones": ["hand"], "target": "goal"}],)", ""},
    }));
    const std::string goalAt = constraint.empty() ? "0" : "510";
    CAPTURE(constraint, keys);
    SpineStudio studio;
    const std::shared_ptr sprite = studio.add(
        spriteFrom(R"("bones": [{"name": "root"}, {"name": "goal", "parent": "root", "x": )" + goalAt + R"(},
            {"name": "arm", "parent": "root", "length": 10}, {"name": "hand", "parent": "arm", "x": 10}],
        "slots": [{"name": "s", "bone": "hand", "attachment": "red"}],)" +
                   constraint +
                   R"("skins": [{"name": "default", "attachments": {"s": {"red": {"width": 4, "height": 4}}}}],
        "animations": {"go": {)" +
                   keys + "}}"));
    const glm::vec3 middle = sprite->position();
    sprite->animator().play("go");

    sprite->setPosition(middle - glm::vec3(20'000, 0, 0));
    CHECK(studio.at(0, 0) == black);
    CHECK(studio.stats().posed == 0);
    sprite->setPosition(middle - glm::vec3(510, 0, 0));
    CHECK(studio.at(0, 0) == red);
    CHECK(studio.stats().posed == 1);
}

TEST_CASE("skeletons that workers pose look as those of one thread do", "[spine]") {
    SpineStudio studio;
    const std::shared_ptr model = Assets({.searchPaths = {SPRITE3D_MODELS_DIR}}).spine("robot.json");
    std::vector<std::shared_ptr<SpineSprite>> robots;
    for (int i = 0; i < 200; ++i) robots.emplace_back(studio.add(SpineSprite::create(model)))->setScale(0.1f);
    const auto pictureAt = [&](double start) {
        for (const std::shared_ptr<SpineSprite>& robot : robots)
            robot->animator().play("walk", {.start = start += 0.002});
        return studio.picture();
    };
    const Image alone = pictureAt(0);
    CHECK(countDifferentPixels(pictureAt(0.3), alone) > 0);
    studio.scene->setWorkers(std::make_shared<WorkerPool>(3));

    CHECK(countDifferentPixels(pictureAt(0), alone) == 0);
    CHECK(studio.stats().posed == robots.size());
}

}  // namespace s3d::test
