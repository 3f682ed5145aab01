#include "scene/frame_builder.h"

#include <algorithm>

#include <glm/ext/matrix_clip_space.hpp>

#include "scene/layer_node.h"
#include "scene/model_instance.h"

namespace s3d::detail {
namespace {

/// A large scene does not fit the cache, and its nodes lie wherever they were allocated.
void prefetch([[maybe_unused]] const Node* node) {
#ifdef __GNUC__
    constexpr std::size_t cacheLine = 64;
    for (std::size_t at = 0; at <= sizeof(Node); at += cacheLine)
        __builtin_prefetch(reinterpret_cast<const char*>(node) + at);
#endif
}

enum class Whereabouts : std::uint8_t { World, InLayer, Hidden };

Whereabouts whereaboutsOf(const Node& node) {
    Whereabouts found = Whereabouts::World;
    for (const Node* at = &node; at != nullptr; at = at->parent()) {
        if (!at->visible()) return Whereabouts::Hidden;
        if (NodeTree::flags(*at).isLayer) found = Whereabouts::InLayer;
    }
    return found;
}

}  // namespace

FrameBuilder::View FrameBuilder::makeView(const glm::mat4& view, const glm::mat4& projection) {
    const Affine affine = Affine::fromMatrix(view);
    const glm::mat4 viewProjection = projection * view;
    return {viewProjection, Frustum(viewProjection), -affine.rows[2], affine.determinant() < 0};
}

const DrawList& FrameBuilder::build(Scene& scene, glm::vec2 size) {
    list_.clear();
    layers_.clear();
    firstCommand_ = firstSolidMesh_ = 0;
    size_ = size;

    view_ = makeView(scene.camera().viewMatrix(), scene.camera().projectionMatrix(size.x / size.y));
    hasDepth_ = true;
    poseInBatch(NodeTree::state(scene));
    visit(scene, glm::vec4(1));
    endPass();

    const float depthRange = 2 * std::max({size.x, size.y, 512.0f});
    view_ = makeView(glm::mat4(1), glm::orthoRH_NO(0.0f, size.x, 0.0f, size.y, -depthRange, depthRange));
    hasDepth_ = false;
    const auto worldPasses = std::ssize(list_.passes);
    addLayers(Layer::Back);
    std::ranges::rotate(list_.passes, list_.passes.begin() + worldPasses);
    addLayers(Layer::Front);
    return list_;
}

/// Poses every character that may be seen. It only gets the work done early and in parallel: one that is missed here
/// is posed when it is first asked for.
void FrameBuilder::poseInBatch(SceneState& scene) {
    toPose_.clear();
    std::size_t joints = 0;
    scene.animated.forEach([&](ModelInstance& instance) {
        if (!instance.playback().needsPosing()) return;
        const Whereabouts whereabouts = whereaboutsOf(instance.node());
        if (whereabouts == Whereabouts::Hidden) return;
        if (whereabouts == Whereabouts::World && !instance.hasAttachments() &&
            instance.coarseTest(frustum(), NodeTree::world(instance.node())) == Containment::Outside) {
            return;
        }
        toPose_.push_back(&instance);
        joints += instance.playback().rig().layout().parents.size();
    });
    list_.posed = toPose_.size();

    const auto poseRange = [this](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) (void)toPose_[i]->playback().pose();
    };
    // Waking a worker takes about as long as this many joints.
    constexpr std::size_t jointsPerRange = 4096;
    if (scene.workers && joints > 2 * jointsPerRange) {
        scene.workers->forEachRange(toPose_.size(), toPose_.size() / (joints / jointsPerRange), poseRange);
    } else {
        poseRange(0, toPose_.size());
    }
}

void FrameBuilder::visit(Node& node, const glm::vec4& inheritedColor) {
    const auto flags = NodeTree::flags(node);
    if (!flags.visible) return;
    if (flags.isLayer) {
        layers_.push_back({static_cast<LayerNode*>(&node), inheritedColor});
        return;
    }
    NodeTree::refreshBelowParent(node);
    const auto color = std::bit_cast<glm::vec4>(load(inheritedColor) * load(NodeTree::color(node)));
    if (flags.needsDepth && !hasDepth_) {
        endPass();
        hasDepth_ = true;
        visitWithChildren(node, color);
        endPass();
        hasDepth_ = false;
    } else if (flags.hasChildren) {
        visitWithChildren(node, color);
    } else {
        NodeTree::addToFrame(node, *this, color);
    }
}

void FrameBuilder::visitWithChildren(Node& node, const glm::vec4& color) {
    constexpr std::size_t lookAhead = 8;
    const std::span children = node.children();
    const glm::vec4 passedOn = NodeTree::cascade(node, color);
    std::size_t i = 0;
    for (; i < children.size() && children[i]->zOrder() < 0; ++i) visit(*children[i], passedOn);
    NodeTree::addToFrame(node, *this, color);
    for (; i < children.size(); ++i) {
        if (i + lookAhead < children.size()) prefetch(children[i + lookAhead].get());
        visit(*children[i], passedOn);
    }
}

void FrameBuilder::addLayers(Layer side) {
    // Not a range loop: a layer that a user has moved into another is found meanwhile.
    for (std::size_t i = 0; i < layers_.size(); ++i) {  // NOLINT(modernize-loop-convert)
        const PendingLayer layer = layers_[i];
        if (layer.node->side() != side) continue;
        NodeTree::refreshBelowParent(*layer.node);
        visitWithChildren(*layer.node, layer.inheritedColor * NodeTree::color(*layer.node));
    }
    endPass();
}

void FrameBuilder::addLight(const LightData& light) {
    if (list_.lights.size() < Light::mostInScene) list_.lights.push_back(light);
}

bool FrameBuilder::startQuadWithDepth(Float4 x, Float4 y, Float4 z, QuadState state) {
    Affine quad;
    quad.rows = std::bit_cast<decltype(quad.rows)>(std::array{x, y, z});
    const AABB box = AABB{{0, 0, 0}, {1, 1, 0}}.transformed(quad);
    if (frustum().classify(box) == Containment::Outside) return false;
    startQuads(state, depthOf(box.center()));
    return true;
}

void FrameBuilder::startQuads(QuadState state, float depth) {
    list_.commands.push_back({.kind = Command::Kind::Quads,
                              .first = static_cast<std::uint32_t>(list_.quads.size()),
                              .count = 0,
                              .depth = depth,
                              .quadState = state});
}

void FrameBuilder::endPass() {
    const Pass pass{.viewProjection = view_.viewProjection,
                    .hasDepth = hasDepth_,
                    .firstSolidMesh = static_cast<std::uint32_t>(firstSolidMesh_),
                    .solidMeshCount = static_cast<std::uint32_t>(list_.solidMeshes.size() - firstSolidMesh_),
                    .firstCommand = static_cast<std::uint32_t>(firstCommand_),
                    .commandCount = static_cast<std::uint32_t>(list_.commands.size() - firstCommand_)};
    if (pass.solidMeshCount > 0 || pass.commandCount > 0) list_.passes.push_back(pass);
    firstSolidMesh_ = list_.solidMeshes.size();
    firstCommand_ = list_.commands.size();
}

}  // namespace s3d::detail
