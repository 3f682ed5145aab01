#include <sprite3d/scene/ribbon_trail.h>

#include <stdexcept>

#include "animation/finite.h"
#include "scene/frame_writer.h"
#include "scene/particles/ribbon_path.h"
#include "scene/scene_state.h"
#include "scene/scene_walk.h"
#include "scene/transforms.h"

namespace s3d {

/// The implementation of a trail: its clock, and the conversion of its path to triangles.
class RibbonTrail::State final : public detail::TimedNode {
public:
    using TimedNode::TimedNode;
    using Curve = std::span<const detail::RibbonPoint>;

    void advance(double seconds) override {
        if (!(seconds > 0)) return;
        path.advance(seconds, options.life);
        if (!isEmitting) return;
        const Affine place = toWorld().inverse() * detail::worldOf(owner());
        path.add({place.translation(), place.transformPoint(options.blade.value_or(glm::vec3(0))), scaleOf(place)});
    }

    /// The transform from the path's space to the world. The path is in world space if there is no reference node, or
    /// that node is gone.
    [[nodiscard]] Affine toWorld() const {
        const std::shared_ptr node = reference.lock();
        return node ? detail::worldOf(*node) : Affine();
    }

    /// A box around the ribbon, in the path's space.
    [[nodiscard]] AABB boxAround(Curve curve) const {
        const float widest = std::max(std::abs(options.endWidth), 1.0f);
        AABB box;
        for (const detail::RibbonPoint& point : curve) {
            const float radius = options.blade ? 0 : std::abs(options.width) * point.scale * widest / 2;
            box.expand({point.tip - radius, point.tip + radius});
            box.expand(glm::mix(point.tip, point.origin, widest));
        }
        return box;
    }

    void write(Curve curve, const detail::DrawContext& context, const detail::QuadState& state) const {
        const Affine space = toWorld();
        std::array<detail::Vertex2D, 2> older{};
        glm::vec3 side(0);
        for (std::size_t i = 0; i < curve.size(); ++i) {
            if (curve[i].followsGap) side = glm::vec3(0);
            if (!options.blade) side = sideAt(curve, i, space, context.writer.view()).value_or(side);
            const std::array newer = edgeAt(curve[i], space, side, context.color);
            if (!curve[i].followsGap) {
                const std::array corners{older[0], older[1], newer[0], newer[1]};
                static constexpr std::array<std::uint32_t, 6> indices{0, 1, 2, 2, 1, 3};
                std::ranges::copy(corners, context.writer.addTriangles(indices, corners.size(), state).begin());
            }
            older = newer;
        }
    }

    RibbonOptions options;
    detail::RibbonPath path;
    std::weak_ptr<const Node> reference;
    bool isEmitting = true;

private:
    [[nodiscard]] static float scaleOf(const Affine& transform) { return glm::length(transform.column(1)); }

    /// The unit vector in world space that points to a band's left, as the view sees it. Empty where the path stands
    /// still.
    [[nodiscard]] static std::optional<glm::vec3> sideAt(Curve curve, std::size_t i, const Affine& space,
                                                         const detail::View& view) {
        const glm::vec3 before = curve[curve[i].followsGap ? i : i - 1].origin;
        const glm::vec3 after = curve[i + 1 < curve.size() && !curve[i + 1].followsGap ? i + 1 : i].origin;
        // A view without a camera mask is that of the 2D layers, where a band lies flat even under a perspective
        // projection.
        const glm::vec3 toEye = view.isOrthographic() || !view.cameraMask
                                    ? -glm::vec3(view.depthAxis)
                                    : view.eyePosition() - space.transformPoint(curve[i].origin);
        const glm::vec3 side = glm::cross(toEye, space.transformVector(after - before));
        return glm::length(side) > 0 ? std::optional(glm::normalize(side)) : std::nullopt;
    }

    /// The two vertices across the ribbon at a point.
    [[nodiscard]] std::array<detail::Vertex2D, 2> edgeAt(const detail::RibbonPoint& point, const Affine& space,
                                                         glm::vec3 side, const glm::vec4& tint) const {
        const auto lifeFraction = static_cast<float>(point.age / options.life);
        const float share = glm::mix(1.0f, options.endWidth, lifeFraction);
        const glm::vec3 toLeft = side * (options.width * point.scale * scaleOf(space) * share / 2);
        const Pixel color = detail::premultiplied(glm::mix(options.startColor, options.endColor, lifeFraction) * tint);
        const glm::vec3 left = space.transformPoint(point.tip) + toLeft;
        const glm::vec3 right = space.transformPoint(glm::mix(point.tip, point.origin, share)) - toLeft;
        return {{{left, {lifeFraction, 0}, color, Pixel(0)}, {right, {lifeFraction, 1}, color, Pixel(0)}}};
    }
};

std::shared_ptr<RibbonTrail> RibbonTrail::create(const RibbonOptions& options) {
    return std::make_shared<RibbonTrail>(options);
}

RibbonTrail::RibbonTrail(const RibbonOptions& options) : state_(std::make_unique<State>(*this)) {
    setOptions(options);
}

RibbonTrail::~RibbonTrail() = default;

void RibbonTrail::setOptions(const RibbonOptions& options) {
    detail::requireFinite("RibbonTrail::setOptions", options.life, options.blade, options.width, options.endWidth,
                          options.startColor, options.endColor);
    if (!(options.life > 0)) throw std::invalid_argument("RibbonTrail::setOptions: the life must be above 0");
    if (options.blade.has_value() != state_->options.blade.has_value()) clear();
    state_->options = options;
}

const RibbonOptions& RibbonTrail::options() const {
    return state_->options;
}

void RibbonTrail::setEmitting(bool emitting) {
    state_->isEmitting = emitting;
    if (!emitting) state_->path.interrupt();
}

bool RibbonTrail::emitting() const {
    return state_->isEmitting;
}

void RibbonTrail::clear() {
    state_->path.clear();
}

void RibbonTrail::setReference(const std::shared_ptr<const Node>& node) {
    state_->reference = node;
    clear();
}

AABB RibbonTrail::boundingBox() const {
    return state_->boxAround(state_->path.smooth(state_->options.life)).transformed(state_->toWorld());
}

detail::Extent RibbonTrail::contentExtent() const {
    // The ribbon stays behind when the node moves, so no box in the node's own space would stay valid.
    return detail::Extent::unbounded();
}

void RibbonTrail::addToFrame(const detail::DrawContext& context) {
    const detail::QuadState quadState = detail::stateOf(*this, state_->options.texture.get());
    // An empty command lets a renderer prepare the texture before the first move.
    if (context.walk.isPrewarm()) return void(context.writer.addQuads(0, quadState));
    if (!(context.color.a > 0)) return;
    const State::Curve curve = state_->path.smooth(state_->options.life);
    if (context.writer.startShape(state_->boxAround(curve), state_->toWorld()))
        state_->write(curve, context, quadState);
}

void RibbonTrail::joinScene(detail::SceneState& scene) {
    scene.effects.add(*state_, state_->registrySlot);
}

void RibbonTrail::leaveScene(detail::SceneState& scene) {
    scene.effects.remove(state_->registrySlot);
    // A missile that is reused from a pool must not draw a line from where it last was.
    clear();
}

}  // namespace s3d
