#pragma once

#include "scene/basis.h"
#include "scene/node_access.h"

// The one formula that places a node in its parent's space. World transforms and sprites' quads both come from it.
namespace s3d::detail {

/// The axes and origin of a node, given those of its parent's space. `rotation` is `directionOf` the node's angle, and
/// is used only if the node rotates about Z.
[[nodiscard]] SPRITE3D_ALWAYS_INLINE Basis placeIn(const Basis& outer, const Node& node, glm::vec2 rotation) {
    Basis own{outer.x * rotation.x + outer.y * rotation.y, outer.y * rotation.x - outer.x * rotation.y, outer.z,
              outer.origin + outer.vector(node.position())};
    if (!NodeAccess::flags(node).rotatesAboutZ) {
        const glm::mat3 axes = glm::mat3_cast(node.orientation());
        own = {outer.vector(axes[0]), outer.vector(axes[1]), outer.vector(axes[2]), own.origin};
    }
    const glm::vec3& scale = NodeAccess::scale(node);
    own = {own.x * scale.x, own.y * scale.y, own.z * scale.z, own.origin};
    if (NodeAccess::flags(node).skewed) {
        const glm::vec2 lean = glm::tan(node.skew());
        own = {own.x + own.y * lean.y, own.y + own.x * lean.x, own.z, own.origin};
    }
    const glm::vec2& size = NodeAccess::contentSize(node);
    const glm::vec2& anchor = NodeAccess::anchor(node);
    own.origin -= own.x * size.x * anchor.x + own.y * size.y * anchor.y;
    return own;
}

}  // namespace s3d::detail
