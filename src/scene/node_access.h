#pragma once

#include <bit>

#include <sprite3d/scene/flat_node.h>

#include "scene/node_kind.h"

namespace s3d::detail {

/// Gives access to the private members of `Node`, for the files that implement the tree's links, caches and walk. Node
/// types use `transforms.h`, `extents.h` and `scene_state.h` instead.
struct NodeAccess {
    static Node::Flags& flags(const Node& node) { return node.flags_; }
    static std::unique_ptr<NodeExtras>& extras(const Node& node) { return node.extras_; }
    static std::uint32_t& childSlot(Node& node) { return node.childSlot_; }
    static float angle(const Node& node) { return node.angleOrW_; }
    static const glm::vec3& scale(const Node& node) { return node.scale_; }
    static const glm::vec2& anchor(const Node& node) { return node.anchor_; }
    static const glm::vec2& contentSize(const Node& node) { return node.contentSize_; }
    /// The node's filter, blend function and fog setting as one number, for a quick comparison.
    static std::uint32_t settings(const FlatNode& node) { return std::bit_cast<std::uint32_t>(node.settings_); }
    static const glm::vec4& color(const Node& node) { return node.color_; }
    static void setParent(Node& node, Node* parent) { node.parent_ = parent; }
    static void setScene(Node& node, Scene* scene) { node.scene_ = scene; }

    static void onEnter(Node& node) { node.onEnter(); }
    static void onExit(Node& node) { node.onExit(); }
    static void onUpdate(Node& node, double seconds) { node.onUpdate(seconds); }

    static NodeTraits traits(const Node& node) { return node.nodeTraits(); }
    static Extent contentExtent(const Node& node) { return node.contentExtent(); }
    static void addToFrame(Node& node, const DrawContext& context) { node.addToFrame(context); }
    static void prefetchContent(const Node& node) { node.prefetchContent(); }
    static void joinScene(Node& node, SceneState& scene) { node.joinScene(scene); }
    static void leaveScene(Node& node, SceneState& scene) { node.leaveScene(scene); }
    static std::uint64_t mountRevision(const Node& node) { return node.mountRevision(); }
    static Affine mountSpace(const Node& node, const Affine& parent) { return node.mountSpace(parent); }
    static void widenByMount(const Node& node, Extent& extent) { node.widenByMount(extent); }
};

}  // namespace s3d::detail
