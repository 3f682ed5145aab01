#include <glm/gtc/matrix_transform.hpp>

#include "support/puppet.h"

namespace s3d::test {
namespace {

/// A quarter of a circle of radius 2 about (2, 0, 0), from heading along +Z to heading along +X, with a hop.
ClipData curve() {
    TrackData track{.node = "hips"};
    for (int key = 0; key <= 30; ++key) {
        const float time = static_cast<float>(key) / 30;
        const glm::quat heading = about({0, 1, 0}, 90 * time);
        track.rotation.times.push_back(time);
        track.rotation.values.push_back(heading * about({1, 0, 0}, 20));
        track.translation.values.push_back(glm::vec3(2, 1 + time * (1 - time), 0) + heading * glm::vec3(-2, 0, 0));
    }
    track.translation.times = track.rotation.times;
    return {"curve", 1, {track}};
}

}  // namespace

TEST_CASE("root motion moves the node and leaves the pose in place, across loops and backwards") {
    const Puppet puppet({hipsAlongX("walk", 0, 2)});
    const double speed = GENERATE(1.0, -1.0);
    puppet.sprite->setScale(3);
    puppet.sprite->setOrientation(about({0, 1, 0}, 90));
    puppet.animator().setRootMotion(RootMotion{});
    puppet.animator().play("walk", {.speed = speed});
    puppet.run(2.25, GENERATE(1, 9, 100));

    CHECK(puppet.sprite->position() == near({0, 0, -13.5 * speed}));
    CHECK(puppet.hipsAreAt(0));
}

TEST_CASE("with any root motion, every joint is where the clip has it in the world") {
    ModelData data = puppetData({curve()});
    data.nodes[0].transform =
        GENERATE(glm::mat4(1), glm::scale(glm::rotate(translation({1, 0, 2}), 0.7f, {0, 1, 0}), glm::vec3(-2, 2, 2)));
    const Puppet plain(data);
    const Puppet moving(data);
    moving.animator().setRootMotion(RootMotion{
        .horizontal = GENERATE(true, false), .vertical = GENERATE(true, false), .turning = GENERATE(true, false)});
    for (const Puppet* puppet : {&plain, &moving}) {
        puppet->animator().play("curve");
        puppet->run(0.6, 5);
    }
    CHECK(moving.sprite->toWorld(moving.at("hand")) == near(plain.at("hand"), 5e-3f));
}

TEST_CASE("turning root motion goes on from lap to lap") {
    const Puppet puppet({curve()});
    puppet.animator().setRootMotion(RootMotion{.turning = true});
    puppet.animator().play("curve");
    puppet.run(2.5, GENERATE(1, 75));

    const glm::quat heading = about({0, 1, 0}, 225);
    CHECK(puppet.sprite->position() == near(glm::vec3(2, 0, 0) + heading * glm::vec3(-2, 0, 0)));
    CHECK(puppet.sprite->orientation() * glm::vec3(0, 0, 1) == near(heading * glm::vec3(0, 0, 1)));
    CHECK(puppet.at("hips") == near({0, 1.25f, 0}));
}

TEST_CASE("a fade and a blend mix their clips' root motion") {
    const Puppet puppet({hipsAlongX("walk", 0, 2, 2), hipsAlongX("run", 0, 3)});
    puppet.animator().setRootMotion(RootMotion{});
    float expected = 0;
    SECTION("a fade") {
        puppet.animator().play("walk");
        puppet.animator().play("run", {.fade = 1});
        expected = 2 + 3 * 2;
    }
    SECTION("a blend") {
        puppet.animator().playBlend({{"walk", 1}, {"run", 1}});
        expected = 2 * 2.5f;
    }
    puppet.run(3, GENERATE(1, 40));

    CHECK(puppet.sprite->position() == near({expected, 0, 0}));
    CHECK(puppet.hipsAreAt(0));
}

TEST_CASE("a program can apply root motion itself") {
    const Puppet puppet({hipsAlongX("walk", 0, 2)});
    puppet.animator().setRootMotion(RootMotion{.movesNode = false, .joint = "hips"});
    puppet.animator().play("walk");
    puppet.run(0.5, 2);

    CHECK(puppet.animator().lastRootStep().translation == near({0.5f, 0, 0}));
    CHECK(puppet.sprite->position() == glm::vec3(0));
    puppet.animator().setRootMotion({});
    CHECK(puppet.hipsAreAt(1));
}

TEST_CASE("a piece of a long take starts where the sprite stands") {
    const Puppet puppet({hipsAlongX("take", 0, 10, 10)});
    puppet.animator().setRootMotion(RootMotion{});
    puppet.animator().play(puppet.model->clip(0).cut(7, 9));
    puppet.run(3);

    CHECK(puppet.sprite->toWorld(puppet.at("hips")) == near({3, 1, 0}));
}

}  // namespace s3d::test
