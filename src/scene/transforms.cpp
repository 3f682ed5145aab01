#include "scene/transforms.h"

#include "scene/node_extras.h"
#include "scene/placement.h"

namespace s3d::detail {
namespace {

bool hasCachedWorld(const Node& node) {
    return NodeAccess::flags(node).worldIsCached;
}

Affine placedIn(const Affine& outer, const Node& node) {
    const float angle = NodeAccess::flags(node).rotatesAboutZ ? NodeAccess::angle(node) : 0;
    const glm::vec2 rotation = angle == 0 ? glm::vec2(1, 0) : directionOf(angle);
    return placeIn(Basis::of(outer), node, rotation).toAffine();
}

/// The node whose world transform applies to `node`. Null for a root, and for a 2D layer, which is in design units
/// whatever its ancestors' transforms are.
const Node* spaceAbove(const Node& node) {
    return NodeAccess::traits(node).isLayer ? nullptr : node.parent();
}

void listAsCached(const Node& node, NodeExtras& extras) {
    if (extras.isListedAsCached) return;
    extras.isListedAsCached = true;
    extras.previousCached = nullptr;
    ParentState& parent = parentStateOf(*node.parent());
    extras.nextCached = parent.firstCachedChild;
    parent.firstCachedChild = &node;
    if (extras.nextCached != nullptr) extrasOf(*extras.nextCached).previousCached = &node;
}

/// `above` is `spaceAbove(node)`, and its world transform must be up to date.
void computeWorld(const Node& node, const Node* above) {
    NodeExtras& extras = extrasOf(node);
    if (above == nullptr) {
        extras.world = localTransformOf(node);
        extras.mount = nullptr;
    } else if (NodeAccess::traits(node).isMounted) {
        extras.world = placedIn(NodeAccess::mountSpace(node, extrasOf(*above).world), node);
        extras.mountRevision = NodeAccess::mountRevision(node);
        extras.mount = &node;
    } else {
        extras.world = placedIn(extrasOf(*above).world, node);
        extras.mount = extrasOf(*above).mount;
    }
    if (above != nullptr) listAsCached(node, extras);
    ++extras.worldRevision;
    NodeAccess::flags(node).worldIsCached = true;
}

/// Poses and cameras do not notify the nodes that are mounted on them, so the revision of each mount above `cached` is
/// checked here.
void dropIfMountMoved(const Node& cached) {
    const Node* highestMoved = nullptr;
    for (const Node* mount = extrasOf(cached).mount; mount != nullptr; mount = extrasOf(*mount->parent()).mount) {
        if (extrasOf(*mount).mountRevision != NodeAccess::mountRevision(*mount)) highestMoved = mount;
    }
    if (highestMoved != nullptr) dropWorldTransform(*highestMoved);
}

/// Climbs to the first ancestor with a valid transform, leaving links behind, and then follows the links back down.
void computeWorldsDownTo(const Node& node) {
    const Node* top = &node;
    const Node* above = spaceAbove(node);
    for (bool mountsAreChecked = false; above != nullptr; above = spaceAbove(*top)) {
        if (hasCachedWorld(*above) && !mountsAreChecked) {
            mountsAreChecked = true;
            dropIfMountMoved(*above);
        }
        if (hasCachedWorld(*above)) break;
        extrasOf(*above).link = top;
        top = above;
    }
    while (top != &node) {
        computeWorld(*top, above);
        above = top;
        top = extrasOf(*top).link;
    }
    computeWorld(node, above);
}

}  // namespace

NodeTraits traitsOf(const Node& node) {
    return NodeAccess::traits(node);
}

Affine localTransformOf(const Node& node) {
    return placedIn({}, node);
}

const Affine& worldOf(const Node& node) {
    if (hasCachedWorld(node) && NodeAccess::extras(node)->mount != nullptr) dropIfMountMoved(node);
    if (!hasCachedWorld(node)) computeWorldsDownTo(node);
    return NodeAccess::extras(node)->world;
}

std::uint32_t worldRevisionOf(const Node& node) {
    return NodeAccess::extras(node)->worldRevision;
}

/// A node without a cached transform has no cached descendants, so invalidating never costs more than the caching did.
void dropWorldTransform(const Node& node) {
    if (!hasCachedWorld(node)) return;
    NodeAccess::flags(node).worldIsCached = false;
    if (!NodeAccess::flags(node).hasChildren) return;
    extrasOf(node).link = nullptr;
    for (const Node* pending = &node; pending != nullptr;) {
        ParentState& parent = parentStateOf(*pending);
        const Node* child = parent.firstCachedChild;
        parent.firstCachedChild = nullptr;
        pending = extrasOf(*pending).link;
        for (; child != nullptr; child = extrasOf(*child).nextCached) {
            extrasOf(*child).isListedAsCached = false;
            auto& flags = NodeAccess::flags(*child);
            if (flags.worldIsCached && flags.hasChildren) {
                extrasOf(*child).link = pending;
                pending = child;
            }
            flags.worldIsCached = false;
        }
    }
}

void detachWorldTransform(const Node& node) {
    dropWorldTransform(node);
    NodeExtras* extras = NodeAccess::extras(node).get();
    if (extras == nullptr || !extras->isListedAsCached) return;
    extras->isListedAsCached = false;
    if (extras->nextCached != nullptr) extrasOf(*extras->nextCached).previousCached = extras->previousCached;
    if (extras->previousCached != nullptr) {
        extrasOf(*extras->previousCached).nextCached = extras->nextCached;
    } else {
        parentStateOf(*node.parent()).firstCachedChild = extras->nextCached;
    }
}

}  // namespace s3d::detail
