#include "scene/frame_builder.h"

#include <algorithm>
#include <utility>

#include <glm/ext/matrix_clip_space.hpp>

#include "scene/layer_node.h"
#include "scene/model_instance.h"
#include "scene/outlines.h"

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

const DrawList& FrameBuilder::build(Scene& scene, const Screen& screen) {
    const ScreenLayout layout = scene.layout(screen);
    list_.clear();
    list_.clips.push_back(layout.pixels);
    layers_.clear();
    outlines_.clear();
    groupDepth_.reset();
    firstCommand_ = firstSolidMesh_ = 0;
    clip_ = 0;
    commandIsOpen_ = false;

    view_ = View::ofWorld(scene, layout);
    hasDepth_ = true;
    poseInBatch(NodeTree::state(scene));
    visit(scene, glm::vec4(1));
    endPass();

    view_ = View::ofLayers(scene, layout);
    hasDepth_ = false;
    isOrthographic_ = scene.design().projection == Projection::Orthographic;
    visibleSum_ = 2.0f * layout.visible.center();
    visibleSize_ = layout.visible.size;
    const auto worldPasses = std::ssize(list_.passes);
    addLayers(Layer::Back);
    std::ranges::rotate(list_.passes, list_.passes.begin() + worldPasses);
    addLayers(Layer::Front);
    addOutlines();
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
    } else if (flags.hasChildren || flags.outlined) {
        visitWithChildren(node, color);
    } else {
        NodeTree::addToFrame(node, *this, color);
    }
}

void FrameBuilder::visitWithChildren(Node& node, const glm::vec4& color) {
    constexpr std::size_t lookAhead = 8;
    const std::span children = node.children();
    const glm::vec4 passedOn = NodeTree::cascade(node, color);
    const std::optional outerDepth = groupDepth_;
    if (hasDepth_ && !groupDepth_ && NodeTree::flags(node).isFlat) groupDepth_ = depthOf(node.worldPosition());
    const std::uint32_t outerClip = clip_;
    const std::uint32_t innerClip = node.clipsChildren() ? clipWithin(node) : clip_;

    setClip(innerClip);
    std::size_t i = 0;
    for (; i < children.size() && children[i]->zOrder() < 0; ++i) visit(*children[i], passedOn);
    setClip(outerClip);
    NodeTree::addToFrame(node, *this, color);
    setClip(innerClip);
    for (; i < children.size(); ++i) {
        if (i + lookAhead < children.size()) prefetch(children[i + lookAhead].get());
        visit(*children[i], passedOn);
    }
    setClip(outerClip);
    groupDepth_ = outerDepth;
    if (node.outlined()) traceOutline(node, view_, outlines_);
}

void FrameBuilder::setClip(std::uint32_t clip) {
    if (std::exchange(clip_, clip) != clip) commandIsOpen_ = false;
}

std::uint32_t FrameBuilder::clipWithin(const Node& node) {
    const Rect own = view_.pixelsAround(NodeTree::cachedWorld(node), node.contentSize());
    const Rect outer = list_.clips[clip_];
    const glm::vec2 origin = glm::max(own.origin, outer.origin);
    list_.clips.push_back(
        {origin, glm::max(glm::min(own.origin + own.size, outer.origin + outer.size) - origin, 0.0f)});
    return static_cast<std::uint32_t>(list_.clips.size() - 1);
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

bool FrameBuilder::startShape(const AABB& worldBox) {
    if (frustum().classify(worldBox) == Containment::Outside) {
        ++list_.culled;
        return false;
    }
    if (hasDepth_) {
        shapeDepth_ = groupDepth_.value_or(depthOf(worldBox.center()));
        commandIsOpen_ = false;
    }
    return true;
}

std::span<Vertex2D> FrameBuilder::addTriangles(std::size_t count, const QuadState& state) {
    if (count == 0) return {};
    commandFor(Command::Kind::Triangles, state).count += static_cast<std::uint32_t>(count);
    list_.corners.resize(list_.corners.size() + 3 * count);
    return std::span(list_.corners).last(3 * count);
}

void FrameBuilder::addRetained(const RetainedDraw& draw, const QuadState& state) {
    startCommand(Command::Kind::Retained, state);
    list_.retained.push_back(draw);
}

void FrameBuilder::startCommand(Command::Kind kind, const QuadState& state) {
    const std::size_t first = kind == Command::Kind::Quads       ? list_.quads.size()
                              : kind == Command::Kind::Triangles ? list_.corners.size()
                                                                 : list_.retained.size();
    list_.commands.push_back({.kind = kind,
                              .first = static_cast<std::uint32_t>(first),
                              .count = 0,
                              .depth = shapeDepth_,
                              .clip = clip_,
                              .quadState = state});
    commandIsOpen_ = true;
}

void FrameBuilder::addOutlines() {
    constexpr glm::vec4 color(0, 1, 0.4f, 1);
    const Rect pixels = view_.pixels;
    const glm::vec2 end = pixels.origin + pixels.size;
    view_ = View(glm::mat4(1), glm::orthoRH_NO(pixels.origin.x, end.x, pixels.origin.y, end.y, -1.0f, 1.0f), pixels);
    for (const Patch& line : outlines_) addPatch({}, line, color, {});
    endPass();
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
    commandIsOpen_ = false;
}

}  // namespace s3d::detail
