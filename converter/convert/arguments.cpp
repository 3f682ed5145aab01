#include "convert/arguments.h"

#include <CLI/CLI.hpp>

#include "cli/command_line.h"

namespace s3d::convert {

void Arguments::addTo(CLI::App& app) {
    app.name("s3d-convert");
    app.description(
        "Converts FBX, glTF, DAE, OBJ, c3b, c3t and more to c3b, c3t, glTF (.glb, .gltf) or OBJ.\n\n"
        "  s3d-convert INPUT [OUTPUT]           OUTPUT's extension picks the format; by default a c3b beside INPUT\n"
        "  s3d-convert INPUT... --output-dir D  many files, or folders with all models below them\n");
    app.set_help_flag("-h,-?,--help", "Print this help");
    app.add_option("PATH", paths, "The input, and the output file or folder")->required()->type_name("");
    app.add_option("--output-dir", outputFolder, "Write here; every PATH is then an input")->option_text("FOLDER");
    app.add_option("--options", optionsFile,
                   fmt::format("Options by pattern. Default: the nearest {} at or above an input", optionsFileName))
        ->option_text("FILE");
    app.add_flag("--overwrite", settings.conversion.overwriteInputs, "Allow an output to replace its input");
    app.add_flag("--force", force, "Convert files that are up to date too");
    app.add_flag("--no-record", noRecord, "Neither read nor write .s3d-convert, the record of earlier runs");
    app.add_option("--report", report, "Write JSON of what was read, written, changed and lost")->option_text("FILE");
    app.add_option("--depfile", depfile, "For make or Ninja: list the files that one model was made from")
        ->option_text("FILE");
    app.add_option("--jobs", parallelJobs, "Files to convert at once. Default: one a core")
        ->check(CLI::Range(1, 256))
        ->option_text("N");
    app.add_option("--timeout", timeout, "Give up on reading a file after this long; 0 never does. Default: 120")
        ->option_text("SECONDS");
    app.add_flag("-v,--verbose", verbose, "List the meshes and clips that were written");
    settings.addTo(app, "");
}

Settings Arguments::appliedTo(Settings base) const {
    // A format on the command line replaces the options file's format. Flags such as -t would otherwise add to it.
    if (settings.binary || settings.text || !settings.format.empty()) {
        base.binary = base.text = false;
        base.format.clear();
    }
    Arguments again{.commandLine = commandLine, .settings = std::move(base)};
    CLI::App app;
    cli::allowRootedPaths(app);
    again.addTo(app);
    app.parse(static_cast<int>(commandLine.size()), commandLine.data());
    again.settings.noteGiven(app);
    return std::move(again.settings);
}

}  // namespace s3d::convert
