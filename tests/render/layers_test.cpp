#include "support/studio.h"

namespace s3d::test {
namespace {

/// Centred on the picture.
std::shared_ptr<Sprite> addPanel(Node& parent, Pixel color, int side) {
    std::shared_ptr sprite = parent.addChild(Sprite::create(plainTexture(color, {side, side})));
    sprite->setPosition(32, 32);
    return sprite;
}

}  // namespace

TEST_CASE("background, model and dialog draw in that order") {
    Studio studio;
    addPanel(*studio.scene->addLayer(Layer::Front), blue, 16);
    studio.addSquare({0, 1, 0}, {0, 0, GENERATE(-500, 9)});
    addPanel(*studio.scene->addLayer(Layer::Back), red, 64);

    CHECK(studio.colorAt(1.5f, 0) == red);
    CHECK(studio.colorAt(0.75f, 0) == green);
    CHECK(studio.colorAt(0, 0) == blue);
    CHECK(studio.stats().drawCalls == 3);
    CHECK(studio.stats().triangles == 6);
}

TEST_CASE("a sprite keeps its exact bytes, whatever the lights") {
    Studio studio;
    Image image = Image::filled({64, 64}, black);
    for (int y = 0; y < 64; ++y) {
        for (int x = 0; x < 64; ++x) image.at(x, y) = Pixel(4 * x, 4 * y, x * y, 255);
    }
    studio.scene->addChild(Light::createAmbient({1, 0, 0}));
    studio.scene->addLayer(Layer::Front)->addChild(Sprite::create(Texture::create(image)))->setAnchorPoint({0, 0});

    CHECK(countDifferentPixels(studio.picture(), image) == 0);
}

TEST_CASE("children draw around their parent by z-order, in its colour and opacity") {
    Studio studio;
    const std::shared_ptr parent = addPanel(*studio.scene->addLayer(Layer::Front), green, 32);
    const std::shared_ptr child = addPanel(*parent, white, 8);
    child->setPosition(16, 16);
    CHECK(studio.colorAt(0, 0) == white);

    child->setZOrder(-1);
    CHECK(studio.colorAt(0, 0) == green);
    parent->setColor({1, 0, 0});
    parent->setOpacity(0.5f);
    CHECK(studio.colorAt(0, 0) == nearColor({64, 0, 0}));
    parent->setVisible(false);
    CHECK(studio.colorAt(0, 0) == black);
}

TEST_CASE("a model in a layer keeps its place in the order, with a depth test of its own") {
    Studio studio;
    studio.addSquare({1, 1, 1}, {0, 0, 9});
    const std::shared_ptr layer = studio.scene->addLayer(Layer::Front);
    addPanel(*layer, red, 48);
    ModelData data = square({0, 1, 0});
    data.nodes.push_back({.transform = translation({0, 0, -1}), .parts = {{}}});
    const std::shared_ptr model = layer->addChild(Sprite3D::create(Model::create(data)));
    model->setPosition({32, 32, -500});
    model->setScale(16);
    addPanel(*layer, blue, 16);

    CHECK(studio.colorAt(1.25f, 0) == red);
    CHECK(studio.colorAt(0.75f, 0) == green);
    CHECK(studio.colorAt(0, 0) == blue);
}

TEST_CASE("a sprite in the world is hidden by what stands before it") {
    Studio studio;
    studio.addSquare({0, 1, 0});
    const std::shared_ptr sprite = studio.scene->addChild(Sprite::create(plainTexture(red)));
    sprite->setPosition({0, 0, -1});

    CHECK(studio.colorAt(0, 0) == green);
    CHECK(studio.colorAt(1.5f, 0) == red);
}

}  // namespace s3d::test
