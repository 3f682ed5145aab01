#include <random>

#include "support/puppet.h"

namespace s3d::test {
namespace {

glm::vec3 axisOf(const Puppet& puppet, std::string_view joint, int axis) {
    return puppet.sprite->jointTransform(joint)[axis];
}

Puppet withBentArm() {
    const glm::quat bend = about({0, 0, 1}, 40);
    Puppet puppet({{"bent", 1, {turning("lower", {0, 1, 0}, bend, bend)}}});
    puppet.animator().play(0);
    return puppet;
}

}  // namespace

TEST_CASE("a joint is overridden from code until it is released") {
    const Puppet puppet = withBentArm();
    const auto [additive, weight, degrees] =
        GENERATE(table<bool, float, float>({{false, 1, 100}, {false, 0.25f, 55}, {true, 1, 140}, {true, 0.5f, 90}}));
    puppet.animator().overrideJoint("lower",
                                    {.rotation = about({0, 0, 1}, 100), .additive = additive, .weight = weight});
    CHECK(puppet.at("hand") - puppet.at("lower") == near(about({0, 0, 1}, degrees) * glm::vec3(0, 1, 0)));

    puppet.animator().release("lower");
    CHECK(puppet.at("hand") - puppet.at("lower") == near(about({0, 0, 1}, 40) * glm::vec3(0, 1, 0)));
}

TEST_CASE("an override works with no clip, and the box follows it") {
    const Puppet puppet;
    puppet.animator().overrideJoint("upper", {.translation = glm::vec3(10, 0, 0), .scale = glm::vec3(2)});

    CHECK(puppet.at("hand") == near({10, 5, 0}));
    CHECK(puppet.sprite->boundingBox().max == near({12, 7, 0}));
}

TEST_CASE("a joint looks at a point, whatever its own axes") {
    ModelData data = puppetData();
    data.nodes[3].transform *= glm::mat4_cast(about({0, 1, 0}, 90));  // Its −X faces forwards.
    const Puppet puppet(data);
    const auto [look, degrees] =
        GENERATE(table<LookAt, float>({{{.target = {5, 3, 0}}, 90},
                                       {{.target = {5, 3, 0}, .weight = 0.5f}, 45},
                                       {{.target = {-5, 3, 0}, .maxAngle = glm::radians(30.0f)}, -30},
                                       {{.target = {0, 3, -5}}, 180},
                                       {{.target = {0, 3, 0}}, 0}}));
    puppet.animator().lookAt("lower", look);

    CHECK(-axisOf(puppet, "hand", 0) == near(about({0, 1, 0}, degrees) * glm::vec3(0, 0, 1)));
    CHECK(puppet.at("hand") == near({0, 4, 0}));
}

TEST_CASE("IK reaches any point within its length, and keeps the bones' lengths") {
    const Puppet puppet = GENERATE(true, false) ? withBentArm() : Puppet();
    std::mt19937 chance(5);
    std::uniform_real_distribution<float> within(-2, 2);
    for (int i = 0; i < 100; ++i) {
        const glm::vec3 offset(within(chance), within(chance), within(chance));
        puppet.animator().reach("hand", {.target = glm::vec3(0, 2, 0) + offset});

        CHECK(puppet.at("hand") - glm::vec3(0, 2, 0) == near(offset * std::min(1.0f, 2 / glm::length(offset))));
        CHECK(glm::distance(puppet.at("lower"), {0, 2, 0}) == Approx(1));
        CHECK(glm::distance(puppet.at("lower"), puppet.at("hand")) == Approx(1));
    }
}

TEST_CASE("the elbow keeps its side, or turns to the pole") {
    const Puppet puppet = withBentArm();
    const float out = std::sqrt(0.75f);
    puppet.animator().reach("hand", {.target = {0, 3, 0}});
    CHECK(puppet.at("lower") == near({out, 2.5f, 0}));

    puppet.animator().reach("hand", {.target = {0, 3, 0}, .pole = glm::vec3(0, 9, -4), .keepsEndDirection = true});
    CHECK(puppet.at("lower") == near({0, 2.5f, -out}));
    CHECK(axisOf(puppet, "hand", 1) == near(about({0, 0, 1}, 40) * glm::vec3(0, 1, 0)));
}

TEST_CASE("IK has a weight, and may skip joints") {
    const Puppet puppet;
    puppet.animator().reach("hand", {.target = {2, 0, 0}, .weight = 0.5f, .top = "hips"});

    CHECK(puppet.at("hand") == near({1, 2, 0}));
    CHECK(glm::distance(puppet.at("lower"), {0, 1, 0}) == Approx(2));
    CHECK(errorFrom([&] { puppet.animator().reach("hips", {}); }).cause() == containing("no joint above 'root'"));
    CHECK(errorFrom([&] { puppet.animator().reach("lower", {.middle = "hand"}); }).cause() ==
          containing("no joint 'hand' above 'lower'"));
}

TEST_CASE("a hand still reaches when a joint above it looks away, whichever was set first") {
    const Puppet puppet;
    puppet.animator().reach("hand", {.target = {1, 2, 1}});
    puppet.animator().lookAt("hips", {.target = {0, 0, 3}});

    CHECK(puppet.at("hand") == near({1, 2, 1}));
}

TEST_CASE("a worn part takes the wearer's pose, as if it were of that model") {
    const Puppet wearer(creature());
    ModelData coat = creature({.bones = 8});
    for (NodeData& node : coat.nodes) node.name = "coat:" + node.name;
    coat.nodes[7].name = "button";
    const std::shared_ptr worn = wearer.sprite->wear(Model::create(coat));
    wearer.animator().play(0);
    wearer.animator().lookAt("bone1", {.target = {3, 0, 1}});
    wearer.sprite->setPosition({5, 0, 0});
    const AABB before = worn->boundingBox();
    wearer.run(0.7);

    const std::vector ours = worn->mesh(0).triangles();
    const std::vector theirs = wearer.sprite->mesh(0).triangles();
    for (std::size_t i = 0; i < ours.size() * 7 / 8; ++i) REQUIRE(ours[i] == near(theirs[i], 1e-5f));
    CHECK(glm::vec3(worn->jointTransform("button")[3]) ==
          near(wearer.sprite->jointTransform("bone6") * coat.nodes[7].transform[3]));
    CHECK(worn->boundingBox() != before);
}

TEST_CASE("a worn part outlives its wearer, and a stranger is refused") {
    std::shared_ptr<Sprite3D> worn;
    {
        const Puppet wearer({hipsAlongX("aside", 3, 3)});
        wearer.animator().play(0);
        worn = wearer.sprite->wear(wearer.model);
        CHECK(worn->boundingBox().min.x == Approx(2));
        CHECK(errorFrom([&] { wearer.sprite->wear(Model::create(square())); }).cause() ==
              containing("shares no joint"));
        CHECK(wearer.sprite->children().size() == 1);
    }
    CHECK(worn->boundingBox().min.x == Approx(-1));
}

TEST_CASE("the whole pose can be read, held and given back") {
    const Puppet puppet({hipsAlongX("walk", 0, 1)});
    const std::shared_ptr worn = puppet.sprite->wear(puppet.model);
    const std::shared_ptr hand = puppet.sprite->attachNode("hand");
    puppet.animator().play("walk");
    puppet.run(0.25);
    std::vector<glm::mat4> joints(puppet.model->skeleton().joints().size());
    puppet.sprite->readJointTransforms(joints);
    for (glm::mat4& joint : joints) joint = translation({0, 0, 50}) * joint;

    puppet.sprite->setJointTransforms(joints);
    puppet.run(0.25);
    CHECK(hand->worldPosition() == near({0.25f, 4, 50}));
    CHECK(worn->boundingBox().min.z == Approx(50));
    CHECK(puppet.scene->raycast({{0.5f, 1.1f, 60}, {0, 0, -1}}).value_or(RayHit{}).distance == Approx(10));
    CHECK_THROWS_AS(puppet.sprite->setJointTransforms(std::span(joints).first(2)), std::invalid_argument);

    puppet.sprite->resetJointTransforms();
    CHECK(hand->worldPosition() == near({0.5f, 4, 0}));
}

}  // namespace s3d::test
