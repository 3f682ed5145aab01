#include <random>

#include "scene/frame_planner.h"
#include "support/puppet.h"

namespace s3d::test {
namespace {

constexpr Screen yardScreen{.size = {64, 64}};

/// Props under one parent, some of them out of view. The same seed gives the same edits.
class Yard {
public:
    explicit Yard(unsigned seed) : chance_(seed) {
        scene->camera().setLens({.farPlane = 30});
        scene->addChild(Light::createDirectional({1, -2, -1}))->setShadows(Shadows{.distance = 20});
        for (std::size_t i = 0; i < 80; ++i) {
            props_.push_back(parent_->addChild(Sprite3D::create(i % 2 == 0 ? box_ : puppet_)));
            props_.back()->setPosition(somewhere());
        }
    }

    void edit() {
        const std::shared_ptr<Sprite3D> prop = props_[chance_() % props_.size()];
        const bool coin = chance_() % 2 == 0;
        switch (chance_() % 18) {
            case 0: prop->setPosition(somewhere()); break;
            case 1: prop->setScale({coin ? -1 : 2, 1, 1}); break;
            case 2: prop->setVisible(coin); break;
            case 3: prop->setColor(glm::abs(somewhere()) / 20.0f); break;
            case 4: prop->setOpacity(coin ? 0.5f : 1); break;
            case 5: prop->setCameraMask(coin ? 0 : allCameras); break;
            case 6: prop->setLightMask(coin ? 0 : allLights); break;
            case 7: prop->setFlashColor(glm::vec4(1)); break;
            case 8: prop->mesh(0).setVisible(coin); break;
            case 9: prop->mesh(0).setMaterial({.color = {1, 0, 0}, .castsShadows = coin}); break;
            case 10: prop->mesh(0).resetMaterial(); break;
            case 11: prop->setZOrder(static_cast<int>(chance_() % 5) - 2); break;
            case 12: coin ? prop->removeFromParent() : void(parent_->addChild(prop)); break;
            case 13: prop->addChild(Sprite3D::create(box_)); break;
            case 14: prop->model() == puppet_ ? prop->animator().play("walk") : void(); break;
            case 15:
                coin ? parent_->setColor(glm::abs(somewhere()) / 20.0f) : parent_->setPositionX(somewhere().y);
                break;
            case 16: scene->camera().setRotation3D({0, somewhere().x, 0}); break;
            default: scene->update(0.1);
        }
    }

    std::shared_ptr<Scene> scene = Scene::create();

private:
    glm::vec3 somewhere() {
        const auto next = [this] { return static_cast<float>(chance_() % 4000) / 100 - 20; };
        return {next(), next() / 4, next()};
    }

    std::mt19937 chance_;
    std::shared_ptr<const Model> box_ = primitives::box(glm::vec3(1));
    std::shared_ptr<const Model> puppet_ = Model::create(puppetData({hipsAlongX("walk", 0, 2)}));
    std::shared_ptr<Node> parent_ = scene->addChild(Node::create());
    std::vector<std::shared_ptr<Sprite3D>> props_;
};

/// For each pass, the numbers that describe its solid draws.
std::vector<std::vector<float>> solidDrawsOf(const detail::DrawList& list) {
    std::vector<std::vector<float>> passes;
    for (const detail::Pass& pass : list.passes) {
        std::vector<float>& numbers = passes.emplace_back();
        for (const detail::MeshDraw& draw :
             list.solidMeshes.items().subspan(pass.section.firstSolidMesh, pass.section.solidMeshCount)) {
            const glm::vec4 rest(draw.lightMask, draw.flash.a, draw.state.mirrored, static_cast<int>(draw.state.phase));
            for (const glm::vec4& four : {draw.world.rows[0], draw.world.rows[1], draw.world.rows[2], draw.tint, rest})
                numbers.insert(numbers.end(), {four.x, four.y, four.z, four.w});
        }
    }
    return passes;
}

}  // namespace

TEST_CASE("under random edits, cached draws equal those of the same scene drawn for the first time", "[harm]") {
    std::size_t numbers = 0;
    for (unsigned seed = 0; seed < 4; ++seed) {
        Yard yard(seed);
        detail::FramePlanner planner;
        for (int step = 1; step <= 24; ++step) {
            CAPTURE(seed, step);
            constexpr int editsPerStep = 5;
            // A prop is cached again in the second frame after a change.
            for (int frame = 0; frame < step % 4; ++frame) (void)planner.plan(*yard.scene, yardScreen);
            for (int i = 0; i < editsPerStep; ++i) yard.edit();
            Yard fresh(seed);
            for (int i = 0; i < step * editsPerStep; ++i) fresh.edit();

            const std::vector drawn = solidDrawsOf(planner.plan(*yard.scene, yardScreen));
            REQUIRE(drawn == solidDrawsOf(detail::FramePlanner().plan(*fresh.scene, yardScreen)));
            numbers += drawn.back().size();
        }
    }
    CHECK(numbers > 5000);
}

}  // namespace s3d::test
