#include <CLI/CLI.hpp>

#include <sprite3d/app/director.h>

#include "stage.h"
#include "viewer_window.h"

namespace s3d::viewer {
namespace {

void checkScreenshotUsage(const ViewOptions& options, const std::string& output) {
    if (options.files.size() > 1) throw CLI::ValidationError("--screenshot", "takes one FILE");
    // Guards against swapped arguments, which would overwrite a model.
    if (!output.ends_with(".png") && !output.ends_with(".PNG")) {
        throw CLI::ValidationError("--screenshot", "the picture's name must end in .png");
    }
}

int takeScreenshot(const ViewOptions& options, const std::string& output) {
    checkScreenshotUsage(options, output);
    const std::string& path = options.files.front();
    const std::optional failure = cli::reportFailure(path, [&] {
        Stage stage(options);
        stage.open(path);
        options.pose.applyTo(stage.sprite(), Repeat::Once);
        stage.frame(options.size);
        Director director({.headless = true});
        savePng(director.renderer().capture(*stage.scene(), {.size = options.size}), output);
    });
    return failure ? cli::exitFileFailed : cli::exitDone;
}

void addOptions(CLI::App& app, ViewOptions& options) {
    app.name("s3d-view");
    app.description("Shows models in a window, or draws one into a PNG.");
    options.addTo(app);
    app.footer(std::string(keyHelp) + "\n\n");
}

}  // namespace
}  // namespace s3d::viewer

int main(int argc, char** argv) {
    using namespace s3d::viewer;
    ViewOptions options;
    return s3d::cli::runProgram(
        argc, argv, [&](CLI::App& app) { addOptions(app, options); },
        [&] { return options.screenshot ? takeScreenshot(options, *options.screenshot) : showInWindow(options); });
}
