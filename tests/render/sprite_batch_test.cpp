#include <random>

#include "support/studio.h"

namespace s3d::test {
namespace {

/// One of the four colours of `quarters`.
BatchedSprite tile(std::size_t which, glm::vec2 position) {
    return {.frame = {.position = glm::vec2(which % 2, which / 2 % 2) * 8.0f, .size = {8, 8}, .sourceSize = {8, 8}},
            .position = position};
}

}  // namespace

TEST_CASE("a sprite batch is sent once, and then only where it changes") {
    Studio studio;
    const std::shared_ptr batch = studio.addFlat(SpriteBatchNode::create(Texture::create(quarters())));
    for (std::size_t i = 0; i < 20'000; ++i) batch->add(tile(0, glm::vec2(i % 200, i / 200) * 8.0f));
    const auto sentNow = [&studio] {
        (void)studio.picture();
        return studio.stats().uploadedQuads;
    };
    CHECK(sentNow() == 20'000);
    CHECK(studio.stats().drawCalls == 1);

    batch->setPosition(-1560, -760);
    batch->setOpacity(0.5f);
    CHECK(sentNow() == 0);
    CHECK(studio.picture().at(32, 32) == nearColor({128, 0, 0}));

    batch->set(5, tile(1, {}));
    batch->set(19'000, tile(1, {}));
    CHECK(sentNow() == 128);
    CHECK_THROWS_AS(batch->remove(19'999, 2), std::out_of_range);
}

TEST_CASE("after any edits, a sprite batch looks like the same sprites as nodes") {
    Studio studio;
    const std::shared_ptr texture = Texture::create(quarters());
    const std::shared_ptr batch = studio.addFlat(SpriteBatchNode::create(texture));
    std::mt19937 chance(1);
    const auto anyTile = [&chance] {
        BatchedSprite sprite = tile(chance(), {chance() % 64, chance() % 64});
        sprite.scale.x = chance() % 2 == 0 ? 1 : -1;
        sprite.color.g = chance() % 2 == 0 ? 1 : 0;
        return sprite;
    };
    for (int round = 0; round < 12; ++round) {
        for (int i = 0; i < 40; ++i) batch->add(anyTile());
        (void)studio.picture();
        const auto anyIndex = [&] { return chance() % batch->sprites().size(); };
        if (round % 4 == 0) batch->insert(anyIndex(), anyTile());
        if (round % 4 == 1) batch->remove(anyIndex());
        if (round % 4 == 2) batch->reorder(anyIndex(), anyIndex());
        if (round % 4 == 3) batch->set(anyIndex(), anyTile());
        const Image retained = studio.picture();

        batch->setVisible(false);
        const std::shared_ptr nodes = studio.addFlat(Node::create());
        for (const BatchedSprite& stored : batch->sprites()) {
            const std::shared_ptr sprite =
                nodes->addChild(Sprite::create({.texture = texture, .layout = stored.frame}));
            sprite->setPosition({stored.position, 0});
            sprite->setScale({stored.scale, 1});
            sprite->setColor(stored.color);
        }
        CHECK(countDifferentPixels(retained, studio.picture()) == 0);
        nodes->removeFromParent();
        batch->setVisible(true);
    }
}

TEST_CASE("reordering brings a batched sprite to the top, and the GL copy goes with the node") {
    Studio studio;
    std::shared_ptr batch = studio.addFlat(SpriteBatchNode::create(Texture::create(quarters())));
    for (std::size_t i = 0; i < 3; ++i) batch->add(tile(i, {32, 32}));
    CHECK(studio.colorAt(0, 0) == blue);

    batch->reorder(0, 2);
    CHECK(studio.colorAt(0, 0) == red);
    batch->reorder(2, 0);
    CHECK(studio.colorAt(0, 0) == blue);

    std::exchange(batch, nullptr)->removeFromParent();
    CHECK(studio.colorAt(0, 0) == black);
    CHECK(studio.director.renderer().resources().spriteBatches == 0);
}

}  // namespace s3d::test
