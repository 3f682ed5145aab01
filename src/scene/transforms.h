#pragma once

#include "scene/node_kind.h"

// World transforms. Each is computed when it is asked for, and cached until the node or an ancestor moves.
namespace s3d::detail {

[[nodiscard]] NodeTraits traitsOf(const Node& node);

[[nodiscard]] Affine localTransformOf(const Node& node);
/// The reference lasts as long as the node. In a 2D layer, the world is the design space.
const Affine& worldOf(const Node& node);
/// Changes whenever `worldOf` has computed the transform anew. That must have been called.
[[nodiscard]] std::uint32_t worldRevisionOf(const Node& node);

/// For the node and all below it. It visits only those that have one cached.
void dropWorldTransform(const Node& node);
/// The same for a node that is about to leave its parent.
void detachWorldTransform(const Node& node);

}  // namespace s3d::detail
