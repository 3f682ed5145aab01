#pragma once

#include <sprite3d/scene/node.h>

namespace s3d::detail {

/// `Node::hitTest` for all of the node's plane z = 0, whatever its content size.
[[nodiscard]] std::optional<glm::vec2> pointOnPlaneOf(const Node& node, glm::vec2 pixel, const Screen& screen);

}  // namespace s3d::detail
