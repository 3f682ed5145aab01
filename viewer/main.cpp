#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "files/local_models.h"
#include "pictures.h"
#include "window/commands.h"
#include "window/desktop_shell.h"
#include "window/viewer_window.h"

namespace s3d::viewer {
namespace {

void describe(CLI::App& app, ViewOptions& options) {
    app.name("s3d-view");
    app.description(
        "Shows models, Spine skeletons, particles, fonts and sprite sheets in a window, or draws them into PNG files.");
    options.addTo(app);
    std::string keys = "In the window:\n";
    for (const auto& [control, effect] : controls()) keys += fmt::format("  {:<32}{}\n", control, effect);
    app.footer(keys + "\n");
}

Director openDirector(const ViewOptions& options) {
    try {
        return Director({.title = "s3d-view", .size = options.size.value_or(ViewOptions::windowSize)});
    } catch (const Error& error) {
        throw Error(error.code(), {},
                    error.cause() + "; with no display, give --screenshot, --sequence or --contact-sheet OUT.png");
    }
}

int view(const ViewOptions& options) {
    options.checkUsage();
    ImportProbe probe;
    if (options.screenshot) return writeScreenshot(options, *options.screenshot, probe);
    if (options.sequence) return writeSequence(options, *options.sequence, probe);
    if (options.contactSheet) return writeContactSheet(options, *options.contactSheet, probe);
    Director director = openDirector(options);
    LocalModels models(&probe);
    DesktopShell shell;
    return ViewerWindow(director, options, models, shell).run();
}

}  // namespace
}  // namespace s3d::viewer

int main(int argc, char** argv) {
    using namespace s3d::viewer;
    s3d::cli::serveIfChild(argc, argv, ImportProbe::tryImport);
    ViewOptions options;
    return s3d::cli::runProgram(
        argc, argv, [&](CLI::App& app) { describe(app, options); }, [&] { return view(options); });
}
