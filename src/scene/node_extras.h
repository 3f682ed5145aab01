#pragma once

#include "scene/action_runs.h"
#include "scene/child_index.h"
#include "scene/child_list.h"
#include "scene/draw_cache.h"
#include "scene/draw_style.h"
#include "scene/node_access.h"

namespace s3d::detail {

/// The state that only a parent needs.
struct ParentState {
    /// The head of a linked list of the children whose world transforms may be cached, so that a move need not visit
    /// the other children.
    const Node* firstCachedChild = nullptr;
    std::unique_ptr<ChildIndex> index;  ///< Null unless the node has had many children in the 3D world.
    ChildList children;
    std::optional<Extent> extent;  ///< The cached bounds of the node and its descendants, in the node's own space.
    /// The product of the time scales from the root down to this node, or NaN if one of those nodes is paused. Valid
    /// while `timeScaleRevision` equals the scene's.
    double worldTimeScale = 1;
    std::uint64_t timeScaleRevision = 0;
    std::unique_ptr<DrawCache> drawCache;  ///< Null until the parent is drawn with an `index`.
};

/// The state that a plain sprite does not need, which lies in a second allocation.
struct NodeExtras {
    Affine world;
    /// The nearest mounted node among this node and its ancestors. Valid while `world` is cached.
    const Node* mount = nullptr;
    std::uint32_t worldRevision = 0;
    bool isListedAsCached = false;
    bool updating = false;
    bool paused = false;
    std::unique_ptr<ParentState> parentState;
    std::unique_ptr<ActionRuns> actions;
    double timeScale = 1;
    /// The vector part of the orientation's quaternion. Unused while the node turns only about Z.
    glm::vec3 orientationXyz{0};
    ChildIndex::Entry indexEntry;
    const Node* previousCached = nullptr;
    const Node* nextCached = nullptr;
    const Node* link = nullptr;       ///< A scratch pointer that lets passes over the tree work without a stack.
    std::uint64_t mountRevision = 0;  ///< For a mounted node, its `Node::mountRevision` when `world` was computed.
    std::uint32_t updateSlot = noIndex;
    int tag = -1;
    glm::vec2 skew{0};
    glm::vec3 eulerAngles{0};
    std::unique_ptr<NodeStyle> style;
    std::string name;
    /// Set while an ancestor's destructor destroys this node. The node moves its children to this list, and the
    /// ancestor destroys them, so that destruction does not recurse.
    std::vector<std::shared_ptr<Node>>* orphans = nullptr;
};

/// A separate function, so that `getOrCreate` stays small where it is inlined.
template <typename State>
State& createIn(std::unique_ptr<State>& holder) {
    holder = std::make_unique<State>();
    return *holder;
}

template <typename State>
SPRITE3D_ALWAYS_INLINE State& getOrCreate(std::unique_ptr<State>& holder) {
    if (holder) [[likely]]
        return *holder;
    return createIn(holder);
}

/// The node's extras, which are created on first use.
SPRITE3D_ALWAYS_INLINE NodeExtras& extrasOf(const Node& node) {
    return getOrCreate(NodeAccess::extras(node));
}

/// The node's `ParentState`, which is created on first use.
SPRITE3D_ALWAYS_INLINE ParentState& parentStateOf(const Node& node) {
    return getOrCreate(extrasOf(node).parentState);
}

}  // namespace s3d::detail
