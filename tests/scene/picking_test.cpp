#include <random>

#include "support/puppet.h"

namespace s3d::test {
namespace {

/// By the plane and then the three edges, which is not how the library does it.
std::optional<float> nearestOfAll(const Ray& ray, const std::vector<glm::vec3>& corners) {
    std::optional<float> nearest;
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const glm::vec3 normal = glm::cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i]);
        const float distance = glm::dot(corners[i] - ray.origin, normal) / glm::dot(ray.direction, normal);
        bool inside = distance >= 0;
        for (std::size_t k = 0; k < 3; ++k) {
            const glm::vec3 edge = corners[i + (k + 1) % 3] - corners[i + k];
            inside = inside && glm::dot(glm::cross(edge, ray.at(distance) - corners[i + k]), normal) >= 0;
        }
        if (inside) nearest = std::min(nearest.value_or(distance), distance);
    }
    return nearest;
}

}  // namespace

TEST_CASE("a pixel becomes a ray, and its points become that pixel") {
    const std::shared_ptr scene = Scene::create();
    const Screen screen{{400, 200}};
    scene->camera().setPosition({1, 2, 3});
    scene->camera().setOrientation(about({0, 1, 0}, 90));
    Ray expected;
    SECTION("in perspective") {
        scene->camera().setLens({.fieldOfView = glm::radians(90.0f), .nearPlane = 0.5f});
        expected = {{0.5f, 2.5f, 2.5f}, glm::normalize(glm::vec3(-1, 1, -1))};
    }
    SECTION("orthographic, and between bars") {
        scene->camera().setLens({.projection = Projection::Orthographic, .height = 6, .nearPlane = 0.5f});
        scene->setDesign({.size = {50, 50}});
        expected = {{0.5f, 5, 0}, {-1, 0, 0}};
    }
    const Ray ray = scene->rayThrough({300, 200}, screen);

    CHECK(ray.origin == near(expected.origin));
    CHECK(ray.direction == near(expected.direction));
    CHECK(glm::vec3(scene->pixelOf(ray.at(7), screen).value_or(glm::vec2(0)), 0) == near({300, 200, 0}));
    CHECK_FALSE(scene->pixelOf({2, 2, 3}, screen));
}

TEST_CASE("a ray finds the nearest visible mesh, with point and normal") {
    const Puppet puppet({hipsAlongX("aside", 5, 5)});
    const std::shared_ptr behind = puppet.scene->addChild(Sprite3D::create(Model::create(square())));
    behind->setPosition({5, 4, -2});
    puppet.animator().play(0);
    const Ray ray{{5.5f, 4.2f, 3}, {0, 0, -1}};
    const auto spriteHit = [&](const RayOptions& options = {}) {
        return puppet.scene->raycast(ray, options).value_or(RayHit{}).sprite;
    };

    const RayHit hit = puppet.scene->raycast(ray).value_or(RayHit{});
    CHECK(hit.sprite == puppet.sprite);
    CHECK(hit.mesh == 1);
    CHECK(hit.triangle == 0);
    CHECK(hit.distance == Approx(3));
    CHECK(hit.point == near({5.5f, 4.2f, 0}));
    CHECK(hit.normal == near({0, 0, 1}));

    CHECK(spriteHit({.maxDistance = 2.9f}) == nullptr);
    CHECK(spriteHit({.filter = [&](const Sprite3D& sprite) { return &sprite != puppet.sprite.get(); }}) == behind);
    puppet.sprite->mesh(1).setVisible(false);
    CHECK(spriteHit() == behind);
    behind->setVisible(false);
    CHECK(spriteHit() == nullptr);
}

TEST_CASE("a ray passes through the side that is not drawn, mirrored or not") {
    const std::shared_ptr sprite = Sprite3D::create(Model::create(square()));
    sprite->setScale({GENERATE(1, -1), 1, GENERATE(1, 0)});
    const Ray fromBehind{{0.1f, 0.2f, -1}, {0, 0, 1}};
    // Flat and mirrored, it has no volume to tell that by, and is drawn from behind.
    const bool showsItsBack = sprite->scale() == glm::vec3(-1, 1, 0);

    CHECK(sprite->raycast(fromBehind).has_value() == showsItsBack);
    CHECK(sprite->raycast(fromBehind, {.backFaces = true}).value_or(RayHit{}).normal == near({0, 0, -1}));
}

TEST_CASE("rays meet skinned and rigid triangles where trying every one does") {
    ModelData data = withMorphs(creature({.bones = 24}), GENERATE(0U, 1U));
    if (GENERATE(true, false)) data.nodes.back().parts[0].bones.clear();
    const Puppet puppet(data);
    puppet.animator().play(0, {.start = 0.4});
    puppet.sprite->setRotation3D({0.3f, 1, 0});
    puppet.sprite->setScale({1, 2, 0.7f});
    const std::vector corners = puppet.sprite->mesh(0).triangles();

    std::mt19937 chance(3);
    std::normal_distribution<float> spread;
    const auto scatter = [&] { return glm::vec3{spread(chance), spread(chance), spread(chance)}; };
    int hits = 0;
    for (int i = 0; i < 200; ++i) {
        const glm::vec3 origin = 3.0f * scatter();
        const Ray ray{origin, glm::normalize(corners[chance() % corners.size()] + 0.2f * scatter() - origin)};
        const std::optional hit = puppet.scene->raycast(ray, {.backFaces = true});
        CHECK((hit ? hit->distance : -1) == Approx(nearestOfAll(ray, corners).value_or(-1)).margin(1e-3));
        hits += hit ? 1 : 0;
    }
    CHECK(hits > 50);
    CHECK(hits < 190);
}

TEST_CASE("a sprite's oriented box turns with it") {
    const std::shared_ptr sprite = Sprite3D::create(Model::create(square()));
    sprite->setPosition({5, 0, 0});
    sprite->setRotation(glm::radians(45.0f));
    sprite->setScale({2, 1, 1});

    CHECK(sprite->orientedBox().halfSize == near({2, 1, 0}));
    CHECK(sprite->orientedBox().corners()[3] == near({5 + std::sqrt(0.5f), 3 * std::sqrt(0.5f), 0}));
}

TEST_CASE("a model in a 2D layer is picked by its triangles") {
    const Screen screen{.size = {100, 100}};
    const std::shared_ptr scene = Scene::create();
    scene->setDesign({.size = {100, 100}, .projection = GENERATE(Projection::Orthographic, Projection::Perspective)});
    const std::shared_ptr layer = scene->addLayer(Layer::Front);
    const std::shared_ptr panel = layer->addChild(Node::create());
    panel->setContentSize({100, 100});
    const std::shared_ptr diamond = layer->addChild(Sprite3D::create(Model::create(square())));
    diamond->setPosition(50, 50);
    diamond->setScale(20);
    diamond->setRotation(glm::radians(45.0f));
    const std::shared_ptr behind = diamond->addChild(Sprite3D::create(diamond->model()));
    behind->setPosition({1, 0, -0.1f});

    CHECK(scene->nodeAt({50, 51}, screen) == diamond);
    CHECK(scene->nodeAt({70, 70}, screen) == behind);
    CHECK(scene->nodeAt({26, 26}, screen) == panel);
    CHECK(glm::vec3(diamond->hitTest({60, 60}, screen).value_or(glm::vec2(-1)), 0) == near({0.7071f, 0, 0}));
    CHECK_FALSE(diamond->hitTest({26, 26}, screen));
    diamond->setVisible(false);
    CHECK_FALSE(diamond->hitTest({50, 51}, screen));
}

TEST_CASE("a node is found in a layer that lies within another") {
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr outer = scene->addLayer(Layer::Front);
    outer->setContentSize({100, 100});
    const std::shared_ptr button = outer->addChild(scene->addLayer(Layer::Front))->addChild(Node::create());
    button->setContentSize({10, 10});

    CHECK(scene->nodeAt({5, 5}, {.size = {100, 100}}) == button);
}

TEST_CASE("what the file hides is in no box and no ray until it is shown") {
    ModelData data = puppetData();
    std::ranges::find(data.nodes, "lower", &NodeData::name)->visible = false;
    const Puppet puppet(data);
    const Ray atHand{{0.1f, 4.2f, 5}, {0, 0, -1}};
    puppet.sprite->mesh("hips").setAlphaMode(AlphaMode::Test);

    CHECK_FALSE(puppet.sprite->mesh("hand").visible());
    CHECK(puppet.model->boundingBox().max.y == Approx(2));
    CHECK(puppet.sprite->boundingBox().max.y == Approx(2));
    CHECK_FALSE(puppet.scene->raycast(atHand));
    puppet.sprite->mesh("hand").setVisible(true);
    CHECK(puppet.scene->raycast(atHand));
}

}  // namespace s3d::test
