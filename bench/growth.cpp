// Whether ten times the work takes ten times the time and the memory. A ratio of 1 says that it does.

#include <algorithm>

#include <fmt/format.h>

#include <sprite3d/app/director.h>

#include "benchmarks.h"
#include "comparison.h"
#include "fixtures/shapes.h"
#include "formats/c3/c3_writing.h"
#include "particles.h"
#include "peak_memory.h"
#include "sample_files.h"

namespace s3d::bench {
namespace {

/// Characters as in the benchmark `pose`.
class Posers {
public:
    explicit Posers(std::size_t count) {
        const std::shared_ptr model = Model::create(test::creature({.bones = 64}));
        while (sprites_.size() < count) sprites_.emplace_back(Sprite3D::create(model))->animator().play(0);
    }

    void pose() {
        for (const std::shared_ptr<Sprite3D>& sprite : sprites_) {
            time_ += time_ < 1.5 ? 0.37 : -1.5;
            sprite->animator().seek(time_);
            (void)sprite->jointTransform(0);
        }
    }

private:
    std::vector<std::shared_ptr<Sprite3D>> sprites_;
    double time_ = 0;
};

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

double comparePeaks(std::string_view title, const std::function<void()>& small, const std::function<void()>& large) {
    const double once = peakOf(small);
    const double tenTimes = peakOf(large);
    fmt::print("{:<24}{:8.1f} MB, and for ten times that {:8.1f} MB\n", title, once, tenTimes);
    return 10 * once / tenTimes;
}

double compareFilePeaks(std::string_view title, const SampleFile& small, const SampleFile& large) {
    return comparePeaks(title, [&] { (void)readModel(small.path); }, [&] { (void)readModel(large.path); });
}

SampleFile writeC3Sample(std::string_view extension, std::uint32_t scale) {
    return {extension, (extension == ".c3b" ? detail::writeC3b : detail::writeC3t)(skinnedSample(scale))};
}

}  // namespace

double measureGrowth() {
    Director director({.size = frameSize, .samples = 1});
    Renderer& renderer = director.renderer();
    Posers fewPosers(1000);
    Posers manyPosers(10'000);
    const Crowd few(1000);
    const Crowd many(10'000);
    Swarm thin(100'000);
    Swarm thick(1'000'000);
    const auto frameOf = [&renderer](Swarm& swarm) {
        swarm.move();
        swarm.draw(renderer);
    };
    return std::min(
        {compareSizes(
             {"Posing 10,000 characters", "character", 10'000}, [&] { fewPosers.pose(); }, [&] { manyPosers.pose(); }),
         compareSizes(
             {"A frame of 10,000 characters", "character", 10'000}, [&] { few.drawFrame(renderer); },
             [&] { many.drawFrame(renderer); }),
         compareSizes(
             {"A frame of 1,000,000 sprites", "sprite", 1'000'000, Length::Long}, [&] { frameOf(thin); },
             [&] { frameOf(thick); }),
         compareFiles("Ten times the c3b", writeC3Sample(".c3b", 1), writeC3Sample(".c3b", 10), Length::Short),
         compareFiles("Ten times the c3t", writeC3Sample(".c3t", 1), writeC3Sample(".c3t", 10), Length::Long)});
}

double measureGigabyte() {
    return compareFiles("1 GB of OBJ", writeObjSample(100'000'000), writeObjSample(100'000'000, 10), Length::VeryLong);
}

double measureMemory() {
    Director director({.size = frameSize, .samples = 1});
    const auto draw = [&director](const auto& frame) {
        Renderer renderer({.getProcAddress = [&director](const char* name) { return director.getProcAddress(name); }});
        frame(renderer);
    };
    const auto drawCrowd = [&](std::size_t count) {
        draw([count](Renderer& renderer) { Crowd(count).drawFrame(renderer); });
    };
    const auto drawSwarm = [&](std::size_t count) {
        draw([count](Renderer& renderer) { Swarm(count).draw(renderer); });
    };
    // The driver's own start is not to count.
    drawCrowd(1);
    drawSwarm(10'000);
    return std::min(
        {comparePeaks(
             "Posing 1,000 characters", [] { Posers(1000).pose(); }, [] { Posers(10'000).pose(); }),
         comparePeaks(
             "Drawing 1,000 characters", [&] { drawCrowd(1000); }, [&] { drawCrowd(10'000); }),
         comparePeaks(
             "Drawing 100,000 sprites", [&] { drawSwarm(100'000); }, [&] { drawSwarm(1'000'000); }),
         compareFilePeaks("Reading the c3b", writeC3Sample(".c3b", 1), writeC3Sample(".c3b", 10)),
         compareFilePeaks("Reading the c3t", writeC3Sample(".c3t", 1), writeC3Sample(".c3t", 10)),
         compareFilePeaks("Reading 100 MB of OBJ", writeObjSample(100'000'000), writeObjSample(100'000'000, 10))});
}

}  // namespace s3d::bench
