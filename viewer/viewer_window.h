#pragma once

#include "view_options.h"

namespace s3d::viewer {

inline constexpr const char* keyHelp = R"(In the window:
  Left drag             Orbit
  Right or middle drag  Pan
  Wheel                 Zoom
  F                     Frame the model
  Space                 Pause or play
  Down, Up              Next or previous clip; the rest pose is among them
  Comma, Period         Step 1/30 s back or on
  Right, Left           Next or previous file
  L                     Lights off or on
  Escape, Q             Quit)";

/// Shows the files until the user quits, and returns the exit status.
int showInWindow(const ViewOptions& options);

}  // namespace s3d::viewer
