#pragma once

#include "scene/patches.h"
#include "scene/view.h"

namespace s3d::detail {

/// A debug line one pixel wide, in the screen's pixels.
struct Outline {
    Patch patch;
    glm::vec3 color;
};

/// Appends the line between two points of GL's clip space, without the part behind the camera's near plane.
void traceLine(glm::vec4 from, glm::vec4 to, glm::vec3 color, const View& view, std::vector<Outline>& lines);
/// Appends lines around the node's content size or, if the node has none, around its bounding box.
void traceOutline(const Node& node, const View& view, std::vector<Outline>& lines);

}  // namespace s3d::detail
