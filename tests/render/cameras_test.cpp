#include "support/studio.h"

namespace s3d::test {
namespace {

/// Like the studio's, in a part of the picture.
std::shared_ptr<Camera> addInset(Studio& studio, const Rect& viewport) {
    std::shared_ptr camera =
        studio.scene->addCamera(Camera::create({.projection = Projection::Orthographic, .height = 4}));
    camera->setPosition({0, 0, 10});
    camera->setViewport(viewport);
    return camera;
}

}  // namespace

TEST_CASE("each camera draws into its viewport, in the shape of that, and under the front layer") {
    Studio studio;
    studio.addSquare({1, 0, 0});
    studio.addSquare({0, 1, 0}, {100, 0, 0});
    studio.addFlat(Sprite::create(plainTexture(white)))->setPosition(60, 60);
    studio.scene->camera().setViewport({{0, 0}, {1, 0.5f}});
    const std::shared_ptr second = addInset(studio, {{0, 0.5f}, {1, 0.5f}});
    second->setPosition({100, 0, 10});
    second->setBackground({{0, 0, 1, 1}});

    CHECK(studio.colorAt(0.4f, -1.4f) == red);
    CHECK(studio.colorAt(0.6f, -1) == black);
    CHECK(studio.colorAt(0.4f, 1.4f) == green);
    CHECK(studio.colorAt(0.6f, 1) == blue);
    CHECK(studio.colorAt(1.75f, 1.75f) == white);
    studio.scene->removeCamera(*second);
    CHECK(studio.colorAt(0, 1) == black);
}

TEST_CASE("a camera sees the nodes of its mask, with a depth test of its own") {
    Studio studio;
    studio.addSquare({1, 0, 0}, {-0.5f, 0, 5})->setCameraMask(1);
    const std::shared_ptr hand = studio.scene->addChild(Node::create());
    hand->setCameraMask(2);
    hand->addChild(studio.addSquare({0, 1, 0}, {0.5f, 0, 0}));
    CHECK(studio.colorAt(1, 0) == black);

    addInset(studio, {{0, 0}, {1, 1}})->setSeenMask(2);
    CHECK(studio.colorAt(-1, 0) == red);
    CHECK(studio.colorAt(0, 0) == green);
}

TEST_CASE("a billboard faces each camera, and a ray goes through the one under the pixel") {
    Studio studio;
    studio.scene->addChild(BillBoard::create(plainTexture(red, {2, 2})));
    const std::shared_ptr target = studio.addSquare({0, 0, 1}, {-3, 0, 0});
    target->setRotation3D({0, glm::radians(90.0f), 0});
    const std::shared_ptr side = addInset(studio, {{0.75f, 0.75f}, {0.25f, 0.25f}});
    side->setPosition({10, 0, 0});
    side->lookAt({0, 0, 0});
    CHECK(studio.colorAt(0, 0) == red);
    CHECK(studio.colorAt(1.5f, 1.5f) == red);

    const Screen screen{{64, 64}};
    CHECK(&studio.scene->cameraAt({5, 5}, screen) == &studio.scene->camera());
    const Ray ray = studio.scene->rayThrough({56, 56}, screen, &studio.scene->cameraAt({56, 56}, screen));
    CHECK(studio.scene->raycast(ray).value_or(RayHit{}).sprite == target);
}

TEST_CASE("each camera has its own shadows") {
    Studio studio;
    studio.addSquare()->setScale(500);
    for (const float x : {-1.0f, 201.0f}) studio.addSquare({}, {x - 8, 0, 8});
    studio.scene->addChild(Light::createDirectional({1, 0, -1}))
        ->setShadows(Shadows{.distance = 12, .resolution = 256});
    studio.scene->camera().setViewport({{0, 0}, {1, 0.5f}});
    addInset(studio, {{0, 0.5f}, {1, 0.5f}})->setPosition({200, 0, 10});

    CHECK(studio.colorAt(-0.5f, -1) == black);
    CHECK(studio.colorAt(0.5f, -1).r > 200);
    CHECK(studio.colorAt(-0.5f, 1).r > 200);
    CHECK(studio.colorAt(0.5f, 1) == black);
}

TEST_CASE("a model in a layer has the sun, and neither the world's lamps nor its fog") {
    Studio studio;
    const std::shared_ptr portrait = studio.addFlat(Sprite3D::create(Model::create(square())));
    portrait->setScale(64);
    studio.scene->addChild(Light::createDirectional({0, 0, -1}, {0, 1, 0}))->setShadows(Shadows{.resolution = 64});
    studio.scene->addChild(Light::createPoint({0, 0, 50}, 1000, {1, 0, 0}));
    studio.scene->setFog(Fog{.start = -2, .end = -1});

    CHECK(studio.colorAt(0, 0) == green);
}

}  // namespace s3d::test
