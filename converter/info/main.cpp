#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "info/model_report.h"

namespace s3d::info {
namespace {

struct Options {
    std::vector<std::string> files;
    bool json = false;
    bool strict = false;
    cli::PoseOptions pose;
};

/// Returns false if the file failed.
bool describe(const std::string& file, const Options& options) {
    bool warned = false;
    const std::optional failure = cli::reportFailure(file, [&] {
        const ModelReport report = inspectModel(file, options.pose);
        fmt::print("{}", options.json ? toJson(report) : toText(report));
        for (const Warning& warning : report.warnings) cli::printWarning(warning);
        warned = !report.warnings.empty();
    });
    if (failure && options.json) fmt::print("{}", failureToJson(file, *failure));
    return !failure && !(options.strict && warned);
}

void addOptions(CLI::App& app, Options& options) {
    app.name("s3d-info");
    app.description("Describes models, and warns where cocos2d-x would not load one or draw it differently.");
    app.add_option("FILE", options.files, "The models")->required()->type_name("");
    app.add_flag("--json", options.json, "Print one line of JSON for each file");
    app.add_flag("--strict", options.strict, "Count a file with warnings as failed");
    options.pose.addTo(app);
}

int describeAll(const Options& options) {
    bool allDone = true;
    for (const std::string& file : options.files) allDone = describe(file, options) && allDone;
    return allDone ? cli::exitDone : cli::exitFileFailed;
}

}  // namespace
}  // namespace s3d::info

int main(int argc, char** argv) {
    using namespace s3d::info;
    Options options;
    return s3d::cli::runProgram(
        argc, argv, [&](CLI::App& app) { addOptions(app, options); }, [&] { return describeAll(options); });
}
