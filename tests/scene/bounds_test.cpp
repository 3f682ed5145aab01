#include <random>

#include "scene/model_instance.h"
#include "support/puppet.h"

namespace s3d::test {
namespace {

bool holds(const AABB& outer, const AABB& inner) {
    const float rounding = 1e-5f * glm::length(outer.size());
    const AABB widened{outer.min - rounding, outer.max + rounding};
    return widened.contains(inner.min) && widened.contains(inner.max);
}

/// Empty if none is known.
AABB coarseBoundsOf(const Sprite3D& sprite) {
    return detail::ModelInstance::of(sprite).posing().coarseBounds().value_or(AABB{});
}

void scaleWeights(MeshData& mesh, float factor) {
    for (std::size_t at = mesh.offsetOf(Attribute::BlendWeight).value_or(0); at < mesh.vertices.size();
         at += mesh.stride()) {
        mesh.vertices[at] *= factor;
    }
}

}  // namespace

TEST_CASE("a sprite's box always holds its skinned vertices") {
    ModelData data = creature({.bones = 30});
    const float weightFactor = GENERATE(1.0f, 0.5f, 1.5f);
    scaleWeights(data.meshes[0], weightFactor);
    Sprite3D sprite(Model::create(data));
    sprite.animator().play("sway");
    std::mt19937 chance(1);
    const auto any = [&chance] { return std::uniform_real_distribution<float>(-3, 3)(chance); };

    for (int trial = 0; trial < 200; ++trial) {
        sprite.animator().seek(static_cast<double>(any()));
        sprite.setPosition({any(), any(), any()});
        sprite.setRotation3D({any(), any(), any()});
        sprite.setScale({any(), any(), any()});
        const AABB vertices = drawnBox(sprite);
        const AABB wholeClip = coarseBoundsOf(sprite);

        REQUIRE(holds(sprite.boundingBox(), vertices));
        REQUIRE(holds(wholeClip.transformed(Affine::fromMatrix(sprite.worldTransform())), vertices));
    }
}

TEST_CASE("the box that culls a mixture without posing it holds its vertices") {
    // Each is small by itself: one has a long bone in a shrunken body, and the other a large body with short bones.
    const ClipData longBone{
        "long",
        1,
        {{.node = "hips", .scale = {{0}, {glm::vec3(0.01f)}}}, {.node = "hand", .translation = {{0}, {{90, 0, 0}}}}}};
    const ClipData large{
        "large",
        1,
        {{.node = "hips", .translation = {{0, 1}, {{0, 1, 0}, {9, 1, 0}}}, .scale = {{0}, {glm::vec3(3)}}}}};
    const Puppet puppet({longBone, large});
    puppet.animator().setRootMotion(GENERATE(std::optional<RootMotion>(), std::optional(RootMotion{})));
    puppet.animator().play("long");
    SECTION("in a fade") {
        puppet.animator().play("large", {.fade = 1});
    }
    SECTION("in layers") {
        puppet.animator().addLayer({.mask = {"hips", {"upper", 0}}}).play("large", {.fade = 1});
    }
    for (int step = 0; step < 12; ++step) {
        puppet.run(0.1);
        const AABB bounds =
            coarseBoundsOf(*puppet.sprite).transformed(Affine::fromMatrix(puppet.sprite->worldTransform()));
        CHECK(holds(bounds, drawnBox(*puppet.sprite)));
    }
}

TEST_CASE("a sprite's box is not much larger than its vertices") {
    Sprite3D sprite(Model::create(creature({.bones = 30})));
    sprite.animator().play("sway", {.start = GENERATE(0.0, 0.4, 1.3)});

    CHECK(glm::length(sprite.boundingBox().size()) < 1.25f * glm::length(drawnBox(sprite).size()));
}

TEST_CASE("a sprite's box is computed again only when pose, transform or visibility changed") {
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr sprite = scene->addChild(Sprite3D::create(Model::create(creature())));
    const auto recomputes = [&sprite] {
        const std::size_t before = detail::ModelInstance::of(*sprite).boundsComputations();
        (void)sprite->boundingBox();
        return detail::ModelInstance::of(*sprite).boundsComputations() > before;
    };
    CHECK(recomputes());
    scene->update(0.1);
    sprite->setColor({1, 0, 0});
    sprite->mesh(0).setVisible(true);
    CHECK_FALSE(recomputes());

    scene->setPosition({1, 0, 0});
    CHECK(recomputes());
    sprite->animator().play(0);
    CHECK(recomputes());
    scene->update(0.1);
    CHECK(recomputes());
    sprite->animator().setPaused(true);
    scene->update(0.1);
    CHECK_FALSE(recomputes());

    sprite->mesh(0).setVisible(false);
    CHECK(recomputes());
    CHECK(sprite->boundingBox().empty());
}

TEST_CASE("the recursive box takes in visible descendants, and no 2D layer") {
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr model = Model::create(square());
    const std::shared_ptr parent = scene->addChild(Sprite3D::create(model));
    const std::shared_ptr child = parent->attachNode("square")->addChild(Sprite3D::create(model));
    child->setPosition({5, 0, 0});
    scene->addLayer(Layer::Front)->addChild(Sprite3D::create(model))->setPosition(300, 300);

    CHECK(parent->boundingBox().max == near({1, 1, 0}));
    CHECK(scene->boundingBoxRecursive().max == near({6, 1, 0}));
    child->setVisible(false);
    CHECK(scene->boundingBoxRecursive().max == near({1, 1, 0}));
}

}  // namespace s3d::test
