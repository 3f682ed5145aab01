#pragma once

#include "gui/gui.h"
#include "window/workspace.h"

namespace s3d::viewer {

/// A window narrower than this, as a phone's is, has its panels in one sheet below the picture. In the desktop's units.
inline constexpr float narrowWidth = 640;

/// The sizes that the user can drag, in the desktop's units. An empty size is chosen to suit the window.
struct PanelSizes {
    std::optional<float> libraryWidth;
    std::optional<float> inspectorWidth;
    std::optional<float> filesHeight;
    std::optional<float> clipsHeight;
};

/// The left panel: files, clips and the exhibit's contents.
void showLibrary(Gui& gui, Workspace& workspace, PanelSizes& sizes);
/// The right panel: warnings, display settings and figures. `frameFacts` are the figures of the last frame.
void showInspector(Gui& gui, Workspace& workspace, const std::vector<Fact>& frameFacts);
/// The library and the inspector as tabs of one panel.
void showSheet(Gui& gui, Workspace& workspace, const std::vector<Fact>& frameFacts);
void showTimeline(Gui& gui, Timeline& timeline);
/// Errors, notices and progress, or else the hint, over the picture.
void showMessages(Gui& gui, Workspace& workspace, const Rect& picture, const std::string& hint);

}  // namespace s3d::viewer
