#pragma once

#include "window/open_dialog.h"
#include "window/shell.h"

namespace s3d::viewer {

/// Draws dialogs and messages within the window, and leaves saved files where they are.
class DesktopShell final : public Shell {
public:
    void askWhatToOpen(const Workspace& workspace) override { openDialog_.emplace(workspace.files.current()); }
    void askHowToExport(const Workspace& workspace) override;
    void deliverFile(Workspace& workspace, const std::string& path) override { workspace.notice = "Saved " + path; }
    void show(Gui& gui, Workspace& workspace, const Input& input, const Rect& picture,
              const std::string& hint) override;

    [[nodiscard]] bool takesKeys() const override { return exportPath_ || openDialog_; }
    [[nodiscard]] bool canQuit() const override { return true; }

private:
    void showOpenDialog(Gui& gui, Workspace& workspace);
    void showExportDialog(Gui& gui, Workspace& workspace, const Input& input);

    std::optional<OpenDialog> openDialog_;
    std::optional<std::string> exportPath_;  // Set while the export dialog is open.
    bool stock_ = false;
};

}  // namespace s3d::viewer
