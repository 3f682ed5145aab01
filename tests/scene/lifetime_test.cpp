#include "scene/frame_planner.h"
#include "support/puppet.h"
#include "support/studio.h"

// When scenes and cameras enter and exit, and trees of any depth.
namespace s3d::test {
namespace {

class Reporter final : public Camera {
public:
    explicit Reporter(std::function<void(char)> report) : report_(std::move(report)) {}

private:
    void onEnter() override { report_('+'); }
    void onExit() override { report_('-'); }

    std::function<void(char)> report_;
};

/// Logs its own hooks in brackets, those of its child as "+" and "-", and the end of its members as "~".
class Level final : public Scene {
public:
    explicit Level(std::string& log) : log_(&log) {
        addChild(std::make_shared<Reporter>([&log](char hook) { log += hook; }));
    }
    ~Level() override { *log_ += '~'; }
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;

private:
    void onEnter() override { *log_ += '['; }
    void onExit() override { *log_ += ']'; }

    std::string* log_;
};

}  // namespace

TEST_CASE("a scene that a director drops exits while its members live") {
    std::string log;
    {
        Director director({.headless = true});
        director.replaceScene(std::make_shared<Level>(log));
        CHECK(log == "+[");
        SECTION("replaced") {
            director.replaceScene(Scene::create());
            director.step();
            CHECK(log == "+[-]~");
        }
        SECTION("popped") {
            director.popScene();
            director.step();
            CHECK(log == "+[-]~");
        }
        SECTION("with the director") {}
    }
    CHECK(log == "+[-]~");
}

TEST_CASE("a covered scene exits alone, and a dropped one enters whole when it is shown again") {
    std::string log;
    Director director({.headless = true});
    const auto level = std::make_shared<Level>(log);
    director.replaceScene(level);
    director.pushScene(Scene::create());
    director.popScene();
    director.step();
    CHECK(std::exchange(log, "") == "+[][");

    director.replaceScene(Scene::create());
    director.replaceScene(level);
    director.step();
    CHECK(log == "-][+");
}

TEST_CASE("without a director, a scene enters in its first update and exits on request") {
    std::string log;
    auto level = std::make_shared<Level>(log);
    level->update(0);
    level->update(0);
    level->runExitHooks();
    level.reset();

    CHECK(log == "+[-]~");
}

TEST_CASE("a hook that asks whether the scene is changing requests one change") {
    Director director({.headless = true, .fixedStep = 0.1});
    const std::shared_ptr first = Scene::create();
    int requests = 0;
    first->runAction(actions::repeatForever(actions::call([&] {
        if (director.changingScene()) return;
        ++requests;
        director.replaceScene(Scene::create(), {.fade = 1});
    })));
    director.replaceScene(first);
    for (int i = 0; i < 15; ++i) director.step();

    CHECK(requests == 1);
    CHECK_FALSE(director.changingScene());
}

TEST_CASE("the default camera runs actions and shows its children, in the tree or not") {
    Studio studio;
    Camera& camera = studio.scene->camera();
    const bool isInTree = GENERATE(false, true);
    if (isInTree) studio.scene->addChild(camera.shared_from_this());
    const std::shared_ptr weapon = camera.addChild(studio.addSquare({1, 0, 0}, {0, 0, -3}));
    camera.runAction(actions::moveBy(1, {10, 0, 0}));
    studio.scene->update(0.5);

    CHECK(camera.position().x == Approx(5));
    CHECK(studio.colorAt(0, 0) == red);
    CHECK(studio.stats().triangles == 2);
    CHECK(studio.scene->children().size() == (isInTree ? 1 : 0));
    CHECK(studio.scene->raycast({{5, 0, 100}, {0, 0, -1}}).value_or(RayHit{}).sprite == weapon);
}

TEST_CASE("a camera without a parent is in the scene that last took it, for as long as that has it") {
    std::string log;
    const auto camera = std::make_shared<Reporter>([&log](char hook) { log += hook; });
    const std::shared_ptr first = Scene::create();
    std::shared_ptr second = Scene::create();
    first->setCamera(camera);
    second->addCamera(camera);
    CHECK(camera->scene() == second.get());

    second.reset();
    first->update(0);
    CHECK(camera->scene() == first.get());
    first->setCamera(Camera::create());
    CHECK(camera->scene() == nullptr);
    CHECK(log == "+-+-+-");
}

TEST_CASE("a tree 100,000 deep is updated, drawn, searched and destroyed", "[harm]") {
    constexpr int depth = 100'000;
    const std::shared_ptr scene = Scene::create();
    const bool isInLayer = GENERATE(false, true);
    const std::shared_ptr<Node> top = isInLayer ? scene->addLayer(Layer::Front) : scene->addChild(Node::create());
    std::shared_ptr<Node> tip = top;
    for (int i = 0; i < depth; ++i) tip = tip->addChild(Node::create());
    tip = tip->addChild(Sprite3D::create(Model::create(square())));
    tip->setScale(10);
    tip->runAction(actions::fadeTo(1, 0.5f));
    top->setColor({1, 0, 0});
    scene->update(1);

    const Screen screen{.size = {64, 64}};
    CHECK(detail::FramePlanner().plan(*scene, screen).orderedMeshes.size() == 2);
    CHECK(tip->displayedColor() == glm::vec4(1, 0, 0, 0.5f));
    CHECK(top->boundingBoxRecursive().max.x == Approx(10));
    CHECK(top->raycast({{0, 0, 5}, {0, 0, -1}}).has_value());
    CHECK((scene->nodeAt({2, 3}, screen) == tip) == isInLayer);
    top->removeFromParent();
    CHECK(tip->scene() == nullptr);
}

TEST_CASE("parts are refused that are worn on each other past the stated depth", "[harm]") {
    const Puppet puppet;
    std::shared_ptr<Sprite3D> last = puppet.sprite;
    for (int i = 0; i < 100; ++i) last = last->wear(puppet.model);

    CHECK_THROWS_AS(last->wear(puppet.model), std::length_error);
}

}  // namespace s3d::test
