#pragma once

#include <vector>

#include <sprite3d/scene/effects.h>

#include "cli/command_line.h"

namespace s3d::viewer {

enum class View { Perspective, Front, Back, Left, Right, Top };

struct ViewOptions {
    static constexpr glm::ivec2 windowSize{1280, 720};
    static constexpr int mostFrames = 10'000;

    std::vector<std::string> files{};
    cli::PoseOptions pose{};
    cli::SkeletonOptions skeleton{};
    std::optional<glm::ivec2> size{};
    View view = View::Perspective;
    std::optional<glm::vec2> angle{};  ///< The yaw and pitch of the perspective view, in radians.
    bool orthographic = false;         ///< Makes the perspective view orthographic too.
    bool unlit = false;
    std::optional<std::string> environment{};
    ToneMapping toneMapping = ToneMapping::Neutral;
    glm::vec4 background{0.17f, 0.19f, 0.23f, 1};

    // At most one of these three outputs is set.
    std::optional<std::string> screenshot{};
    std::optional<std::string> sequence{};
    std::optional<std::string> contactSheet{};

    bool turntable = false;
    std::optional<int> frames{};
    std::optional<int> columns{};
    std::optional<int> samples{};  ///< For MSAA.

    void addTo(CLI::App& app);
    /// @throws CLI::ValidationError if the options do not fit together.
    void checkUsage() const;
};

}  // namespace s3d::viewer
