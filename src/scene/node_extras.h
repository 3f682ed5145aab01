#pragma once

#include "scene/action_runs.h"
#include "scene/child_index.h"
#include "scene/child_list.h"
#include "scene/draw_cache.h"
#include "scene/draw_style.h"
#include "scene/extents.h"
#include "scene/node_access.h"

namespace s3d::detail {

/// The state that only a parent needs.
struct ParentState {
    /// The start of a list of the children whose world transforms may be cached, so that a move need not visit others.
    const Node* firstCachedChild = nullptr;
    std::unique_ptr<ChildIndex> index;  ///< Null unless it has had many children in the 3D world.
    ChildList children;
    std::optional<Extent> extent;  ///< Of the parent and all below it, in its own space, while that is known.
    double worldTimeScale = 1;     ///< See `timeStepOf`. It is current if `timeScaleRevision` is the scene's.
    std::uint64_t timeScaleRevision = 0;
    std::unique_ptr<DrawCache> drawCache;  ///< Null until the parent is drawn with an `index`.
};

/// The state that a plain sprite does without, in a second allocation.
struct NodeExtras {
    Affine world;
    const Node* mount = nullptr;  ///< While `world` is cached: the nearest mounted node from this one upwards.
    std::uint32_t worldRevision = 0;
    bool isListedAsCached = false;
    bool updating = false;
    bool paused = false;
    std::unique_ptr<ParentState> parentState;
    std::unique_ptr<ActionRuns> actions;
    double timeScale = 1;
    glm::vec3 turnAxis{0};  ///< Unless the node turns about Z, the vector part of its quaternion.
    ChildIndex::Entry indexEntry;
    const Node* previousCached = nullptr;
    const Node* nextCached = nullptr;
    const Node* link = nullptr;       ///< Scratch for passes up or down the tree, which so need no stack.
    std::uint64_t mountRevision = 0;  ///< Of a mounted node, when `world` was computed.
    std::uint32_t updateSlot = noIndex;
    int tag = -1;
    glm::vec2 skew{0};
    glm::vec3 eulerAngles{0};
    std::unique_ptr<NodeStyle> style;
    std::string name;
    /// While an ancestor's destructor destroys this node: where it leaves its children to be destroyed next.
    std::vector<std::shared_ptr<Node>>* orphans = nullptr;
};

/// It is a function of its own, so that `getOrCreate` stays small where it is inlined.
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

/// Makes them if the node has none.
SPRITE3D_ALWAYS_INLINE NodeExtras& extrasOf(const Node& node) {
    return getOrCreate(NodeAccess::extras(node));
}

/// Makes it if the node has none.
SPRITE3D_ALWAYS_INLINE ParentState& parentStateOf(const Node& node) {
    return getOrCreate(extrasOf(node).parentState);
}

/// The defaults if the node has set none.
[[nodiscard]] inline const NodeStyle& styleOf(const Node& node) {
    static const NodeStyle defaults;
    return NodeAccess::flags(node).hasStyle ? *NodeAccess::extras(node)->style : defaults;
}

/// Makes it if the node has none.
inline NodeStyle& editStyleOf(Node& node) {
    NodeStyle& style = getOrCreate(extrasOf(node).style);
    NodeAccess::flags(node).hasStyle = true;
    forgetCachedDraws(node);
    return style;
}

}  // namespace s3d::detail
