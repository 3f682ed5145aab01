#pragma once

#include "gui/gui.h"
#include "window/desk.h"

namespace s3d::viewer {

/// The sizes that the user can drag, in the desktop's units. Nothing stands for one that suits the window.
struct PanelSizes {
    std::optional<float> libraryWidth;
    std::optional<float> inspectorWidth;
    std::optional<float> filesHeight;
    std::optional<float> clipsHeight;
};

/// Files, clips and what the exhibit holds.
void showLibrary(Gui& gui, Desk& desk, PanelSizes& sizes);
/// Warnings, display settings and figures. `frameFacts` are those of the last frame.
void showInspector(Gui& gui, Desk& desk, const std::vector<Fact>& frameFacts);
void showTimeline(Gui& gui, Timeline& timeline);
/// Errors, notices and progress, over the picture.
void showMessages(Gui& gui, Desk& desk, const Rect& picture, bool flying);

}  // namespace s3d::viewer
