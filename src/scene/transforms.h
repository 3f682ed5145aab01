#pragma once

#include "scene/node_kind.h"

// World transforms. Each is computed on demand, and cached until the node or an ancestor moves.
namespace s3d::detail {

[[nodiscard]] NodeTraits traitsOf(const Node& node);

[[nodiscard]] Affine localTransformOf(const Node& node);
/// A node's world transform. The reference is valid for as long as the node lives. In a 2D layer, the world is the
/// design space.
const Affine& worldOf(const Node& node);
/// A counter that changes whenever `worldOf` recomputes the transform. `worldOf` must have been called for the node.
[[nodiscard]] std::uint32_t worldRevisionOf(const Node& node);

/// Invalidates the world transforms of a node and its descendants. Only nodes with a cached transform are visited.
void dropWorldTransform(const Node& node);
/// Like `dropWorldTransform`, for a node that is about to leave its parent. Also unlinks the node from the parent's
/// list of cached children.
void detachWorldTransform(const Node& node);

}  // namespace s3d::detail
