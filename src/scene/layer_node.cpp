#include "scene/layer_node.h"

#include <algorithm>

#include "scene/extents.h"
#include "scene/transforms.h"

namespace s3d::detail {
namespace {

struct Ancestry {
    std::size_t depth = 0;
    std::size_t layers = 0;
};

Ancestry ancestryOf(const Node& node) {
    Ancestry ancestry;
    for (const Node* at = nodeAbove(node); at != nullptr; at = nodeAbove(*at)) {
        ++ancestry.depth;
        if (traitsOf(*at).isLayer) ++ancestry.layers;
    }
    return ancestry;
}

/// Camera masks count only on the nodes above the outermost layer, and one camera that sees those nodes is enough.
bool isShown(const Node& layer, const SceneState& scene) {
    const auto seenBy = [&layer](const std::shared_ptr<Camera>& camera) {
        bool seen = true;
        for (const Node* at = &layer; at != nullptr; at = nodeAbove(*at)) {
            if (!at->visible()) return false;
            seen = traitsOf(*at).isLayer || (seen && (at->cameraMask() & camera->seenMask()) != 0);
        }
        return seen;
    };
    return std::ranges::any_of(scene.cameras, seenBy);
}

/// A node's index among its siblings. A camera without a parent comes after the scene's children.
std::size_t rankAmongSiblings(Node& node) {
    if (node.parent() != nullptr) {
        ChildList& siblings = childListOf(*node.parent());
        (void)siblings.inOrder();
        return siblings.indexOf(node);
    }
    const std::vector<std::shared_ptr<Camera>>& cameras = SceneState::of(*node.scene()).cameras;
    const auto found = std::ranges::find(cameras, &node, &std::shared_ptr<Camera>::get);
    return node.scene()->children().size() + static_cast<std::size_t>(found - cameras.begin());
}

bool liesBehind(Node* first, Node* second) {
    Ancestry ofFirst = ancestryOf(*first);
    Ancestry ofSecond = ancestryOf(*second);
    if (ofFirst.layers != ofSecond.layers) return ofFirst.layers < ofSecond.layers;
    for (; ofFirst.depth > ofSecond.depth; --ofFirst.depth) first = nodeAbove(*first);
    for (; ofSecond.depth > ofFirst.depth; --ofSecond.depth) second = nodeAbove(*second);
    while (nodeAbove(*first) != nodeAbove(*second)) {
        first = nodeAbove(*first);
        second = nodeAbove(*second);
    }
    return rankAmongSiblings(*first) < rankAmongSiblings(*second);
}

}  // namespace

void findLayers(const Scene& scene, Layer side, std::vector<Node*>& layers) {
    SceneState& state = SceneState::of(scene);
    layers.clear();
    state.layers.forEach([&](Node& layer) {
        if (static_cast<LayerNode&>(layer).side() == side && isShown(layer, state)) layers.push_back(&layer);
    });
    std::ranges::sort(layers, liesBehind);
}

}  // namespace s3d::detail
