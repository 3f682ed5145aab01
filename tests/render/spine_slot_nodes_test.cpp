#include "support/fonts.h"
#include "support/skeletons.h"

namespace s3d::test {
namespace {

/// A red bar lies behind a blue one, which covers only the right half. The slot "middle" is between them.
constexpr std::string_view sandwich = R"(
    "bones": [{"name": "root"}, {"name": "hand", "parent": "root"}],
    "slots": [{"name": "back", "bone": "root", "attachment": "red"}, {"name": "middle", "bone": "hand", "attachment": "dot"},
        {"name": "glow", "bone": "hand", "blend": "additive"}, {"name": "front", "bone": "root", "attachment": "blue"}],
    "skins": [{"name": "default", "attachments": {"back": {"red": {"width": 40, "height": 8}}, "middle": {"dot": {"type": "point"}},
        "front": {"blue": {"x": 10, "width": 20, "height": 8}}}}],
    "animations": {
        "shuffle": {"drawOrder": [{"offsets": [{"slot": "middle", "offset": 2}]}, {"time": 1, "offsets": [{"slot": "middle", "offset": -1}]}]},
        "lift": {"bones": {"hand": {"translate": [{}, {"time": 1, "y": 20}], "rotate": [{}, {"time": 1, "value": 90}]}}},
        "fade": {"slots": {"middle": {"rgba": [{"color": "ff800080"}], "attachment": [{"time": 1}]}}}})";

/// Green, and 16 units a side about its parent's origin.
std::shared_ptr<Node> greenNodeOf(std::string_view kind) {
    std::shared_ptr<Node> node;
    if (kind == "sprite") node = Sprite::create(plainTexture(white, {16, 16}));
    if (kind == "model") node = Sprite3D::create(primitives::box(glm::vec3(16), {.unlit = true}));
    if (kind == "label") {
        node = Label::create(fontWith(blockFont(), plainTexture(white, {8, 8})), "a");
        node->setScale(2.5f);
    }
    if (kind == "skeleton") {
        node = spriteFrom(R"("bones": [{"name": "b"}], "slots": [{"name": "s", "bone": "b", "attachment": "white"}],
            "skins": [{"name": "default", "attachments": {"s": {"white": {"width": 16, "height": 16}}}}])");
    }
    node->setColor({0, 1, 0});
    return node;
}

}  // namespace

TEST_CASE("any node in a slot draws between the other slots, also when a clip reorders them", "[spine]") {
    SpineStudio studio;
    const std::shared_ptr sprite = studio.add(spriteFrom(sandwich));
    sprite->slotNode("middle")->addChild(greenNodeOf(GENERATE("sprite", "label", "skeleton", "model")));
    CHECK(studio.at(-4, 0) == green);
    CHECK(studio.at(4, 0) == blue);

    poseAt(*sprite, "shuffle", 0);
    CHECK(studio.at(4, 0) == green);

    poseAt(*sprite, "shuffle", 1);
    CHECK(studio.at(-4, 0) == red);
    CHECK(studio.at(-4, 6) == green);
}

TEST_CASE("in the world, a skeleton with its slot nodes is sorted as one", "[spine]") {
    SpineStudio studio;
    const std::shared_ptr sprite = studio.scene->addChild(spriteFrom(sandwich));
    sprite->setScale(1.0f / 16);
    // By depth alone, the red bar would hide it.
    sprite->slotNode("middle")
        ->addChild(greenNodeOf(GENERATE("sprite", "skeleton", "model")))
        ->setPosition({0, 0, -10});
    CHECK(studio.at(-4, 0) == green);
    CHECK(studio.at(4, 0) == blue);

    studio.addSquare(glm::vec3(1), {0, 0, 0.5f});
    CHECK(studio.at(-4, 0) == white);
}

TEST_CASE("any node in a slot takes the slot's blend mode, unless it is told not to", "[spine]") {
    SpineStudio studio;
    const std::shared_ptr sprite = studio.add(spriteFrom(sandwich));
    sprite->slotNode("glow")->addChild(greenNodeOf(GENERATE("sprite", "label", "skeleton", "model")));
    CHECK(studio.at(-4, 0) == Pixel(255, 255, 0, 255));
    CHECK(studio.at(4, 0) == blue);

    sprite->slotNode("glow", {.inheritsBlendMode = false});
    CHECK(studio.at(-4, 0) == green);
}

TEST_CASE("a slot node takes the slot's colour and opacity, and can hide with its attachment", "[spine]") {
    SpineStudio studio;
    const std::shared_ptr sprite = studio.add(spriteFrom(sandwich));
    const std::shared_ptr held = sprite->slotNode("middle")->addChild(greenNodeOf("sprite"));
    poseAt(*sprite, "fade", 1);
    CHECK(glm::vec3(studio.at(-4, 6)) == nearColor({0, 64, 0}));
    CHECK(held->displayedColor().a == Approx(128.0 / 255));

    sprite->slotNode("middle", {.hidesWithAttachment = true, .inheritsColor = false});
    CHECK(studio.at(-4, 6) == black);
    poseAt(*sprite, "fade", 0);
    CHECK(studio.at(-4, 6) == green);
    sprite->setOpacity(0.5f);
    CHECK(glm::vec3(studio.at(-4, 6)) == nearColor({0, 128, 0}));
}

TEST_CASE("a slot node follows its bone without being drawn, and shows when the skeleton itself is out of view",
          "[spine]") {
    SpineStudio studio;
    const std::shared_ptr sprite = studio.add(spriteFrom(sandwich));
    const std::shared_ptr held = sprite->slotNode("middle")->addChild(greenNodeOf("sprite"));
    held->setPosition(100, 0);
    sprite->setPosition(32, -88);
    sprite->animator().play("lift", {.repeat = Repeat::Once});
    studio.scene->update(1);

    CHECK(held->worldPosition() == near({32, 32, 0}));
    CHECK(studio.at(0, 0) == green);
    CHECK(studio.stats().culled == 1);
}

TEST_CASE("the mouse finds slot nodes in their draw order", "[spine]") {
    const auto scene = Scene::create();
    const std::shared_ptr sprite = scene->addLayer(Layer::Front)->addChild(spriteFrom(sandwich));
    const std::shared_ptr front = sprite->slotNode("front")->addChild(greenNodeOf("sprite"));
    const std::shared_ptr middle = sprite->slotNode("middle")->addChild(greenNodeOf("sprite"));
    CHECK(scene->nodeAt({2, 2}, {.size = {64, 64}}) == front);

    poseAt(*sprite, "shuffle", 0);
    scene->update(0.1);
    CHECK(scene->nodeAt({2, 2}, {.size = {64, 64}}) == middle);
}

TEST_CASE("a slot node can be removed, moved elsewhere, asked for again, and outlive its skeleton", "[spine]") {
    SpineStudio studio;
    std::shared_ptr sprite = studio.add(spriteFrom(sandwich));
    const std::shared_ptr node = sprite->slotNode("middle");
    node->addChild(greenNodeOf("sprite"));

    studio.addFlat(node);
    CHECK(studio.at(-4, 0) == red);
    CHECK(studio.at(-30, -30) == green);

    CHECK(sprite->slotNode("middle") == node);
    CHECK(studio.at(-4, 0) == green);

    sprite->removeFromParent();
    sprite.reset();
    studio.addFlat(node);
    CHECK(studio.at(-30, -30) == green);
}

}  // namespace s3d::test
