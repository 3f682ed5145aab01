#pragma once

#include "scene/child_list.h"
#include "scene/frame_writer.h"
#include "scene/node_access.h"

// Adds a sprite's quads to the frame, in the world or in a layer.
namespace s3d::detail {

void addSprite(const Sprite& sprite, const Affine& world, const glm::vec4& color, FrameWriter& writer);

/// True if `addLeafSprites` can draw the node: a sprite whose world transform only its own quads need, with an angle
/// that the fast sine covers.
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

/// Draws consecutive leaf sprites as `addSprite` would, and returns the index of the first node that is not one. No
/// world transform is cached, so that a sprite needs no `NodeExtras`.
std::size_t addLeafSprites(const SpriteRun& run, FrameWriter& writer);

}  // namespace s3d::detail
