#pragma once

#include "files/import_probe.h"
#include "view_options.h"

// The outputs that need no display. Each function returns the exit status.
namespace s3d::viewer {

int writeScreenshot(const ViewOptions& options, const std::string& output, ImportProbe& probe);
/// Writes numbered files: `output` with a frame number before its extension.
int writeSequence(const ViewOptions& options, const std::string& output, ImportProbe& probe);
int writeContactSheet(const ViewOptions& options, const std::string& output, ImportProbe& probe);

}  // namespace s3d::viewer
