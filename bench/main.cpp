#include <map>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "benchmarks.h"

int main(int argc, char** argv) try {
    using namespace s3d::bench;
    const std::map<std::string, double (*)()> benchmarks{{"c3b", measureC3b},
                                                         {"c3t", measureC3t},
                                                         {"crowd", measureCrowd},
                                                         {"growth", measureGrowth},
                                                         {"idling", measureIdling},
                                                         {"instancing", measureInstancing},
                                                         {"obj", measureObj},
                                                         {"pose", measurePose},
                                                         {"skeletons", measureSkeletons},
                                                         {"sprites", measureSprites},
                                                         {"workers", measureWorkers},
                                                         {"still", measureStill},
                                                         {"start", measureStart},
                                                         {"gigabyte", measureGigabyte},
                                                         {"memory", measureMemory},
                                                         {"level", measureLevel},
                                                         {"load", measureLoad},
                                                         {"gltf", measureGltf},
                                                         {"lamps", measureLamps},
                                                         {"particles", measureParticles}};

    CLI::App app("Times sprite3d beside its peers. A ratio is the peer's time over ours.", "s3d-bench");
    std::vector<std::string> names;
    app.add_option("NAME", names, "The benchmarks to run. Default: all")->check(CLI::IsMember(benchmarks));
    CLI11_PARSE(app, argc, argv);
    if (names.empty()) {
        for (const auto& [name, measure] : benchmarks) names.push_back(name);
    }
    for (const std::string& name : names) fmt::print("{} ratio={:.2f}\n", name, benchmarks.at(name)());
    return 0;
} catch (const std::exception& error) {
    (void)std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
}
