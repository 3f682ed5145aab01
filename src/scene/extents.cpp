#include "scene/extents.h"

#include "animation/finite.h"
#include "scene/node_extras.h"
#include "scene/transforms.h"

namespace s3d::detail {
namespace {

constexpr std::size_t fewestIndexedChildren = 32;
/// A child that has changed must keep still for this many searches before it becomes static again.
constexpr int searchesBeforeStatic = 8;

bool hasUniformScale(const Affine& transform) {
    const glm::mat3 axes(transform.column(0), transform.column(1), transform.column(2));
    const glm::mat3 error = glm::transpose(axes) * axes - glm::mat3(glm::dot(axes[0], axes[0]));
    const glm::vec3 sums = glm::abs(error[0]) + glm::abs(error[1]) + glm::abs(error[2]);
    return sums.x + sums.y + sums.z <= 0.01f * glm::dot(axes[0], axes[0]);
}

bool countsInParent(const Node& child) {
    return child.visible() && !NodeAccess::traits(child).isLayer;
}

Extent ownExtentOf(const Node& node) {
    return node.outlined() ? Extent::unbounded() : NodeAccess::contentExtent(node);
}

/// A child's extent in its parent's space. Also marks the child as watched, so that it reports its next change.
Extent extentInParent(Node& child) {
    NodeAccess::flags(child).isWatched = true;
    if (!countsInParent(child)) return {};
    Extent extent = extentOf(child);
    if (!extent.isBounded || (extent.box.empty() && allFinite(child.contentSize()))) return extent;
    const Affine local = localTransformOf(child);
    if (!boundsHoldUnder(extent, local)) return Extent::unbounded();
    extent.box = extent.box.transformed(local);
    if (NodeAccess::traits(child).isMounted) NodeAccess::widenByMount(child, extent);
    if (!extent.isBounded) return Extent::unbounded();

    // The box gets a margin for rounding, since world transforms are multiplied in the opposite order. A huge box
    // counts as unbounded, so that sums of boxes cannot overflow.
    const glm::vec3 farCorner = glm::max(-extent.box.min, extent.box.max);
    const float size = farCorner.x + farCorner.y + farCorner.z;
    if (!(size < 1e18f) || extent.box.empty()) return Extent::unbounded();
    extent.box = {extent.box.min - 2e-6f * size, extent.box.max + 2e-6f * size};
    return extent;
}

ChildIndex* findOrMakeIndex(ParentState& parentState) {
    if (!parentState.index && parentState.children.size() >= fewestIndexedChildren) {
        parentState.index = std::make_unique<ChildIndex>();
        for (const std::shared_ptr<Node>& child : parentState.children.inOrder()) noteArrival(*child);
    }
    return parentState.index.get();
}

bool needsExtent(const Node& node) {
    return NodeAccess::flags(node).hasChildren && !parentStateOf(node).extent;
}

/// The first child whose extent must be computed before the parent's can be; null if there is none.
Node* childToComputeFirst(ParentState& parentState) {
    if (findOrMakeIndex(parentState) != nullptr) return nullptr;
    for (const std::shared_ptr<Node>& child : parentState.children.inOrder()) {
        if (needsExtent(*child) && countsInParent(*child)) return child.get();
    }
    return nullptr;
}

/// Computes the missing extents of a subtree, children before their parents and without recursion.
void computeExtents(Node& top) {
    for (Node* at = &top; needsExtent(top);) {
        ParentState& parentState = parentStateOf(*at);
        if (Node* child = childToComputeFirst(parentState)) {
            at = child;
            continue;
        }
        Extent sum = ownExtentOf(*at);
        if (parentState.index) {
            sum.add(parentState.index->extent());
        } else {
            for (const std::shared_ptr<Node>& child : parentState.children.inOrder()) sum.add(extentInParent(*child));
        }
        parentState.extent = sum;
        at = at->parent();
    }
}

}  // namespace

void noteContentChange(Node& node) {
    if (const NodeExtras* extras = NodeAccess::extras(node).get(); extras != nullptr && extras->parentState)
        extras->parentState->extent.reset();
    noteMoveInParent(node);
}

void forgetCachedDraws(Node& node) {
    auto& flags = NodeAccess::flags(node);
    if (!flags.isInDrawCache) return;
    flags.isInDrawCache = false;
    ParentState& parentState = parentStateOf(*node.parent());
    parentState.drawCache->forget(parentState.children, node);
}

void noteMoveInParent(Node& node) {
    forgetCachedDraws(node);
    for (Node* at = &node; NodeAccess::flags(*at).isWatched; at = at->parent()) {
        NodeAccess::flags(*at).isWatched = false;
        ParentState& parentState = parentStateOf(*at->parent());
        parentState.extent.reset();
        if (parentState.index) parentState.index->makeDynamic({at, &extrasOf(*at).indexEntry, searchesBeforeStatic});
    }
}

void noteArrival(Node& child) {
    if (ChildIndex* index = parentStateOf(*child.parent()).index.get()) {
        // Most of a level never moves, so a new child becomes static at the first search, even if it is moved before
        // then.
        index->makeDynamic({&child, &extrasOf(child).indexEntry, -1});
    }
    noteContentChange(*child.parent());
}

void noteDeparture(Node& child) {
    forgetCachedDraws(child);
    NodeAccess::flags(child).isWatched = false;
    if (ChildIndex* index = parentStateOf(*child.parent()).index.get()) index->remove(extrasOf(child).indexEntry);
    noteContentChange(*child.parent());
}

Extent extentOf(Node& node) {
    if (!NodeAccess::flags(node).hasChildren) return ownExtentOf(node);
    computeExtents(node);
    return parentStateOf(node).extent.value_or(Extent::unbounded());
}

bool boundsHoldUnder(const Extent& extent, const Affine& transform) {
    return extent.isBounded && (!extent.needsUniformScale || hasUniformScale(transform));
}

ChildIndex* indexOfChildren(Node& parent) {
    ChildIndex* index = findOrMakeIndex(parentStateOf(parent));
    if (index == nullptr) return nullptr;
    const std::size_t dynamicBefore = index->dynamicChildren().size();
    for (std::size_t i = dynamicBefore; i-- > 0;) {
        ChildIndex::DynamicChild& child = index->dynamicChildren()[i];
        auto& flags = NodeAccess::flags(*child.node);
        if (!flags.isWatched && child.searchesToWait >= 0) child.searchesToWait = searchesBeforeStatic;
        flags.isWatched = true;
        if (child.searchesToWait > 0) {
            --child.searchesToWait;
            continue;
        }
        const Extent extent = extentInParent(*child.node);
        child.searchesToWait = searchesBeforeStatic;
        if (extent.isBounded) index->makeStatic(child, extent);
    }
    if (dynamicBefore > 0 && index->dynamicChildren().empty()) noteContentChange(parent);
    return index;
}

ChildList& childListOf(const Node& parent) {
    return parentStateOf(parent).children;
}

}  // namespace s3d::detail
