// What workers save, and what stands still or is out of view. The library is its own peer here.

#include <algorithm>

#include <sprite3d/app/director.h>

#include "benchmarks.h"
#include "comparison.h"
#include "crowd.h"
#include "fixtures/shapes.h"
#include "sample_files.h"

namespace s3d::bench {

double measureWorkers() {
    const auto workers = std::make_shared<WorkerPool>();
    const SampleFile file = writeObjSample(100'000'000);
    const auto read = [&file](std::shared_ptr<WorkerPool> pool) {
        return readModel(file.path, {.workers = std::move(pool)});
    };
    requireSame(read(nullptr).meshes.at(0).vertices == read(workers).meshes.at(0).vertices, "the vertices differ");
    const double reading = compare({"100 MB of OBJ", "byte", file.size, Length::Long},
                                   {"one thread", [&] { read(nullptr); }}, {"all cores", [&] { read(workers); }});

    // A frame poses only on the way to drawing. With one rigid mesh, that is nearly all that it does.
    ModelData bones = test::creature({.bones = 256});
    bones.nodes.back().parts[0].bones.clear();
    const std::shared_ptr model = Model::create(std::move(bones));
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr layer = scene->addLayer(Layer::Front);
    constexpr std::size_t posers = 1000;
    for (std::size_t i = 0; i < posers; ++i) layer->addChild(Sprite3D::create(model))->animator().play(0);
    Director director({.size = frameSize, .samples = 1});
    const auto pose = [&](std::shared_ptr<WorkerPool> pool) {
        scene->setWorkers(std::move(pool));
        scene->update(frameStep);
        director.renderer().render(*scene);
        requireSame(director.renderer().stats().posed == posers, "not all were posed");
    };
    return std::min(reading, compare({"A frame that poses 1,000 skeletons of 256 joints", "joint", posers * 256},
                                     {"one thread", [&] { pose(nullptr); }}, {"all cores", [&] { pose(workers); }}));
}

double measureIdling() {
    const Crowd seen;
    const Crowd unseen;
    unseen.scene->camera().setRotation3D({0, glm::radians(180.0f), 0});
    Director director({.size = frameSize, .samples = 1});
    Renderer& renderer = director.renderer();
    const auto drawUnseen = [&] {
        unseen.scene->update(frameStep);
        renderer.render(*unseen.scene, {.viewport = Viewport{.size = frameSize}});
        requireSame(renderer.stats().posed == 0, "some were posed");
    };
    return compare({"A frame of 1,000 animated characters", "character", seen.members.size()},
                   {"in view", [&] { seen.drawFrame(renderer); }}, {"out of view", drawUnseen});
}

double measureStill() {
    constexpr std::size_t count = 10'000;
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr model = primitives::box();
    std::vector<Node*> props;
    for (std::size_t i = 0; i < count; ++i) {
        props.push_back(scene->addChild(Sprite3D::create(model)).get());
        props.back()->setPosition(glm::vec3(i % 100, i / 100, 0) * 2.0f);
    }
    scene->camera().frame(scene->boundingBoxRecursive(), 16.0f / 9);
    Director director({.size = frameSize, .samples = 1});
    const auto drawStill = [&] {
        scene->update(frameStep);
        director.renderer().render(*scene, {.viewport = Viewport{.size = frameSize}});
        requireSame(director.renderer().stats().culled == 0, "not all were drawn");
    };
    const auto drawTurning = [&] {
        for (Node* prop : props) prop->setRotation(prop->rotation() + 0.01f);
        drawStill();
    };
    return compare({"A frame of 10,000 rigid models, all in view", "model", count}, {"turning", drawTurning},
                   {"still", drawStill});
}

double measureLamps() {
    const auto makeHall = [](int lamps) {
        const std::shared_ptr scene = Scene::create();
        scene->addChild(Sprite3D::create(primitives::plane({40, 40})));
        for (int i = 0; i < lamps; ++i) {
            const glm::vec3 place(glm::ivec3(i % 10 * 4 - 18, 1, i / 10 * 4 - 18));
            scene->addChild(Light::createPoint(place, 3, {1, 0.7f, static_cast<float>(i) / 100}));
        }
        scene->camera().setPosition({0, 30, 40});
        scene->camera().lookAt({0, 0, 0});
        return scene;
    };
    const std::shared_ptr few = makeHall(16);
    const std::shared_ptr many = makeHall(100);
    Director director({.size = frameSize, .samples = 1});
    constexpr std::size_t frames = 100;
    const auto draw = [&director](Scene& scene) {
        for (std::size_t i = 0; i < frames; ++i)
            director.renderer().render(scene, {.viewport = Viewport{.size = frameSize}});
    };
    return compare({"100 frames of a floor under lamps", "frame", frames}, {"16 lamps", [&] { draw(*few); }},
                   {"100, clustered", [&] { draw(*many); }});
}

}  // namespace s3d::bench
