#pragma once

#include "gui/gui.h"
#include "window/workspace.h"

namespace s3d::viewer {

/// What surrounds the viewer's panels, and differs between a desktop and a page: dialogs, messages and saved files.
class Shell {
public:
    Shell() = default;
    virtual ~Shell() = default;
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    virtual void askWhatToOpen(const Workspace& workspace) = 0;
    /// Called only while the workspace shows a model, and is not busy.
    virtual void askHowToExport(const Workspace& workspace) = 0;
    /// Gives the user a file that the viewer has written.
    virtual void deliverFile(Workspace& workspace, const std::string& path) = 0;
    /// Called in each frame. Shows the dialogs, and over the picture the workspace's messages or else the hint, which
    /// may be empty.
    virtual void show(Gui& gui, Workspace& workspace, const Input& input, const Rect& picture,
                      const std::string& hint) = 0;

    /// True while a dialog takes the keys, which then run no command.
    [[nodiscard]] virtual bool takesKeys() const = 0;
    [[nodiscard]] virtual bool canQuit() const = 0;
};

}  // namespace s3d::viewer
