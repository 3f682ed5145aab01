#pragma once

#include <functional>
#include <span>

#include <sprite3d/app/input.h>

namespace s3d::viewer {

class ViewerWindow;

/// What a key does. The menus, the key list and --help are made from the table of commands.
struct Command {
    const char* menu;
    const char* label;
    const char* keyName;
    Key key;
    void (*run)(ViewerWindow&);
    bool repeats = false;
    bool quits = false;
};

[[nodiscard]] std::span<const Command> commands();

/// Pairs of a gesture or a key, and what it does.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> controls(bool withQuit = true);

}  // namespace s3d::viewer
