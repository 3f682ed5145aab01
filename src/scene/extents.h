#pragma once

#include "scene/child_index.h"

// Bounds on whole subtrees. Each parent caches its own, and one with many children keeps them in a `ChildIndex`. Both
// are in the parent's space, so moving it changes neither. A change is passed upwards only until it meets a node that
// has been told already.
namespace s3d::detail {

/// For a node whose `contentExtent` has changed.
void noteContentChange(Node& node);
/// For a node that has moved within its parent, or has been shown or hidden.
void noteMoveInParent(Node& node);
/// For a node that looks different without having moved: its parent's `DrawCache` drops the node's draws.
void forgetCachedDraws(Node& node);
/// For a node that has just got its parent.
void noteArrival(Node& child);
/// For a node that is about to leave its parent.
void noteDeparture(Node& child);

/// Of the node and all that is visible below it, in its own space. 2D layers below it are left out.
[[nodiscard]] Extent extentOf(Node& node);
/// True if the extent's box holds its nodes when its space has that transform.
[[nodiscard]] bool boundsHoldUnder(const Extent& extent, const Affine& transform);

/// The index of a node's children, brought up to date; null if they are too few for one.
[[nodiscard]] ChildIndex* indexOfChildren(Node& parent);

/// The children that may draw something in a region, in drawing order. `classify` tests a box of the parent's space
/// against the region, and `world` is the parent's transform. It adds the drawables of the others to `skipped`.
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
