#include <random>

#include "scene/frame_planner.h"
#include "support/puppet.h"

namespace s3d::test {
namespace {

/// A tree that has gone through a list of edits. The same seed and count give the same edits.
class EditedTree {
public:
    explicit EditedTree(unsigned seed) : chance_(seed) {
        const std::shared_ptr model = Model::create(withMorphs(puppetData({hipsAlongX("walk", 0, 2)}), 1));
        for (int i = 0; i < 4; ++i) {
            nodes.push_back(scene->addChild(Node::create()));
            nodes.push_back(scene->addChild(Sprite::create(Texture::placeholder({}))));
            nodes.push_back(sprites_.emplace_back(scene->addChild(Sprite3D::create(model))));
        }
    }

    void edit() {
        const std::shared_ptr<Node> node = nodes[chance_() % nodes.size()];
        Sprite3D& sprite = *sprites_[chance_() % sprites_.size()];
        const glm::vec3 value{share(), share(), share()};
        switch (chance_() % 14) {
            case 0: node->setPosition(value * 4.0f); break;
            case 1: node->setScale(value + 0.5f); break;
            case 2: node->setRotation3D(value * 6.0f); break;
            case 3: node->setRotation(value.x * 6); break;
            case 4: node->setAnchorPoint(value); break;
            case 5: node->setSkew(value / 2.0f); break;
            case 6: node->setVisible(value.x > 0.3f); break;
            case 7: node->removeFromParent(); break;
            case 8: moveTo(node, *nodes[chance_() % nodes.size()]); break;
            case 9: moveTo(node, value.x < 0.5f ? *sprite.attachNode("hand") : *scene); break;
            case 10: sprite.animator().play("walk", {.start = glm::dvec3(value).x, .fade = glm::dvec3(value).y}); break;
            case 11: sprite.mesh(0).setVisible(value.x > 0.5f); break;
            case 12: sprite.setMorphWeight(0, value.x * 9); break;
            default: scene->update(static_cast<double>(value.x));
        }
    }

    std::shared_ptr<Scene> scene = Scene::create();
    std::vector<std::shared_ptr<Node>> nodes;

private:
    float share() { return static_cast<float>(chance_() % 1000) / 1000; }

    static void moveTo(const std::shared_ptr<Node>& node, Node& parent) {
        for (const Node* above = &parent; above != nullptr; above = above->parent()) {
            if (above == node.get()) return;
        }
        node->removeFromParent();
        parent.addChild(node);
    }

    std::mt19937 chance_;
    std::vector<std::shared_ptr<Sprite3D>> sprites_;
};

}  // namespace

TEST_CASE("after random edits, cached transforms and boxes equal those of a tree that has cached nothing", "[harm]") {
    for (unsigned seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        EditedTree cached(seed);
        EditedTree fresh(seed);
        detail::FramePlanner frames;
        for (std::size_t step = 0; step < 40 + 2 * seed; ++step) {
            cached.edit();
            fresh.edit();
            (void)cached.nodes[std::size_t{7} * step % cached.nodes.size()]->boundingBoxRecursive();
            if (step % 5 == 0) (void)frames.plan(*cached.scene, {.size = {64, 64}});
        }
        for (std::size_t i = 0; i < cached.nodes.size(); ++i) {
            CAPTURE(i);
            CHECK(cached.nodes[i]->worldTransform() == fresh.nodes[i]->worldTransform());
            CHECK(cached.nodes[i]->boundingBoxRecursive() == fresh.nodes[i]->boundingBoxRecursive());
        }
    }
}

}  // namespace s3d::test
