#include <random>

#include "scene/frame_planner.h"
#include "support/allocations.h"
#include "support/fonts.h"
#include "support/puppet.h"

// The bounds of subtrees, and the spatial index over large families.
namespace s3d::test {
namespace {

constexpr Screen cullingScreen{.size = {64, 64}};

/// Props, characters, name tags and groups, most of them out of view. The same seed gives the same edits.
class Town {
public:
    explicit Town(unsigned seed) : chance_(seed) {
        scene->camera().setLens({.farPlane = 30});
        for (int i = 0; i < 3; ++i) groups_.push_back(add(Node::create()));
        for (int i = 0; i < 150; ++i) {
            models.push_back(add(Sprite3D::create(model_)));
            if (i % 5 == 0) add(BillBoard::create(picture_))->setAnchorPoint({-1, 2});
            if (i % 5 == 1) add(Sprite::create(picture_));
        }
    }

    void edit() {
        const std::shared_ptr<Node> node = nodes[chance_() % (chance_() % 8 == 0 ? 3 : nodes.size())];
        Sprite3D& model = *models[chance_() % models.size()];
        switch (chance_() % 13) {
            case 0: node->setPosition(somewhere()); break;
            case 1: node->setScale(glm::abs(somewhere()) / 15.0f + 0.3f); break;
            case 2: node->setRotation3D(somewhere()); break;
            case 3: node->setVisible(chance_() % 4 != 0); break;
            case 4: node->removeFromParent(); break;
            case 5: hang(node, *groups_[chance_() % groups_.size()]); break;
            case 6: hang(node, chance_() % 2 == 0 ? *model.attachNode("hand") : *scene); break;
            case 7: model.animator().play("far", {.fade = static_cast<double>(chance_() % 2)}); break;
            case 8: model.animator().overrideJoint("upper", {.translation = somewhere()}); break;
            case 9: node->setContentSize(glm::abs(somewhere())); break;
            case 10: node->setZOrder(static_cast<int>(chance_() % 5) - 2); break;
            case 11: scene->camera().setRotation3D({0, somewhere().x, 0}); break;
            default: scene->update(0.3);
        }
    }

    glm::vec3 somewhere() {
        const auto next = [this] { return static_cast<float>(chance_() % 6000) / 100 - 30; };
        return {next(), next() / 4, next()};
    }

    std::shared_ptr<Scene> scene = Scene::create();
    std::vector<std::shared_ptr<Node>> nodes;
    std::vector<std::shared_ptr<Sprite3D>> models;

private:
    template <typename Kind>
    std::shared_ptr<Kind> add(std::shared_ptr<Kind> node) {
        node->setPosition(somewhere());
        nodes.push_back(node);
        return (nodes.size() > 3 && chance_() % 2 == 0 ? groups_[0] : scene)->addChild(std::move(node));
    }

    static void hang(const std::shared_ptr<Node>& node, Node& parent) {
        for (const Node* above = &parent; above != nullptr; above = above->parent()) {
            if (above == node.get()) return;
        }
        parent.addChild(node);
    }

    std::mt19937 chance_;
    std::shared_ptr<const Model> model_ = Model::create(puppetData({hipsAlongX("far", 0, 20)}));
    std::shared_ptr<const Texture> picture_ = Texture::create(Image::filled({2, 2}, Pixel(255)));
    std::vector<std::shared_ptr<Node>> groups_;
};

bool isShownIn(const Node& node, const Scene& scene) {
    const Node* at = &node;
    while (at->visible() && at->parent() != nullptr) at = at->parent();
    return at == &scene;
}

/// The distance to the nearest triangle, by trying all.
std::optional<float> plainRaycast(const Town& town, const Ray& ray) {
    std::optional<float> nearest;
    for (const std::shared_ptr<Sprite3D>& model : town.models) {
        for (std::size_t mesh = 0; isShownIn(*model, *town.scene) && mesh < model->meshCount(); ++mesh) {
            const std::vector corners = model->mesh(mesh).triangles();
            for (std::size_t i = 0; i < corners.size(); i += 3) {
                const std::optional distance = ray.distanceToTriangle(corners[i], corners[i + 1], corners[i + 2]);
                if (distance && (!nearest || *distance < *nearest)) nearest = distance;
            }
        }
    }
    return nearest;
}

/// Each node whose middle is in view must have a draw there. Returns how many such nodes there are.
std::size_t requireAllInViewDrawn(const Town& town, const detail::DrawList& list) {
    const Camera& camera = town.scene->camera();
    const Frustum frustum(camera.projectionMatrix(1) * camera.viewMatrix());
    std::size_t inView = 0;
    const auto require = [&](glm::vec3 point, const auto& draws, auto placeOf) {
        if (frustum.classify({point - 0.01f, point + 0.01f}) != Containment::Inside) return;
        ++inView;
        REQUIRE(std::ranges::any_of(draws, [&](const auto& draw) { return placeOf(draw) == near(point, 0.01f); }));
    };
    for (const std::shared_ptr<Node>& node : town.nodes) {
        if (!isShownIn(*node, *town.scene)) continue;
        if (const auto* model = dynamic_cast<const Sprite3D*>(node.get())) {
            require(model->toWorld(model->jointTransform("hand")[3]), list.solidMeshes.items(),
                    [](const detail::MeshDraw& draw) { return draw.world.translation(); });
        } else if (dynamic_cast<const Sprite*>(node.get()) != nullptr) {
            require(node->toWorld({0, 0, 0}), list.quads.items(), [](const detail::Quad& quad) { return quad.origin; });
        }
    }
    return inView;
}

}  // namespace

TEST_CASE("under random edits, the index finds what a plain search does", "[harm]") {
    std::size_t drawn = 0;
    std::size_t hits = 0;
    for (unsigned seed = 0; seed < 6; ++seed) {
        Town town(seed);
        detail::FramePlanner planner;
        for (int step = 0; step < 60; ++step) {
            CAPTURE(seed, step);
            for (int i = 0; i < 4; ++i) town.edit();
            drawn += requireAllInViewDrawn(town, planner.plan(*town.scene, cullingScreen));

            const glm::vec3 from = town.somewhere();
            const Sprite3D& aim = *town.models[static_cast<std::size_t>(step)];
            const Ray ray{from,
                          glm::normalize(aim.toWorld(aim.jointTransform("hand") * glm::vec4(0.2f, 0.1f, 0, 1)) - from)};
            const std::optional hit = town.scene->raycast(ray, {.backFaces = true});
            REQUIRE((hit ? hit->distance : -1) == Approx(plainRaycast(town, ray).value_or(-1)));
            hits += hit ? 1U : 0U;
        }
    }
    CHECK(drawn > 1000);
    CHECK(hits > 100);
}

TEST_CASE("a character out of view is not posed, whatever it wears, holds or plays") {
    const Puppet puppet({hipsAlongX("walk", 0, 1)});
    puppet.animator().play("walk");
    std::shared_ptr<Node> extra;
    SECTION("a worn part") {
        extra = puppet.sprite->wear(puppet.model);
    }
    SECTION("a part that was taken off") {
        puppet.sprite->wear(puppet.model)->removeFromParent();
    }
    SECTION("a sword") {
        extra = puppet.sprite->attachNode("hand")->addChild(Sprite3D::create(puppet.model));
    }
    SECTION("a name tag") {
        extra = puppet.sprite->attachNode("hand")->addChild(BillBoard::create());
        extra->addChild(Label::create(fontWith(blockFont()), "abc"))->setScale(0.01f);
    }
    SECTION("IK") {
        puppet.animator().reach("hand", {.target = {1, 2, 1}});
    }
    SECTION("an additive layer") {
        puppet.animator().addLayer({.mode = LayerMode::Add}).play("walk");
    }
    detail::FramePlanner planner;
    const auto posedAt = [&](float z) {
        puppet.sprite->setPosition({0, 0, z});
        puppet.run(0.1);
        return planner.plan(*puppet.scene, cullingScreen).posed;
    };

    CHECK(posedAt(100) == 0);
    CHECK(posedAt(-5) == 1);
}

TEST_CASE("a steady frame of a large family allocates nothing, while some of it moves") {
    Town town(1);
    detail::FramePlanner planner;
    std::size_t frame = 0;
    const auto frames = [&] {
        for (int i = 0; i < 300; ++i, ++frame) {
            Node& node = *town.models[frame % 20];
            node.setPosition(-node.position());
            (void)planner.plan(*town.scene, cullingScreen);
        }
    };
    frames();

    CHECK(countAllocations(frames) == 0);
}

TEST_CASE("children stay in order through removals and changes of z-order") {
    std::mt19937 chance(1);
    const std::shared_ptr parent = Node::create();
    std::vector<std::shared_ptr<Node>> byArrival;
    for (int round = 0; round < 40; ++round) {
        for (int i = 0; i < 60; ++i) byArrival.push_back(parent->addChild(Node::create()));
        for (int i = 0; i < 30; ++i) {
            const auto gone =
                byArrival.begin() + (round % 2 == 0 ? 0 : static_cast<std::ptrdiff_t>(chance() % byArrival.size()));
            (*gone)->removeFromParent();
            byArrival.erase(gone);
        }
        for (int i = 0; i < (round % 3) * (round % 3) * (round % 3 == 2 ? 200 : 2); ++i)
            byArrival[chance() % byArrival.size()]->setZOrder(static_cast<int>(chance()) >> (round % 32));

        std::vector expected = byArrival;
        std::ranges::stable_sort(expected, {}, &Node::zOrder);
        REQUIRE(std::ranges::equal(parent->children(), expected));
    }
}

}  // namespace s3d::test
