#include "support/allocations.h"
#include "support/arm_files.h"
#include "support/flat_files.h"
#include "support/pixels.h"
#include "support/puppet.h"

namespace s3d::test {
namespace {

struct Performer : Puppet {
    Performer() : Puppet({hipsAlongX("slide", 0, 1)}) {}

    std::shared_ptr<Node> node = scene->addChild(Node::create());
};

}  // namespace

TEST_CASE_METHOD(Performer, "one coordinate or Euler angle changes while the others stay") {
    node->setPosition({1, 2, 3});
    node->setPositionY(5);
    CHECK(node->position() == glm::vec3(1, 5, 3));
    node->setPositionX(4);
    node->setPositionZ(6);
    CHECK(node->position() == glm::vec3(4, 5, 6));

    node->setRotation(0.3f);
    node->setRotationY(8);
    node->setRotationX(-2);
    CHECK(node->rotation3D() == glm::vec3(-2, 8, 0.3f));
    node->setRotationZ(1);
    CHECK_THROWS_AS(node->setRotationX(std::nanf("")), std::invalid_argument);
    CHECK(node->rotation3D() == glm::vec3(-2, 8, 1));
    CHECK(node->orientation() * glm::vec3(1, 2, 3) == near(glm::quat(glm::vec3(-2, 8, 1)) * glm::vec3(1, 2, 3)));
    node->setRotation(2);
    CHECK(node->rotation3D() == glm::vec3(0, 0, 2));
}

TEST_CASE_METHOD(Performer, "any orientation reads as Euler angles, and a heading as a turn about Y alone") {
    node->setRotation3D({1, 1, 1});
    for (int degrees = -165; degrees < 180; degrees += 15) {
        CAPTURE(degrees);
        const float heading = glm::radians(static_cast<float>(degrees));
        node->setOrientation(glm::angleAxis(heading, glm::vec3(0, 1, 0)));
        CHECK(node->rotation3D() == near({0, heading, 0}));

        for (const glm::vec3 angles : {glm::vec3(0.4f, heading, -2), glm::vec3(heading, 1.5707f, 3)}) {
            node->setOrientation(glm::quat(angles));
            CHECK(glm::quat(node->rotation3D()) * glm::vec3(1, 2, 3) == near(glm::quat(angles) * glm::vec3(1, 2, 3)));
        }
    }
}

TEST_CASE_METHOD(Performer, "timers keep the node's time, and are no actions") {
    std::string calls;
    const TimerId tick = node->schedule(0.25, [&] { calls += 't'; });
    const TimerId once = node->scheduleOnce(0.6, [&] { calls += 'o'; });
    node->stopAllActions();
    CHECK_FALSE(node->hasActions());
    node->removeFromParent();
    scene->addChild(node);
    run(0.5);
    CHECK(calls == "tt");
    node->setTimeScale(0.5);
    CHECK(countAllocations([&] { run(1, 10); }) == 0);
    CHECK(calls == "ttott");
    CHECK((node->isScheduled(tick) && !node->isScheduled(once)));

    node->unschedule(tick);
    node->runAction(actions::delay(9));
    node->schedule(0, [&] {
        calls += 'e';
        if (calls.ends_with("ee")) node->unscheduleAll();
    });
    run(3, 3);
    CHECK(calls == "ttottee");
    CHECK(node->hasActions());
    CHECK_THROWS_AS(node->schedule(-1, [] {}), std::invalid_argument);
}

TEST_CASE_METHOD(Performer, "jumps and Bézier curves pass their known points") {
    const bool relative = GENERATE(false, true);
    node->setPosition({10, 0, 0});
    node->runAction(relative ? actions::jumpBy(2, {8, 4, 0}, 3, 2) : actions::jumpTo(2, {18, 4, 0}, 3, 2));
    run(0.5, 3);
    CHECK(node->position() == near({12, 4, 0}));
    run(0.5);
    CHECK(node->position() == near({14, 2, 0}));
    run(5);
    CHECK(node->position() == glm::vec3(18, 4, 0));

    node->runAction(relative ? actions::bezierBy(1, {{0, 8, 0}, {8, 8, 0}, {8, 0, 8}})
                             : actions::bezierTo(1, {{18, 12, 0}, {26, 12, 0}, {26, 4, 8}}));
    run(0.5, 7);
    CHECK(node->position() == near({22, 10, 1}));
    run(5);
    CHECK(node->position() == glm::vec3(26, 4, 8));
}

TEST_CASE_METHOD(Performer, "a blink and a flash leave no trace, even when they are stopped") {
    using namespace actions;
    node->runAction(repeat(sequence({together({blink(1, 2), flash(1, {1, 0, 0})})}), 1));
    std::string seen;
    for (const double step : {0.1, 0.25, 0.25}) {
        run(step);
        seen += node->visible() ? '+' : '-';
    }
    CHECK(seen == "-+-");
    CHECK(glm::vec3(node->flashColor().r, node->flashColor().g, node->flashColor().a) == near({1, 0, 0.4f}));

    if (GENERATE(false, true)) node->stopAllActions();
    run(1);
    CHECK(node->visible());
    CHECK(node->flashColor().a == 0);
}

TEST_CASE_METHOD(Performer, "a reversed action passes the same states backwards") {
    using namespace actions;
    const Action there =
        sequence({moveBy(0.5, {1, 0, 0}, ease::inQuad), delay(0.25),
                  together({jumpBy(0.5, {2, 0, 0}, 1), scaleBy(0.75, 3), rotateBy(0.25, 1), animate("slide")}),
                  repeat(bezierBy(0.25, {{0, 1, 0}, {1, 1, 0}, {1, 0, 2}}, ease::outBack), 2)});
    const auto state = [this] { return sprite->toWorld({1, 0, 0}) + at("hips"); };
    sprite->runAction(GENERATE(false, true) ? reversed(reversed(there)) : there);
    std::vector<glm::vec3> states;
    for (int step = 0; step < 15; ++step) {
        states.push_back(state());
        run(0.15);
    }
    REQUIRE_FALSE(sprite->hasActions());

    sprite->runAction(reversed(there));
    for (; !states.empty(); states.pop_back()) {
        run(0.15);
        CHECK(state() == near(states.back()));
    }
    CHECK_FALSE(sprite->hasActions());
    CHECK_THROWS_AS(reversed(sequence({delay(1), moveTo(1, {})})), std::invalid_argument);
    CHECK_THROWS_AS(reversed(scaleBy(1, 0)), std::invalid_argument);
}

TEST_CASE_METHOD(Performer, "an action fills a sprite, and no other node") {
    const std::shared_ptr bar = scene->addChild(Sprite::create(nullptr));
    bar->runAction(actions::fillTo(1, 0.5f));
    run(0.5);
    CHECK(bar->fillAmount() == 0.75f);
    node->runAction(actions::fillTo(1, 0));
    CHECK_THROWS_AS(run(0.1), std::invalid_argument);
}

TEST_CASE_METHOD(Performer, "the look-ups that start with find return nothing for an unknown name") {
    CHECK(model->findClip("slide") == model->clip(0));
    CHECK_FALSE(model->findClip("fly"));
    CHECK(sprite->findAttachNode("hand") == sprite->attachNode("hand"));
    CHECK(sprite->findAttachNode("tail") == nullptr);
    CHECK(sprite->findMesh(sprite->mesh(1).name()));
    CHECK_FALSE(sprite->findMesh("hat"));
}

TEST_CASE("frames are found by name across the loaded sheets") {
    const auto files = std::make_shared<MemoryFileSource>();
    Assets assets({.files = files});
    for (const auto& [file, frame] : {std::pair("c", "run2"), std::pair("a", "run10"), std::pair("b", "run2")}) {
        files->add(std::string(file) + ".png", encodePng(Image::filled({32, 32}, red)));
        files->add(std::string(file) + ".plist", replaced(leafSheet(leafInFormat1), "leaf.png", frame));
        CHECK_FALSE(assets.sheet(std::string(file) + ".plist")->findFrame("walk"));
    }

    CHECK(assets.frame("run10").texture->name() == "a.png");
    CHECK(assets.frame("run2").texture->name() == "b.png");
    const std::vector run = assets.frames("run");
    REQUIRE(run.size() == 2);
    CHECK(run[0].texture->name() + run[1].texture->name() == "b.pnga.png");
    CHECK_FALSE(assets.findFrame("walk"));
    CHECK(errorFrom([&] { (void)assets.frames("walk"); }).what() == containing("'walk...' in the 3 loaded sheets"));
}

}  // namespace s3d::test
