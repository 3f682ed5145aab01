#pragma once

#include "files/taster.h"
#include "view_options.h"

// What needs no display. Each returns the exit status.
namespace s3d::viewer {

int writeScreenshot(const ViewOptions& options, const std::string& output, Taster& taster);
/// Beside `output`, with a number before its extension.
int writeSequence(const ViewOptions& options, const std::string& output, Taster& taster);
int writeContactSheet(const ViewOptions& options, const std::string& output, Taster& taster);

}  // namespace s3d::viewer
