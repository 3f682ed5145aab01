#pragma once

#include "window/open_dialog.h"
#include "window/shell.h"

namespace s3d::viewer {

/// Draws dialogs and messages within the window, and leaves saved files where they are.
class DesktopShell final : public Shell {
public:
    void askWhatToOpen(const Desk& desk) override { openDialog_.emplace(desk.files.current()); }
    void askHowToExport(const Desk& desk) override;
    void handOver(Desk& desk, const std::string& path) override { desk.notice = "Saved " + path; }
    void show(Gui& gui, Desk& desk, const Input& input, const Rect& picture, const std::string& hint) override;

    [[nodiscard]] bool takesKeys() const override { return exportPath_ || openDialog_; }
    [[nodiscard]] bool canQuit() const override { return true; }

private:
    void showOpenDialog(Gui& gui, Desk& desk);
    void showExportDialog(Gui& gui, Desk& desk, const Input& input);

    std::optional<OpenDialog> openDialog_;
    std::optional<std::string> exportPath_;  // While the dialog is open.
    bool stock_ = false;
};

}  // namespace s3d::viewer
