#pragma once

#include <sprite3d/scene/node.h>

namespace s3d::detail {

/// Like `Node::hitTest`, but for the node's whole plane z = 0, whatever its content size.
[[nodiscard]] std::optional<glm::vec2> pointOnPlaneOf(const Node& node, glm::vec2 pixel, const Screen& screen);

}  // namespace s3d::detail
