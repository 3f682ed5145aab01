#pragma once

#include "gui/gui.h"
#include "window/desk.h"

namespace s3d::viewer {

/// What surrounds the viewer's panels, and differs between a desktop and a page: dialogs, messages and saved files.
class Shell {
public:
    Shell() = default;
    virtual ~Shell() = default;
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    virtual void askWhatToOpen(const Desk& desk) = 0;
    /// Only while the desk shows a model, and is not busy.
    virtual void askHowToExport(const Desk& desk) = 0;
    /// The viewer has written a file for the user.
    virtual void handOver(Desk& desk, const std::string& path) = 0;
    /// In each frame: shows the desk's messages over the picture, or else the hint, which may be empty, and dialogs.
    virtual void show(Gui& gui, Desk& desk, const Input& input, const Rect& picture, const std::string& hint) = 0;

    /// While a dialog has the keys, they run no command.
    [[nodiscard]] virtual bool takesKeys() const = 0;
    [[nodiscard]] virtual bool canQuit() const = 0;
};

}  // namespace s3d::viewer
