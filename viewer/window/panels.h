#pragma once

#include "gui/gui.h"
#include "window/desk.h"

namespace s3d::viewer {

/// Files, clips and what the exhibit holds.
void showLibrary(Gui& gui, Desk& desk);
/// Warnings, display settings and figures. `frameFacts` are those of the last frame.
void showInspector(Gui& gui, Desk& desk, const std::vector<Fact>& frameFacts);
void showTimeline(Gui& gui, Timeline& timeline);
/// Errors, notices and progress, over the picture.
void showMessages(Gui& gui, Desk& desk, const Rect& picture);

}  // namespace s3d::viewer
