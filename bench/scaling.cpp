// How the library's time changes with workers and with the size of the work. It is its own peer here.

#include <algorithm>

#include <sprite3d/app/director.h>

#include "benchmarks.h"
#include "comparison.h"
#include "crowd.h"
#include "fixtures/shapes.h"
#include "formats/c3/c3_writing.h"
#include "sample_files.h"

namespace s3d::bench {
namespace {

double compareSizes(const Workload& workload, const std::function<void()>& small, const std::function<void()>& large) {
    const auto tenTimes = [&small] {
        for (int i = 0; i < 10; ++i) small();
    };
    return compare(workload, {"in ten parts", tenTimes}, {"at once", large});
}

double compareFiles(std::string_view title, const SampleFile& small, const SampleFile& large, Length length) {
    return compareSizes(
        {title, "byte", large.size, length}, [&] { (void)readModel(small.path); },
        [&] { (void)readModel(large.path); });
}

}  // namespace

double measureWorkers() {
    const auto workers = std::make_shared<WorkerPool>();
    const SampleFile file = writeObjSample(100'000'000);
    const auto read = [&file](std::shared_ptr<WorkerPool> pool) {
        return readModel(file.path, {.workers = std::move(pool)});
    };
    requireSame(read(nullptr).meshes.at(0).vertices == read(workers).meshes.at(0).vertices, "the vertices differ");
    const double reading = compare({"100 MB of OBJ", "byte", file.size, Length::Long},
                                   {"one thread", [&] { read(nullptr); }}, {"all cores", [&] { read(workers); }});

    // A frame poses only on the way to drawing. With no mesh, that is nearly all that it does.
    ModelData bones = test::creature({.bones = 256});
    bones.nodes.pop_back();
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

double measureGrowth() {
    const Crowd few(1000);
    const Crowd many(10'000);
    Director director({.size = frameSize, .samples = 1});
    Renderer& renderer = director.renderer();
    return std::min(
        {compareSizes(
             {"A frame of 10,000 characters", "character", 10'000}, [&] { few.drawFrame(renderer); },
             [&] { many.drawFrame(renderer); }),
         compareFiles("Ten times the c3b", {".c3b", detail::writeC3b(skinnedSample())},
                      {".c3b", detail::writeC3b(skinnedSample(10))}, Length::Short),
         compareFiles("Ten times the c3t", {".c3t", detail::writeC3t(skinnedSample())},
                      {".c3t", detail::writeC3t(skinnedSample(10))}, Length::Long),
         compareFiles("300 MB of OBJ", writeObjSample(30'000'000), writeObjSample(300'000'000), Length::Long)});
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

}  // namespace s3d::bench
