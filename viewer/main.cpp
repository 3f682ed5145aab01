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

int run(int argc, const char* const* argv) {
    CLI::App app("Shows c3b, c3t and OBJ models in a window, or draws one into a PNG.", "s3d-view");
    ViewOptions options;
    options.addTo(app);
    app.footer(std::string(keyHelp) + "\n\nExit status: 0 done, 1 a file failed, 2 wrong usage.");
    return cli::runProgram(app, argc, argv, [&options] {
        return options.screenshot ? takeScreenshot(options, *options.screenshot) : showInWindow(options);
    });
}

}  // namespace
}  // namespace s3d::viewer

int main(int argc, char** argv) {
    return s3d::viewer::run(argc, argv);
}
