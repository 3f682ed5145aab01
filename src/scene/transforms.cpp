#include "scene/transforms.h"

#include <utility>

#include "scene/node_extras.h"
#include "scene/placement.h"

namespace s3d::detail {
namespace {

bool hasCachedWorld(const Node& node) {
    return NodeAccess::flags(node).worldIsCached;
}

Affine placedIn(const Affine& outer, const Node& node) {
    const float angle = NodeAccess::flags(node).turnsAboutZ ? NodeAccess::angle(node) : 0;
    const glm::vec2 turn = angle == 0 ? glm::vec2(1, 0) : directionOf(angle);
    return placeIn(Basis::of(outer), node, turn).toAffine();
}

/// Null for a root, and for a layer, which is in design units whatever is done to the world above it.
const Node* spaceAbove(const Node& node) {
    return NodeAccess::traits(node).isLayer ? nullptr : node.parent();
}

void listAsCached(const Node& node, NodeExtras& extras) {
    if (std::exchange(extras.isListedAsCached, true)) return;
    extras.previousCached = nullptr;
    extras.nextCached = std::exchange(parentStateOf(*node.parent()).firstCachedChild, &node);
    if (extras.nextCached != nullptr) extrasOf(*extras.nextCached).previousCached = &node;
}

/// The transform of `above`, which is `spaceAbove(node)`, must be current.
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

/// Poses and cameras do not tell the nodes that are mounted on them when they move, so those are asked.
void dropIfMountMoved(const Node& cached) {
    const Node* highestMoved = nullptr;
    for (const Node* mount = extrasOf(cached).mount; mount != nullptr; mount = extrasOf(*mount->parent()).mount) {
        if (extrasOf(*mount).mountRevision != NodeAccess::mountRevision(*mount)) highestMoved = mount;
    }
    if (highestMoved != nullptr) dropWorldTransform(*highestMoved);
}

/// Goes up to the first current transform, leaving links to follow back down.
void computeWorldsDownTo(const Node& node) {
    const Node* top = &node;
    const Node* above = spaceAbove(node);
    for (bool mountsAreChecked = false; above != nullptr; above = spaceAbove(*top)) {
        if (hasCachedWorld(*above) && !std::exchange(mountsAreChecked, true)) dropIfMountMoved(*above);
        if (hasCachedWorld(*above)) break;
        extrasOf(*above).link = std::exchange(top, above);
    }
    for (; top != &node; above = std::exchange(top, extrasOf(*top).link)) computeWorld(*top, above);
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

/// A node whose transform is not cached has none cached below it, which bounds the work by that of caching them.
void dropWorldTransform(const Node& node) {
    if (!hasCachedWorld(node)) return;
    NodeAccess::flags(node).worldIsCached = false;
    if (!NodeAccess::flags(node).hasChildren) return;
    extrasOf(node).link = nullptr;
    for (const Node* pending = &node; pending != nullptr;) {
        const Node* child = std::exchange(parentStateOf(*pending).firstCachedChild, nullptr);
        pending = extrasOf(*pending).link;
        for (; child != nullptr; child = extrasOf(*child).nextCached) {
            extrasOf(*child).isListedAsCached = false;
            auto& flags = NodeAccess::flags(*child);
            if (flags.worldIsCached && flags.hasChildren) extrasOf(*child).link = std::exchange(pending, child);
            flags.worldIsCached = false;
        }
    }
}

void detachWorldTransform(const Node& node) {
    dropWorldTransform(node);
    NodeExtras* extras = NodeAccess::extras(node).get();
    if (extras == nullptr || !std::exchange(extras->isListedAsCached, false)) return;
    if (extras->nextCached != nullptr) extrasOf(*extras->nextCached).previousCached = extras->previousCached;
    if (extras->previousCached != nullptr) {
        extrasOf(*extras->previousCached).nextCached = extras->nextCached;
    } else {
        parentStateOf(*node.parent()).firstCachedChild = extras->nextCached;
    }
}

}  // namespace s3d::detail
