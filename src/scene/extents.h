#pragma once

#include "scene/child_index.h"

// Bounds on whole subtrees. Each parent caches the extent of its subtree, and a parent with many children also keeps
// their extents in a `ChildIndex`. Both are in the parent's own space, so moving the parent changes neither. A change
// is passed up the tree only until it meets a node that is already marked as changed.
namespace s3d::detail {

/// Call this when a node's `contentExtent` has changed.
void noteContentChange(Node& node);
/// Call this when a node has moved within its parent, or has been shown or hidden.
void noteMoveInParent(Node& node);
/// Call this when a node looks different without having moved, so that its parent's `DrawCache` drops the node's draws.
void forgetCachedDraws(Node& node);
/// Call this just after a node has been added to its parent.
void noteArrival(Node& child);
/// Call this just before a node leaves its parent.
void noteDeparture(Node& child);

/// The extent of a node and its visible descendants, in the node's own space. 2D layers below the node are left out.
[[nodiscard]] Extent extentOf(Node& node);
/// True if the extent's box still bounds its nodes after `transform` is applied.
[[nodiscard]] bool boundsHoldUnder(const Extent& extent, const Affine& transform);

/// Updates and returns the index of a node's children; null if the node has too few children for an index.
[[nodiscard]] ChildIndex* indexOfChildren(Node& parent);

/// The children that may draw something in a region, in drawing order. `classify` tests a box in the parent's space
/// against the region, and `world` is the parent's world transform. The drawables of the other children are added to
/// `skipped`.
template <typename Classify>
[[nodiscard]] Siblings childrenWithin(ChildIndex& index, ChildList& children, const Affine& world,
                                      const Classify& classify, std::size_t& skipped) {
    Extent ofStaticChildren = index.extent();
    ofStaticChildren.isBounded = true;
    return boundsHoldUnder(ofStaticChildren, world) ? index.search(children, classify, skipped)
                                                    : Siblings(children.inOrder());
}

[[nodiscard]] ChildList& childListOf(const Node& parent);

}  // namespace s3d::detail
