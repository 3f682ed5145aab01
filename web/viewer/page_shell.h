#pragma once

#include <map>

#include "window/shell.h"

namespace s3d::page {

/// Leaves dialogs and messages to the HTML around the canvas, and makes saved files downloads.
class PageShell final : public viewer::Shell {
public:
    void askWhatToOpen(const viewer::Workspace& workspace) override;
    void askHowToExport(const viewer::Workspace& workspace) override;
    void deliverFile(viewer::Workspace& workspace, const std::string& path) override;
    void show(viewer::Gui& gui, viewer::Workspace& workspace, const Input& input, const Rect& picture,
              const std::string& hint) override;

    /// A dialog takes the focus from the canvas.
    [[nodiscard]] bool takesKeys() const override { return false; }
    [[nodiscard]] bool canQuit() const override { return false; }

private:
    void tellIfChanged(const char* topic, const std::string& text);

    std::map<std::string_view, std::string> told_;
};

}  // namespace s3d::page
