#pragma once

#include <functional>
#include <optional>
#include <string>

#include <sprite3d/scene/spine_sprite.h>
#include <sprite3d/scene/sprite3d.h>

namespace CLI {
class App;
}

// What the programs' command lines have in common.
namespace s3d::cli {

inline constexpr int exitDone = 0;
inline constexpr int exitFileFailed = 1;
inline constexpr int exitWrongUsage = 2;

/// --clip, --time and --placement.
struct PoseOptions {
    std::optional<std::string> clip;
    double time = 0;
    Placement placement = Placement::Modelled;

    void addTo(CLI::App& app);
    /// Plays --clip from --time, if a clip was named.
    ///
    /// @throws Error if the model lacks the clip.
    void applyTo(Sprite3D& sprite) const;
    void applyTo(SpineSprite& sprite) const;
};

/// --skin and --atlas.
struct SkeletonOptions {
    std::vector<std::string> skins;
    SpineOptions load;

    void addTo(CLI::App& app);
    /// @throws Error if the skeleton lacks a skin.
    void applyTo(SpineSprite& sprite) const { sprite.setSkins({skins.begin(), skins.end()}); }
};

/// Calls `describe` to declare the options, adds --version, parses the command line and calls `run`. Returns the exit
/// status.
int runProgram(int argc, const char* const* argv, const std::function<void(CLI::App&)>& describe,
               const std::function<int()>& run) noexcept;

/// On Windows, CLI11 would otherwise take a path such as "/art/hero.fbx" for an option.
void allowRootedPaths(CLI::App& app);

/// Parses a command line that `runProgram` has accepted, in a child of that process.
void parseAgain(std::span<const char* const> commandLine, const std::function<void(CLI::App&)>& describe);

}  // namespace s3d::cli
