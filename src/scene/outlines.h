#pragma once

#include "scene/patches.h"
#include "scene/view.h"

namespace s3d::detail {

/// Appends lines one pixel wide, in the screen's pixels: around the node's content size, or else its bounding box.
void traceOutline(const Node& node, const View& view, std::vector<Patch>& lines);

}  // namespace s3d::detail
