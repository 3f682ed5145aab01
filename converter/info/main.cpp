#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "cli/file_kind.h"
#include "cli/isolation.h"
#include "cli/reporting.h"
#include "info/font_report.h"
#include "info/model_report.h"
#include "info/particle_report.h"
#include "info/spine_report.h"

namespace s3d::info {
namespace {

constexpr unsigned mostSeconds = 120;

struct Options {
    std::vector<std::string> files;
    bool json = false;
    bool strict = false;
    bool joints = false;
    cli::PoseOptions pose;
    cli::SkeletonOptions skeleton;
    std::optional<std::string> text;
    std::uint32_t seed = 1;
};

/// Returns false if the file failed.
bool describe(const std::string& file, const Options& options, cli::Isolation& isolation) {
    bool warned = false;
    const auto print = [&](const auto& report) {
        isolation.awaitTurn();
        fmt::print("{}", options.json ? toJson(report) : toText(report));
        if constexpr (std::is_same_v<decltype(report), const ModelReport&>) {
            if (options.joints && !options.json) fmt::print("{}", jointsToText(report));
        }
        for (const Warning& warning : report.warnings) cli::printWarning(warning);
        warned = !report.warnings.empty();
    };
    const std::optional failure = cli::reportFailureInTurn(file, isolation, [&] {
        const cli::FileKind kind = cli::kindOf(file);
        if (kind == cli::FileKind::Font) return print(inspectFont(file, options.text));
        if (kind == cli::FileKind::Skeleton) return print(inspectSkeleton(file, options.skeleton, options.pose));
        if (kind == cli::FileKind::Particles) return print(inspectParticles(file, options.pose.time, options.seed));
        print(inspectModel(file, options.pose));
    });
    if (failure && options.json && std::ferror(stdout) == 0) fmt::print("{}", failureToJson(file, *failure));
    return !failure && !(options.strict && warned);
}

void addOptions(CLI::App& app, Options& options) {
    app.name("s3d-info");
    app.description(
        "Describes models, Spine skeletons, emitters and fonts, and warns where cocos2d-x would get a model wrong.");
    app.add_option("FILE", options.files, "Models, skeletons, emitters and fonts, or folders with all below them")
        ->required()
        ->type_name("");
    app.add_flag("--json", options.json, "Print one line of JSON for each file");
    app.add_flag("--strict", options.strict, "Count a file with warnings as failed");
    app.add_flag("--joints", options.joints, "For a model: list its joints as a tree");
    options.pose.addTo(app);
    options.skeleton.addTo(app);
    app.add_option("--text", options.text, "For a font: measure this text as a label would")->type_name("T");
    app.add_option("--seed", options.seed, "For an emitter: the seed of its run until --time. Default: 1")
        ->type_name("N");
}

/// Replaces each folder by the assets below it. A folder without any stays in the list, and so fails as a file.
std::vector<std::string> expandFolders(const std::vector<std::string>& paths) {
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        std::vector<std::string> below = path.empty() ? std::vector<std::string>() : cli::listAssets(path, true);
        std::erase_if(below, [](const std::string& file) { return cli::kindOf(file) == cli::FileKind::Sheet; });
        if (below.empty()) files.push_back(path);
        files.insert(files.end(), below.begin(), below.end());
    }
    return files;
}

/// Runs in a child process. The job's only parameter is the file.
bool serveJob(cli::Isolation& isolation) {
    Options options;
    cli::parseAgain(isolation.job().commandLine, [&](CLI::App& app) { addOptions(app, options); });
    isolation.watch("", mostSeconds);
    return describe(isolation.job().parameters[0], options, isolation);
}

int describeAll(Options options, cli::CommandLine commandLine) {
    options.files = expandFolders(options.files);
    bool allDone = true;
    cli::runIsolated(
        options.files.size(), 0, [&](std::size_t index) { return cli::Job{commandLine, {options.files[index]}}; },
        [&](std::size_t index, const cli::JobEnd& end) {
            allDone = allDone && end.ending == cli::Ending::Done;
            if (!end.isAbrupt()) return;
            const std::string& file = options.files[index];
            const std::optional failure = cli::reportFailure(
                file, [&] { throw end.error(file, fmt::format("it was still not read after {} s", mostSeconds)); });
            if (failure && options.json) fmt::print("{}", failureToJson(file, *failure));
        });
    return allDone ? cli::exitDone : cli::exitFileFailed;
}

}  // namespace
}  // namespace s3d::info

int main(int argc, char** argv) {
    using namespace s3d::info;
    s3d::cli::serveIfChild(argc, argv, serveJob);
    Options options;
    return s3d::cli::runProgram(
        argc, argv, [&](CLI::App& app) { addOptions(app, options); },
        [&] { return describeAll(options, {argv, static_cast<std::size_t>(argc)}); });
}
