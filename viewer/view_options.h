#pragma once

#include <vector>

#include "cli/command_line.h"

namespace s3d::viewer {

enum class View { Perspective, Front, Back, Left, Right, Top };

struct ViewOptions {
    std::vector<std::string> files;
    cli::PoseOptions pose;
    std::optional<std::string> screenshot;
    glm::ivec2 size{1280, 720};
    View view = View::Perspective;
    bool unlit = false;
    glm::vec4 background{0.17f, 0.19f, 0.23f, 1};

    void addTo(CLI::App& app);
};

}  // namespace s3d::viewer
