#include "cli/command_line.h"

#include <cmath>
#include <cstdio>

#include <CLI/CLI.hpp>

#include "cli/child_process.h"
#include "cli/reporting.h"

namespace s3d::cli {

void PoseOptions::addTo(CLI::App& app) {
    app.add_option("--clip", clip, "The clip to pose by: a name, or else an index from 0. Default: the rest pose")
        ->type_name("C");
    app.add_option_function<double>(
           "--time",
           [this](double seconds) {
               if (!std::isfinite(seconds) || seconds < 0) throw CLI::ValidationError("--time", "must be 0 or more");
               time = seconds;
           },
           "Seconds into the clip. Default: 0")
        ->type_name("T");
    app.add_option_function<std::string>(
           "--placement",
           [this](const std::string& word) { placement = word == "cocos" ? Placement::Cocos : Placement::Modelled; },
           "As the artist modelled it, or as cocos2d-x draws it. Default: modelled")
        ->check(CLI::IsMember({"modelled", "cocos"}))
        ->type_name("P");
}

void PoseOptions::applyTo(Sprite3D& sprite) const {
    const ModelData& model = sprite.model()->data();
    if (clip) sprite.animator().play(findClip(model.file, model.clips, *clip), {.repeat = Repeat::Once, .start = time});
}

void PoseOptions::applyTo(SpineSprite& sprite) const {
    const SpineModel& model = *sprite.model();
    if (clip)
        sprite.animator().play(findClip(model.file(), model.clips(), *clip), {.repeat = Repeat::Once, .start = time});
}

void SkeletonOptions::addTo(CLI::App& app) {
    app.add_option("--skin", skins, "For a Spine skeleton: a skin to wear. Repeat it to combine skins")
        ->allow_extra_args(false)
        ->type_name("S");
    app.add_option("--atlas", load.atlas, "For a Spine skeleton: its atlas. Default: found beside it by its name")
        ->type_name("A");
}

void allowRootedPaths(CLI::App& app) {
    app.allow_windows_style_options(false);
}

void parseAgain(std::span<const char* const> commandLine, const std::function<void(CLI::App&)>& describe) {
    CLI::App app;
    allowRootedPaths(app);
    describe(app);
    app.parse(static_cast<int>(commandLine.size()), commandLine.data());
}

int runProgram(int argc, const char* const* argv, const std::function<void(CLI::App&)>& describe,
               const std::function<int()>& run) noexcept try {
    prepareProcess();
    CLI::App app;
    allowRootedPaths(app);
    describe(app);
    app.set_version_flag("--version", app.get_name() + " " SPRITE3D_VERSION);
    app.get_formatter()->column_width(34);
    app.footer(app.get_footer() + "Exit status: 0 done, 1 a file failed, 2 wrong usage.");
    try {
        app.parse(argc, argv);
        const int status = run();
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
        throw std::runtime_error("standard output cannot be written");
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exitDone : exitWrongUsage;
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", printable(error.what()).c_str());
    return exitFileFailed;
}

}  // namespace s3d::cli
