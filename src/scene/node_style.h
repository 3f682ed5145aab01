#pragma once

#include "scene/extents.h"
#include "scene/node_extras.h"

namespace s3d::detail {

/// The node's style, or the default style if the node has set none.
[[nodiscard]] inline const NodeStyle& styleOf(const Node& node) {
    static const NodeStyle defaults;
    return NodeAccess::flags(node).hasStyle ? *NodeAccess::extras(node)->style : defaults;
}

/// The node's style for writing, which is created on first use.
inline NodeStyle& editStyleOf(Node& node) {
    NodeStyle& style = getOrCreate(extrasOf(node).style);
    NodeAccess::flags(node).hasStyle = true;
    forgetCachedDraws(node);
    return style;
}

}  // namespace s3d::detail
