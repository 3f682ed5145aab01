#include "scene/hit_testing.h"

#include "scene/layer_node.h"
#include "scene/node_style.h"
#include "scene/picking.h"
#include "scene/transforms.h"
#include "scene/view.h"

namespace s3d {
namespace {

using detail::isSeen;
using detail::traitsOf;
using detail::View;
using detail::worldOf;

bool clipsAway(const Node& node, glm::vec2 pixel, const View& view) {
    return node.clipsChildren() && !view.pixelsAround(worldOf(node), node.contentSize()).contains(pixel);
}

/// The view in which a node is drawn. Empty if the node is in no scene, or is hidden or clipped at `pixel`.
std::optional<View> viewThatShows(const Node& node, glm::vec2 pixel, const Screen& screen) {
    const Scene* scene = node.scene();
    if (scene == nullptr) return std::nullopt;
    const ScreenLayout layout = scene->layout(screen);
    const View view =
        detail::isInLayer(node) ? View::ofLayers(*scene, layout) : View::ofCamera(scene->camera(), layout);
    bool sameSpace = true;
    for (const Node* at = &node; at != nullptr; at = detail::nodeAbove(*at)) {
        if (!at->visible() || !isSeen(*at, view.cameraMask) ||
            (at != &node && sameSpace && clipsAway(*at, pixel, view)))
            return std::nullopt;
        sameSpace = sameSpace && !traitsOf(*at).isLayer;
    }
    return view.pixels.contains(pixel) ? std::optional(view) : std::nullopt;
}

/// The point under `pixel`, in the node's own space. A model in a 2D layer is hit on its triangles, and any node within
/// its content size.
std::optional<glm::vec3> contentPointUnder(const Node& node, glm::vec2 pixel, const View& view) {
    if (!view.cameraMask && traitsOf(node).isModel) {
        const std::optional hit = detail::raycastModel(static_cast<const Sprite3D&>(node), view.rayThrough(pixel));
        if (hit) return node.toLocal(hit->point);
    }
    if (node.contentSize() == glm::vec2(0)) return std::nullopt;
    const std::optional point = view.pointUnder(pixel, worldOf(node));
    if (!point || !Rect{.size = node.contentSize()}.contains(*point)) return std::nullopt;
    return glm::vec3(*point, 0);
}

/// Finds the topmost node at a pixel: the last hit in drawing order. Among nodes that share a depth buffer, the highest
/// rank wins, then the nearest node, and then the last.
class HitSearch {
public:
    HitSearch(glm::vec2 pixel, const View& view) : pixel_(pixel), view_(view) {}

    [[nodiscard]] Node* hit() const { return hit_.node; }

    /// Searches a subtree, without the 2D layers below `top`.
    void visitTree(Node& top) {
        if (!view_.pixels.contains(pixel_)) return;
        std::vector<Step> pending{{&top, view_.cameraMask ? top.scene() : nullptr, {}, false}};
        while (!pending.empty()) {
            const Step step = pending.back();
            pending.pop_back();
            if (step.isExpanded) {
                consider(step);
            } else {
                expand(step, pending);
            }
        }
    }

private:
    struct Step {
        Node* node;
        // The node whose depth buffer applies: the scene in the world, and in a layer the outermost node with depth, or
        // null.
        const Node* depthOwner;
        detail::DrawStyle style;  // The parent's style until the step is expanded, and then the node's own.
        bool isExpanded;
    };

    /// Pushes the node and its children, so that they are popped in drawing order.
    void expand(const Step& step, std::vector<Step>& pending) const {
        Node& node = *step.node;
        const Node* depthOwner = step.depthOwner;
        if (!node.visible() || !isSeen(node, view_.cameraMask)) return;
        if (depthOwner == nullptr && (traitsOf(node).isModel || node.sharesDepth())) depthOwner = &node;
        const detail::DrawStyle style = step.style.with(detail::styleOf(node));
        const std::span children =
            clipsAway(node, pixel_, view_) ? std::span<const std::shared_ptr<Node>>() : node.children();
        const auto push = [&](Node& child) {
            if (!traitsOf(child).isLayer) pending.push_back({&child, depthOwner, style, false});
        };
        auto child = children.rbegin();
        for (; child != children.rend() && (*child)->zOrder() >= 0; ++child) push(**child);
        pending.push_back({&node, depthOwner, style, true});
        for (; child != children.rend(); ++child) push(**child);
    }

    void consider(const Step& step) {
        const std::optional point = contentPointUnder(*step.node, pixel_, view_);
        if (!point) return;
        const float depth = glm::dot(view_.depthAxis, glm::vec4(step.node->toWorld(*point), 1)) - step.style.depthBias;
        if (step.depthOwner != nullptr && step.depthOwner == hit_.depthOwner && isCovered(step, depth)) return;
        hit_ = step;
        nearest_ = depth;
    }

    /// True if the best hit so far, which shares the step's depth buffer, hides the step's node.
    [[nodiscard]] bool isCovered(const Step& step, float depth) const {
        if (traitsOf(*step.node).isModel || traitsOf(*hit_.node).isModel) {
            if (step.style.testsDepth != hit_.style.testsDepth) return step.style.testsDepth;
        } else if (step.style.rank() != hit_.style.rank()) {
            return step.style.rank() < hit_.style.rank();
        }
        return depth > nearest_ + 1e-4f * std::abs(nearest_);
    }

    glm::vec2 pixel_;
    View view_;
    Step hit_{};
    float nearest_ = 0;
};

Node* hitInLayers(const Scene& scene, Layer side, glm::vec2 pixel, const ScreenLayout& layout) {
    std::vector<Node*> layers;
    detail::findLayers(scene, side, layers);
    HitSearch search(pixel, View::ofLayers(scene, layout));
    for (Node* layer : layers) search.visitTree(*layer);
    return search.hit();
}

Node* hitInWorld(Scene& scene, glm::vec2 pixel, const ScreenLayout& layout) {
    if (!scene.visible()) return nullptr;
    HitSearch search(pixel, View::ofCamera(scene.camera(), layout));
    search.visitTree(scene);
    detail::SceneState::of(scene).forEachFreeCamera(scene,
                                                    [&search](const auto& camera) { search.visitTree(*camera); });
    return search.hit();
}

}  // namespace

std::optional<glm::vec2> detail::pointOnPlaneOf(const Node& node, glm::vec2 pixel, const Screen& screen) {
    const std::optional view = viewThatShows(node, pixel, screen);
    return view ? view->pointUnder(pixel, worldOf(node)) : std::nullopt;
}

std::optional<glm::vec2> Node::hitTest(glm::vec2 pixel, const Screen& screen) const {
    const std::optional view = viewThatShows(*this, pixel, screen);
    const std::optional point = view ? contentPointUnder(*this, pixel, *view) : std::nullopt;
    return point ? std::optional(glm::vec2(*point)) : std::nullopt;
}

std::shared_ptr<Node> Scene::nodeAt(glm::vec2 pixel, const Screen& screen) {
    Node* hit = hitInLayers(*this, Layer::Front, pixel, layout(screen));
    if (hit == nullptr) hit = hitInWorld(*this, pixel, layout(screen));
    if (hit == nullptr) hit = hitInLayers(*this, Layer::Back, pixel, layout(screen));
    return hit == nullptr ? nullptr : hit->weak_from_this().lock();
}

Camera& Scene::cameraAt(glm::vec2 pixel, const Screen& screen) const {
    Camera* found = &camera();
    for (const std::shared_ptr<Camera>& other : state_->cameras) {
        if (detail::pixelsOf(*other, layout(screen)).contains(pixel)) found = other.get();
    }
    return *found;
}

Ray Scene::rayThrough(glm::vec2 pixel, const Screen& screen, const Camera* through) const {
    return detail::View::ofCamera(through == nullptr ? camera() : *through, layout(screen)).rayThrough(pixel);
}

std::optional<glm::vec2> Scene::pixelOf(glm::vec3 worldPoint, const Screen& screen, const Camera* through) const {
    const detail::View view = detail::View::ofCamera(through == nullptr ? camera() : *through, layout(screen));
    if (!(glm::dot(view.depthAxis, glm::vec4(worldPoint, 1)) > 0)) return std::nullopt;
    return view.toPixels(view.viewProjection * glm::vec4(worldPoint, 1));
}

}  // namespace s3d
