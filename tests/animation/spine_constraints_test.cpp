#include "support/skeletons.h"

namespace s3d::test {
namespace {

/// An upper bone and a lower one of 10 each, and a goal.
std::shared_ptr<SpineSprite> limbWith(const std::string& ik, glm::vec2 goal, const std::string& upperSetup = "") {
    std::shared_ptr sprite = spriteFrom(R"("bones": [{"name": "root"}, {"name": "goal", "parent": "root"},
        {"name": "upper", "parent": "root", "length": 10)" +
                                        upperSetup + R"(},
        {"name": "lower", "parent": "upper", "x": 10, "length": 10}, {"name": "tip", "parent": "lower", "x": 10}],
        "ik": [{"name": "ik", "target": "goal", )" +
                                        ik + "}]");
    sprite->overrideBone("goal", {.position = goal});
    return sprite;
}

/// Two bones of 10 on a path that runs up the Y axis from 0 to 90, with unevenly spread handles.
std::shared_ptr<SpineSprite> trainWith(const std::string& constraint, const std::string& path = "") {
    return spriteFrom(
        R"("bones": [{"name": "root"}, {"name": "a", "parent": "root", "length": 10}, {"name": "b", "parent": "a", "length": 10}],
        "slots": [{"name": "rail", "bone": "root", "attachment": "rail"}],
        "path": [{"name": "p", "bones": ["a", "b"], "target": "rail", )" +
        constraint + R"(}],
        "skins": [{"name": "default", "attachments": {"rail": {"rail": {"type": "path", "vertexCount": 6, "lengths": [90, 180],
            "vertices": [0, 80, 0, 0, 0, 20, 0, 40, 0, 90, 0, 40])" +
        path + "}}}}]");
}

}  // namespace

TEST_CASE("a bone inherits as much of its parent as its mode says", "[spine]") {
    const auto [mode, x, y] = GENERATE(table<std::string, glm::vec3, glm::vec3>({
        {"normal", {0, 2, 0}, {3, 0, 0}},
        {"onlyTranslation", {1, 0, 0}, {0, 1, 0}},
        {"noRotationOrReflection", {3, 0, 0}, {0, 2, 0}},
        {"noScale", {0, 1, 0}, {1, 0, 0}},
        {"noScaleOrReflection", {0, 1, 0}, {-1, 0, 0}},
    }));
    const auto [version, member] =
        GENERATE(table<std::string, std::string>({{"4.1.0", "transform"}, {"4.2.0", "inherit"}}));
    const glm::mat4 bone = spriteFrom(R"("bones": [{"name": "root", "rotation": 90, "scaleX": 2, "scaleY": -3},
        {"name": "b", "parent": "root", "x": 5, ")" +
                                          member + R"(": ")" + mode + R"("}])",
                                      version)
                               ->boneTransform("b");

    CHECK(glm::vec3(bone[0]) == near(x));
    CHECK(glm::vec3(bone[1]) == near(y));
    CHECK(glm::vec3(bone[3]) == near({0, 10, 0}));
}

TEST_CASE("two-bone IK reaches its goal, however the upper bone is scaled, and bends as asked", "[spine]") {
    const std::string setup = GENERATE("", R"(, "scaleX": -1)", R"(, "scaleY": -1)",
                                       R"(, "scaleX": 1.5, "scaleY": 0.8)", R"(, "scaleX": 0.9, "scaleY": -1.1)");
    const bool positive = GENERATE(true, false);
    const std::shared_ptr sprite =
        limbWith(std::string(R"("bones": ["upper", "lower"], "bendPositive": )") + (positive ? "true" : "false"),
                 {0, 15}, setup);

    CHECK(pointOf(*sprite, "tip") == near({0, 15, 0}));
    CHECK((pointOf(*sprite, "lower").x > 0) == positive);
}

TEST_CASE("IK straightens, stretches, compresses, softens and mixes", "[spine]") {
    const auto tipWith = [](const std::string& ik, glm::vec2 goal) { return pointOf(*limbWith(ik, goal), "tip"); };
    CHECK(tipWith(R"("bones": ["upper", "lower"])", {0, 30}) == near({0, 20, 0}));
    CHECK(tipWith(R"("bones": ["upper", "lower"], "stretch": true)", {0, 30}) == near({0, 30, 0}));
    CHECK(tipWith(R"("bones": ["upper", "lower"], "softness": 4)", {0, 20}) == near({0, 19, 0}));
    CHECK(tipWith(R"("bones": [])", {0, 5}) == near({20, 0, 0}));
    CHECK(tipWith(R"("bones": ["upper"], "compress": true)", {0, 5}) == near({0, 10, 0}));
    CHECK(tipWith(R"("bones": ["upper"], "mix": 0.5)", {0, 5}) == near({14.142f, 14.142f, 0}));
}

TEST_CASE("a transform constraint copies in the world or locally, and a later one carries its result along",
          "[spine]") {
    const auto [how, origin, tip] = GENERATE(table<std::string, glm::vec3, glm::vec3>({
        {R"("x": 1)", {5, 12, 0}, {5, 14, 0}},
        {R"("mixX": 0.5, "mixRotate": 0, "mixScaleX": 0)", {3, 5, 0}, {4, 5, 0}},
        {R"("local": true)", {0, 10, 0}, {0, 12, 0}},
        {R"("local": true, "relative": true)", {1, 10, 0}, {1, 12, 0}},
    }));
    const std::string inheritance = GENERATE("normal", "noScale", "noRotationOrReflection");
    const std::shared_ptr sprite =
        spriteFrom(R"("bones": [{"name": "root"}, {"name": "far", "parent": "root", "y": 100},
        {"name": "holder", "parent": "root", "x": 5}, {"name": "model", "parent": "holder", "y": 10, "rotation": 90, "scaleX": 2},
        {"name": "carrier", "parent": "root"}, {"name": "b", "parent": "carrier", "x": 1, "inherit": ")" +
                   inheritance + R"("}],
        "transform": [{"name": "later", "order": 1, "bones": ["carrier"], "target": "far"},
            {"name": "t", "bones": ["b"], "target": "model", )" +
                   how + "}]");

    CHECK(pointOf(*sprite, "b") == near(origin + glm::vec3(0, 100, 0)));
    CHECK(pointOf(*sprite, "b", {1, 0}) == near(tip + glm::vec3(0, 100, 0)));
}

TEST_CASE("a path constraint lays bones along its path by distance", "[spine]") {
    const auto [how, first, second, tip] = GENERATE(table<std::string, float, float, float>({
        {R"("position": 0.5, "spacing": 5)", 45.0f, 60.0f, 70.0f},
        {R"("positionMode": "fixed", "position": -20, "spacingMode": "fixed", "spacing": 120)", -20.0f, 100.0f, 110.0f},
        {R"("spacingMode": "percent", "spacing": 0.3, "rotateMode": "chain")", 0.0f, 10.0f, 20.0f},
        {R"("spacingMode": "proportional", "spacing": 1, "rotateMode": "chainScale")", 0.0f, 45.0f, 90.0f},
    }));
    const std::shared_ptr sprite = trainWith(how);

    CHECK(pointOf(*sprite, "a") == near({0, first, 0}, 0.2f));
    CHECK(pointOf(*sprite, "b") == near({0, second, 0}, 0.2f));
    CHECK(pointOf(*sprite, "b", {10, 0}) == near({0, tip, 0}, 0.2f));
}

TEST_CASE("a path may be closed or of uneven speed, and its constraint rests without it", "[spine]") {
    CHECK(pointOf(*trainWith(R"("position": 1.25)", R"(, "closed": true, "constantSpeed": false)"), "a") ==
          near({0, 33.75f, 0}));

    const std::shared_ptr sprite = trainWith(R"("position": 0.5)");
    sprite->setAttachment("rail", "");
    CHECK(pointOf(*sprite, "b", {1, 0}) == near({1, 0, 0}));
}

}  // namespace s3d::test
