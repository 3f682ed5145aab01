#include "scene/layer_node.h"
#include "scene/view.h"

namespace s3d {
namespace {

using detail::isSeen;
using detail::NodeTree;
using detail::View;

bool clipsAway(const Node& node, glm::vec2 pixel, const View& view) {
    return node.clipsChildren() && !view.pixelsAround(NodeTree::world(node), node.contentSize()).contains(pixel);
}

std::optional<glm::vec2> withinContent(const Node& node, std::optional<glm::vec2> point) {
    const bool holds = point && node.contentSize() != glm::vec2(0) && Rect{.size = node.contentSize()}.contains(*point);
    return holds ? point : std::nullopt;
}

std::optional<glm::vec2> contentPointUnder(const Node& node, glm::vec2 pixel, const View& view) {
    if (node.contentSize() == glm::vec2(0) || !view.pixels.contains(pixel)) return std::nullopt;
    return withinContent(node, view.pointUnder(pixel, NodeTree::world(node)));
}

/// Walks in drawing order, and keeps the last hit; in the world, the last of the nearest.
struct HitSearch {
    void visit(Node& node) {
        if (!node.visible() || !isSeen(node, view.cameraMask)) return;
        const std::span children =
            clipsAway(node, pixel, view) ? std::span<const std::shared_ptr<Node>>() : node.children();
        auto child = children.begin();
        for (; child != children.end() && (*child)->zOrder() < 0; ++child) visitChild(**child);
        consider(node);
        for (; child != children.end(); ++child) visitChild(**child);
    }

    void visitChild(Node& child) {
        if (!NodeTree::flags(child).isLayer) {
            visit(child);
        } else if (layers != nullptr) {
            layers->push_back(static_cast<detail::LayerNode*>(&child));
        }
    }

    void consider(Node& node) {
        const std::optional point = contentPointUnder(node, pixel, view);
        if (!point) return;
        const float depth = layers == nullptr ? 0 : glm::dot(view.depthAxis, glm::vec4(node.toWorld({*point, 0}), 1));
        if (hit != nullptr && depth > nearest + 1e-4f * std::abs(nearest)) return;
        hit = &node;
        nearest = depth;
    }

    glm::vec2 pixel;
    View view;
    std::vector<detail::LayerNode*>* layers = nullptr;  // Set for the walk through the world, which finds them.
    Node* hit = nullptr;
    float nearest = 0;
};

}  // namespace

std::optional<glm::vec2> detail::pointOnPlaneOf(const Node& node, glm::vec2 pixel, const Screen& screen) {
    const Scene* scene = node.scene();
    if (scene == nullptr) return std::nullopt;
    const ScreenLayout layout = scene->layout(screen);
    const View view = isInLayer(node) ? View::ofLayers(*scene, layout) : View::ofCamera(scene->camera(), layout);
    bool sameSpace = true;
    for (const Node* at = &node; at != nullptr; at = at->parent()) {
        if (!at->visible() || !isSeen(*at, view.cameraMask) ||
            (at != &node && sameSpace && clipsAway(*at, pixel, view)))
            return std::nullopt;
        sameSpace = sameSpace && !NodeTree::flags(*at).isLayer;
    }
    return view.pixels.contains(pixel) ? view.pointUnder(pixel, NodeTree::world(node)) : std::nullopt;
}

std::optional<glm::vec2> Node::hitTest(glm::vec2 pixel, const Screen& screen) const {
    return withinContent(*this, detail::pointOnPlaneOf(*this, pixel, screen));
}

std::shared_ptr<Node> Scene::nodeAt(glm::vec2 pixel, const Screen& screen) {
    std::vector<detail::LayerNode*> layers;
    HitSearch world{.pixel = pixel, .view = View::ofCamera(camera(), layout(screen)), .layers = &layers};
    world.visit(*this);
    const auto hitOn = [&](Layer side) {
        HitSearch search{.pixel = pixel, .view = View::ofLayers(*this, layout(screen))};
        for (detail::LayerNode* layer : layers) {
            if (layer->side() == side) search.visit(*layer);
        }
        return search.hit;
    };
    for (Node* hit : {hitOn(Layer::Front), world.hit, hitOn(Layer::Back)}) {
        if (hit != nullptr) return hit->weak_from_this().lock();
    }
    return nullptr;
}

}  // namespace s3d
