#include "render/batcher.h"
#include "scene/frame_planner.h"
#include "support/studio.h"

namespace s3d::test {
namespace {

/// Fills the picture.
std::shared_ptr<Sprite> addFull(Studio& studio, const SpriteFrame& frame) {
    std::shared_ptr sprite = studio.addFlat(Sprite::create(frame));
    sprite->setFilter(Filter::Nearest);
    sprite->setAnchorPoint({0, 0});
    sprite->setContentSize({64, 64});
    return sprite;
}

SpriteFrame frameOfAll(const Image& image) {
    return SpriteFrame::of(Texture::create(image), {0, 0}, image.size);
}

/// From the top left, row by row.
std::vector<Pixel> quartersOf(const Image& picture) {
    return {picture.at(16, 16), picture.at(48, 16), picture.at(16, 48), picture.at(48, 48)};
}

}  // namespace

TEST_CASE("a sprite shows a rectangle of its texture, flipped either way") {
    Studio studio;
    const std::shared_ptr sprite = addFull(studio, SpriteFrame::of(Texture::create(quarters()), {0, 0}, {8, 16}));
    CHECK(quartersOf(studio.picture()) == std::vector{red, red, blue, blue});

    sprite->setFrame(frameOfAll(quarters()));
    sprite->setContentSize({64, 64});
    sprite->setFlipped(true);
    CHECK(quartersOf(studio.picture()) == std::vector{green, red, white, blue});
    sprite->setFlipped(false, true);
    CHECK(quartersOf(studio.picture()) == std::vector{blue, white, red, green});
}

TEST_CASE("a rotated and trimmed frame looks like the picture that it was made from") {
    Studio studio;
    const FrameLayout layout{.position = {3, 1},
                             .size = {6, 4},
                             .rotated = GENERATE(false, true),
                             .sourceSize = {16, 16},
                             .trimOffset = {2, 9}};
    Image original = Image::filled({16, 16}, Pixel(0));
    Image sheet = Image::filled({12, 10}, white);
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 6; ++x) {
            original.at(2 + x, 9 + y) = (layout.rotated ? sheet.at(3 + 3 - y, 1 + x) : sheet.at(3 + x, 1 + y)) =
                Pixel(40 * x, 60 * y, 99, 255);
        }
    }
    const bool flipped = GENERATE(false, true);
    const Insets borders = GENERATE(Insets(), Insets{3, 5, 10, 10});
    const auto pictureOf = [&](const SpriteFrame& frame) {
        const std::shared_ptr sprite = addFull(studio, frame);
        sprite->setFlipped(flipped, flipped);
        sprite->setNineSlice(borders);
        Image picture = studio.picture();
        sprite->removeFromParent();
        return picture;
    };

    const Image expected = pictureOf(frameOfAll(original));
    CHECK(countDifferentPixels(expected, studio.picture()) >= 384);
    CHECK(countDifferentPixels(pictureOf({.texture = Texture::create(sheet), .layout = layout}), expected) == 0);
}

TEST_CASE("nine-slice borders keep their size") {
    Studio studio;
    Image panel = Image::filled({8, 8}, red);
    for (int i = 0; i < 16; ++i) panel.at(2 + (i % 4), 2 + (i / 4)) = blue;
    const std::shared_ptr sprite = addFull(studio, frameOfAll(panel));
    sprite->setNineSlice({2, 2, 2, 2});
    CHECK(countDifferentPixels(studio.picture(), Image::filled({64, 64}, red)) == std::size_t{60} * 60);

    sprite->setContentSize({2, 64});
    CHECK(studio.picture().at(1, 32) == red);
    CHECK(studio.picture().at(2, 32) == black);
}

TEST_CASE("each blend function gives its own colour") {
    Studio studio;
    studio.scene->setBackground({0.4f, 0.4f, 0.4f, 1});
    const auto [blendFunc, expected] = GENERATE(table<BlendFunc, glm::vec3>({{blend::normal, {178, 51, 51}},
                                                                             {blend::additive, {230, 102, 102}},
                                                                             {blend::multiply, {102, 51, 51}},
                                                                             {blend::screen, {179, 102, 102}}}));
    addFull(studio, frameOfAll(Image::filled({2, 2}, {255, 0, 0, 128})))->setBlendFunc(blendFunc);

    CHECK(studio.colorAt(0, 0) == nearColor(expected));
}

TEST_CASE("a premultiplied texture is not multiplied again") {
    Studio studio;
    SpriteFrame frame = frameOfAll(Image::filled({2, 2}, {128, 0, 0, 128}));
    frame.premultiplied = true;
    addFull(studio, frame);

    CHECK(studio.colorAt(0, 0) == nearColor({128, 0, 0}));
}

TEST_CASE("skew leans a node about its anchor point") {
    Node node;
    node.setContentSize({2, 2});
    node.setAnchorPoint({0.5f, 0.5f});
    node.setSkew({glm::radians(45.0f), 0});

    CHECK(node.toWorld({1, 2, 0}) == near({1, 1, 0}));
    CHECK(node.toWorld({2, 1, 0}) == near({1, 0, 0}));
}

TEST_CASE("frames play in turn, in a loop, to and fro or once, at the node's pace") {
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr sprite = std::make_shared<Sprite>();
    const std::shared_ptr texture = plainTexture(red);
    const std::vector frames{SpriteFrame::of(texture, {}, {1, 1}), SpriteFrame::of(texture, {}, {2, 1}),
                             SpriteFrame::of(texture, {}, {3, 1})};
    const auto widthAfter = [&](double seconds) {
        scene->update(seconds);
        return sprite->contentSize().x;
    };
    sprite->play(frames, {.framesPerSecond = 10});
    scene->addChild(sprite);
    CHECK(widthAfter(0.05) == 1);
    CHECK(widthAfter(0.05) == 2);
    CHECK(widthAfter(3.2) == 1);

    sprite->play(frames, {.framesPerSecond = 10, .repeat = Repeat::PingPong});
    for (const float width : {2.0f, 3.0f, 2.0f, 1.0f, 2.0f}) CHECK(widthAfter(0.1) == width);

    sprite->play(frames, {.framesPerSecond = 10, .repeat = Repeat::Once});
    sprite->setTimeScale(0.5);
    CHECK(widthAfter(0.5) == 3);
    CHECK(sprite->playing());
    CHECK(widthAfter(5) == 3);
    CHECK_FALSE(sprite->playing());
}

TEST_CASE("a canvas draws rectangles and lines") {
    Studio studio;
    const std::shared_ptr canvas = studio.addFlat(Canvas::create());
    const Image empty = studio.picture();
    canvas->drawRect({{0, 0}, {10, 5}}, {1, 0, 0, 1});
    canvas->drawLine({20, 20}, {50, 20}, {0, 1, 0, 1}, 4);

    CHECK(countDifferentPixels(studio.picture(), empty) == 50 + 120);
    CHECK(studio.picture().at(30, 44) == green);
    canvas->clear();
    CHECK(countDifferentPixels(studio.picture(), empty) == 0);
}

TEST_CASE("a run of plain sprites draws as the same sprites do one by one, however long it is") {
    Studio studio;
    const std::size_t count = GENERATE(40U, 12'000U);
    const std::shared_ptr group = studio.addFlat(Node::create());
    group->setPosition(30, -10);
    group->setRotation(0.7f);
    group->setScale({1.5f, -0.75f, 1});
    const std::shared_ptr texture = Texture::create(quarters());
    const SpriteFrame trimmed{
        texture, {.position = {2, 3}, .size = {9, 12}, .rotated = true, .sourceSize = {16, 16}, .trimOffset = {5, 1}}};
    for (std::size_t i = 0; i < count; ++i) {
        const auto n = static_cast<float>(i);
        const std::shared_ptr sprite = group->addChild(i % 4 == 1 ? Sprite::create(trimmed) : Sprite::create(texture));
        sprite->setPosition(20 + 28 * std::sin(n), -45 + 50 * std::cos(1.7f * n));
        sprite->setRotation(n / 2);
        sprite->setScale({0.5f, 0.8f, 1});
        sprite->setAnchorPoint({0.2f, 0.9f});
        sprite->setOpacity(i % 3 == 0 ? 0.6f : i % 7 == 0 ? 0 : 1);
        if (i % 5 == 0) sprite->setFlipped(true, i % 2 == 0);
    }
    // So that the long run does not start the frame's quads.
    static_cast<Sprite&>(*group->children()[3]).setTexture(Texture::create(quarters()));
    const Image together = studio.picture();
    const FrameStats stats = studio.stats();

    // A sprite with a child is not plain.
    for (const auto& child : group->children()) child->addChild(Node::create());

    CHECK(countDifferentPixels(studio.picture(), together, 8) < 8);
    CHECK(studio.stats().culled == stats.culled);
    CHECK(studio.stats().triangles == stats.triangles);
    CHECK(studio.stats().drawCalls == stats.drawCalls);
    CHECK(countDifferentPixels(together, Image::filled(together.size, black)) > 500);
}

TEST_CASE("only a long run of sprites goes to the driver without its vertices") {
    const std::size_t count = GENERATE(detail::fewestInstancedQuads - 1, detail::fewestInstancedQuads);
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr layer = scene->addLayer(Layer::Front);
    const std::shared_ptr texture = plainTexture(red);
    for (std::size_t i = 0; i < count; ++i) layer->addChild(Sprite::create(texture));
    layer->addChild(Sprite::create(plainTexture(blue)));

    detail::FramePlanner planner;
    detail::Batcher batcher;
    const detail::FramePlan& plan = batcher.plan(planner.plan(*scene, {.size = {64, 64}}));

    const bool isLong = count == detail::fewestInstancedQuads;
    CHECK(plan.instancedQuadCount == (isLong ? count : 0));
    CHECK(plan.quadCount == (isLong ? 1 : count + 1));
}

}  // namespace s3d::test
