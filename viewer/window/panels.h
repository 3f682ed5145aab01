#pragma once

#include "gui/gui.h"
#include "window/desk.h"

namespace s3d::viewer {

/// A window that is narrower, as a phone's is, has its panels in one sheet below the picture. In the desktop's units.
inline constexpr float narrowWidth = 640;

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
/// The library and the inspector as tabs of one panel.
void showSheet(Gui& gui, Desk& desk, const std::vector<Fact>& frameFacts);
void showTimeline(Gui& gui, Timeline& timeline);
/// Errors, notices and progress, or else the hint, over the picture.
void showMessages(Gui& gui, Desk& desk, const Rect& picture, const std::string& hint);

}  // namespace s3d::viewer
