#include "support/studio.h"

namespace s3d::test {
namespace {

/// A "body" and two meshes that are both named "coat".
std::shared_ptr<const Model> dressedModel() {
    ModelData data = square();
    data.nodes = {{.name = "body", .parts = {{.material = 0}}}, {.name = "coat", .parts = {{}, {.material = 0}}}};
    return Model::create(data);
}

}  // namespace

TEST_CASE("a change to one sprite's mesh touches no other mesh or sprite") {
    Sprite3D changed(dressedModel());
    Sprite3D other(changed.model());
    const std::shared_ptr texture = plainTexture(red);

    changed.mesh("coat").setTexture(texture);
    changed.mesh(0).setVisible(false);

    CHECK(changed.mesh(1).material().texture == texture);
    CHECK(changed.mesh(2).material().texture == texture);
    CHECK_FALSE(changed.mesh("body").material().texture);
    CHECK_FALSE(changed.mesh("body").visible());
    CHECK_FALSE(other.mesh(2).material().texture);
    CHECK(other.mesh(0).visible());

    changed.mesh("coat").resetMaterial();
    CHECK(changed.mesh(2).material() == changed.model()->material(0));
}

TEST_CASE("a texture given at creation replaces every mesh's") {
    const std::shared_ptr texture = plainTexture(red);
    const std::shared_ptr sprite = Sprite3D::create(dressedModel(), texture);

    for (std::size_t i = 0; i < sprite->meshCount(); ++i) CHECK(sprite->mesh(i).material().texture == texture);
}

TEST_CASE("an unknown mesh or joint is an error that lists the known ones") {
    Sprite3D sprite(dressedModel());

    CHECK(errorFrom([&] { (void)sprite.mesh("hat"); }).cause() == containing("'body', 'coat'"));
    CHECK(errorFrom([&] { (void)sprite.mesh(3); }).code() == ErrorCode::NotFound);
    CHECK(errorFrom([&] { sprite.attachNode("head"); }).cause() == containing("no joint is named 'head'"));
    CHECK_THROWS_AS(Sprite3D::create(nullptr), std::invalid_argument);
}

TEST_CASE("what hangs on an attach node follows the joint") {
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr sprite = scene->addChild(Sprite3D::create(Model::create(creature())));
    const std::shared_ptr sword = sprite->attachNode("bone7")->addChild(Node::create());
    sword->setPosition({0, 1, 0});
    sprite->setPosition({5, 0, 0});
    sprite->animator().play("sway");

    for (int frame = 0; frame < 3; ++frame) {
        const glm::vec3 before = sword->worldPosition();
        scene->update(0.3);
        CHECK(glm::distance(sword->worldPosition(), before) > 0.05f);
        CHECK(sword->worldPosition() == near(sprite->toWorld(sprite->jointTransform("bone7") * glm::vec4(0, 1, 0, 1))));
    }
    CHECK(sprite->attachNode(7).get() == sword->parent());
}

TEST_CASE("an attach node may outlive its sprite") {
    const std::shared_ptr socket = Sprite3D::create(Model::create(creature()))->attachNode("bone3");

    CHECK(socket->worldPosition() == near({0, 0, 0}));
}

TEST_CASE("a rigid mesh on a bone moves with it") {
    ModelData data = square();
    data.nodes = {{.name = "hand", .bone = true},
                  {.name = "sword", .parent = 0, .transform = translation({0, 1, 0}), .parts = {{}}}};
    data.clips = {slide("hand", {0, 0, 0}, {4, 0, 0})};

    CHECK(drawnBox(data, 0.5).center() == near({2, 1, 0}));
}

}  // namespace s3d::test
