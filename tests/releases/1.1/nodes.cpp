#include "common.h"

namespace release_1_1 {

TEST_CASE("1.1: a node's single coordinates and appearance") {
    Node node;
    node.setPositionX(1);
    node.setPositionY(2);
    node.setPositionZ(3);
    node.setRotationX(0.25f);
    node.setRotationY(0.5f);
    node.setRotationZ(0.75f);
    node.setFlashColor({1, 0, 0, 0.5f});
    node.setSharesDepth(true);
    CHECK_THROWS_AS(node.setPositionX(std::numeric_limits<float>::infinity()), std::invalid_argument);
    CHECK((node.position() == glm::vec3(1, 2, 3) && node.rotation3D() == glm::vec3(0.25f, 0.5f, 0.75f)));
    CHECK((node.flashColor() == glm::vec4(1, 0, 0, 0.5f) && node.sharesDepth()));
}

TEST_CASE("1.1: timers and exit hooks") {
    struct Level final : Scene {
        void onExit() override { ++exits; }
        int exits = 0;
    };
    const auto level = std::make_shared<Level>();
    const std::shared_ptr node = level->addChild(Node::create());
    int ticks = 0;
    const TimerId often = node->schedule(0.25, [&ticks] { ++ticks; });
    const TimerId once = node->scheduleOnce(0.5, [&ticks] { ticks += 100; });
    node->unschedule(node->schedule(0, [&ticks] { ticks += 1000; }));
    level->update(1.1);
    CHECK((ticks == 104 && node->isScheduled(often) && !node->isScheduled(once)));
    node->unscheduleAll();
    level->runExitHooks();
    CHECK((!node->isScheduled(often) && level->exits == 1));
}

TEST_CASE("1.1: actions") {
    using namespace actions;
    const auto halfway = [](const Action& action) {
        const std::shared_ptr scene = Scene::create();
        std::shared_ptr sprite = scene->addChild(Sprite::create(redTexture()));
        sprite->setPosition(2, 0);
        sprite->runAction(action);
        scene->update(0.5);
        return sprite;
    };
    const BezierPath arch{.firstControl = {2, 4, 0}, .secondControl = {6, 4, 0}, .end = {6, 0, 0}};
    CHECK(isNear(halfway(jumpTo(1, {6, 0, 0}, 3, 1, Easing()))->position(), {4, 3, 0}));
    CHECK(isNear(halfway(jumpBy(1, {6, 0, 0}, 3, 2, Easing()))->position(), {5, 0, 0}));
    CHECK(isNear(halfway(bezierTo(1, arch, Easing()))->position(), {4, 3, 0}));
    CHECK(isNear(halfway(bezierBy(1, arch, Easing()))->position(), {5.75f, 3, 0}));
    CHECK(isNear(halfway(reversed(moveBy(1, {2, 0, 0})))->position(), {1, 0, 0}));
    CHECK(isNear(halfway(flash(1, {0, 1, 0}, Easing()))->flashColor(), {0, 1, 0, 0.5f}));
    CHECK(halfway(fillTo(1, 0.5f, Easing()))->fillAmount() == Approx(0.75));
    CHECK((!halfway(blink(2, 1))->visible() && halfway(blink(0.25, 3))->visible()));
}

TEST_CASE("1.1: flat nodes") {
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr sprite = scene->addChild(Sprite::create(redTexture()));
    FlatNode& flat = *sprite;
    const std::shared_ptr shader = Shader::create("vec4 surfaceColor(Surface surface) { return vec4(1.0); }");
    flat.setWrap(Wrap::Repeat, Wrap::Mirror);
    flat.setShader(shader);
    flat.setUniform("glow", 0.5f);
    flat.setTestsDepth(false);
    flat.setDepthBias(0.25f);
    flat.setDrawOrder(3);
    CHECK((flat.wrap() == std::array{Wrap::Repeat, Wrap::Mirror} && flat.shader() == shader));
    CHECK(std::get<float>(flat.uniforms().at("glow")) == 0.5f);
    CHECK((!flat.testsDepth() && flat.depthBias() == 0.25f && flat.drawOrder() == 3));

    bool ended = false;
    sprite->play({sprite->frame()},
                 FrameAnimationOptions{.repeat = Repeat::Once, .onFinish = [&ended] { ended = true; }});
    scene->update(1);
    CHECK(ended);
}

TEST_CASE("1.1: labels") {
    Label label(Font::createFromCells(redTexture(), {2, 2}, "0123"), "321");
    label.setTextColor({1, 0, 0, 1});
    label.setOutlineColor({0, 0, 1, 1});
    label.setShadow(TextShadow{.offset = {1, -1}, .color = {0, 0, 0, 1}});
    CHECK((label.textColor().g == 0 && label.outlineColor().b == 1 && label.contentSize() == glm::vec2(6, 2)));
    CHECK(label.shadow().value_or(TextShadow()).offset == glm::vec2(1, -1));
}

TEST_CASE("1.1: variants, meshes and joints that are looked up by name") {
    Sprite3D stall(Assets().model(written("stall.glb")));
    stall.setVariant("modest");
    CHECK(stall.mesh(0).material().unlit);
    stall.setVariant("");
    CHECK_FALSE(stall.mesh(0).material().unlit);
    CHECK((stall.findMesh("wares") && !stall.findMesh("roof")));
    CHECK((stall.findAttachNode("eye") == stall.attachNode("eye") && !stall.findAttachNode("ear")));
}

TEST_CASE("1.1: whole poses, layers and clips of other rigs") {
    const std::shared_ptr model = Assets().model(written("stall.glb"));
    Sprite3D stall(model);
    std::vector<glm::mat4> joints(model->data().nodes.size());
    stall.readJointTransforms(joints);
    for (glm::mat4& joint : joints) joint[3].x += 5;
    stall.setJointTransforms(joints);
    CHECK(isNear(glm::vec3(stall.jointTransform("eye")[3]), {5, 0, 0}));
    stall.resetJointTransforms();

    const AnimationLayer lower = stall.animator().addLayer();
    const AnimationLayer upper = stall.animator().addLayer();
    stall.animator().removeLayer(lower);
    CHECK(upper.index() == 1);
    CHECK_THROWS_AS(lower.index(), std::logic_error);

    stall.animator().play(model->bindClip(*model, "hop", BindOptions{.jointNames = {{"wares", "eye"}}}),
                          {.start = 1.5});
    CHECK(isNear(glm::vec3(stall.jointTransform("eye")[3]), {0, 3, 0}));
}

}  // namespace release_1_1
