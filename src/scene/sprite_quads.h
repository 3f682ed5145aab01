#pragma once

#include "scene/child_list.h"
#include "scene/frame_writer.h"
#include "scene/node_access.h"

// The one way from a `Sprite` to its quads, in the world and in layers.
namespace s3d::detail {

void addSprite(const Sprite& sprite, const Affine& world, const glm::vec4& color, FrameWriter& writer);

/// True if nothing but its own quads needs the node's world transform, and its sine is quick to find.
[[nodiscard]] inline bool isLeafSprite(const Node& node, NodeTraits traits) {
    const auto& flags = NodeAccess::flags(node);
    if (!traits.isSprite || traits.isMounted) return false;
    return !flags.hasChildren && !flags.outlined && !flags.hasStyle && isModerateAngle(NodeAccess::angle(node));
}

struct SpriteRun {
    Siblings nodes;
    std::size_t first;
    std::size_t end;
    const Affine& parent;
    const glm::vec4& inheritedColor;
};

/// Does as `addSprite` for as long as the nodes are leaf sprites, and returns the index of the first that is not. It
/// caches no world transform, so that a sprite needs no second allocation.
std::size_t addLeafSprites(const SpriteRun& run, FrameWriter& writer);

}  // namespace s3d::detail
