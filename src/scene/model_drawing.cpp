#include "scene/model_drawing.h"

#include <algorithm>

#include "scene/frame_builder.h"

namespace s3d::detail {
namespace {

bool alphaMayVary(const MeshDraw& draw) {
    const Material& material = *draw.material;
    return material.opacityMap || material.shader || (material.texture && material.texture->hasAlpha()) ||
           draw.model->data().meshes[draw.mesh].offsetOf(Attribute::Color);
}

/// Leaves and hair are mostly opaque. Giving those places depth keeps the order within one mesh right.
bool isSolidInPlaces(const Material& material) {
    if (!material.testsDepth) return false;
    if (material.alphaMode != AlphaMode::Blend) return material.writesDepth.value_or(true);
    return !material.writesDepth.has_value() && material.opacity >= 1 && material.blendFunc == BlendFunc{};
}

/// Turns the visible pieces of one sprite into draws.
class ModelDrawer {
public:
    ModelDrawer(ModelInstance& instance, FrameBuilder& frame, const glm::vec4& color)
        : instance_(instance),
          frame_(frame),
          list_(frame.list()),
          pose_(instance.playback().pose()),
          world_(NodeTree::cachedWorld(instance.node())),
          color_(glm::vec3(color), std::min(color.a, 1.0f)) {}

    void draw(bool wholeInView) {
        forEachDrawInView(wholeInView, [this](const Piece& piece, MeshDraw draw) {
            if (isSolidInPlaces(*draw.material)) {
                list_.solidMeshes.push_back(draw);
                if (draw.material->alphaMode != AlphaMode::Blend || !alphaMayVary(draw)) return;
            }
            draw.phase = MeshPhase::Blended;
            list_.orderedMeshes.push_back(draw);
            closeCommand(list_.orderedMeshes.size() - 1, middleOf(piece, draw));
        });
    }

    /// As one unit: depth first, and then colour, which so reaches only the nearest surface.
    void drawFading(bool wholeInView) {
        const std::size_t first = list_.orderedMeshes.size();
        for (const MeshPhase phase : {MeshPhase::DepthOnly, MeshPhase::Blended}) {
            forEachDrawInView(wholeInView, [&](const Piece& /*piece*/, MeshDraw draw) {
                draw.phase = phase;
                if (phase == MeshPhase::Blended || isSolidInPlaces(*draw.material)) list_.orderedMeshes.push_back(draw);
            });
        }
        closeCommand(first, instance_.worldBounds().center());
    }

    void castShadows(ShadowCascades::Set cascades) {
        ShadowCascades& shadows = frame_.shadows();
        const AABB& whole = instance_.worldBounds();
        forEachDraw([&](const Piece& piece, MeshDraw draw) {
            const Material& material = *draw.material;
            const bool blends = material.alphaMode == AlphaMode::Blend;
            if (!material.castsShadows || (blends && material.blendFunc != BlendFunc{})) return;
            draw.phase = blends || color_.a < 1 ? MeshPhase::ThinShadow : MeshPhase::Shadow;
            draw.clip = 0;
            draw.mirrored = false;
            if (!isWorthCulling(piece)) return shadows.addCaster(draw, cascades, whole);
            const AABB box = piece.storedBoxIn(pose_).transformed(draw.world);
            shadows.addCaster(draw, shadows.touchedBy(box), box);
        });
    }

private:
    /// A level is one model, mostly out of view. Skinned pieces are not worth a second look at each bone.
    [[nodiscard]] bool isWorthCulling(const Piece& piece) const {
        return piece.boneCount == 0 && instance_.pieces().size() > 1;
    }

    template <typename Visitor>
    void forEachDraw(Visitor visit) {
        const std::span<const Piece> pieces = instance_.pieces();
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (instance_.isVisible(i) && !pieces[i].shape->box.empty())
                visit(pieces[i], makeDraw(pieces[i], instance_.material(i)));
        }
    }

    template <typename Visitor>
    void forEachDrawInView(bool wholeInView, Visitor visit) {
        forEachDraw([&](const Piece& piece, const MeshDraw& draw) {
            if (wholeInView || !isWorthCulling(piece) ||
                frame_.frustum().classify(piece.storedBoxIn(pose_).transformed(draw.world)) != Containment::Outside) {
                visit(piece, draw);
            }
        });
    }

    MeshDraw makeDraw(const Piece& piece, const Material& material) {
        const bool skinned = piece.boneCount > 0;
        const Affine world = skinned && piece.source->skinSpace == noIndex ? world_ : world_ * piece.transformIn(pose_);
        const float opacity = material.alphaMode == AlphaMode::Blend ? std::clamp(material.opacity, 0.0f, 1.0f) : 1;
        return {
            .world = world,
            .tint = color_ * glm::vec4(material.texture ? glm::vec3(1) : material.color, opacity),
            .model = instance_.model().get(),
            .material = &material,
            .mesh = piece.source->mesh,
            .part = piece.source->part,
            .palette = skinned ? share(piece.paletteIn(pose_), list_.palettes) : noIndex,
            .morphWeights = piece.isMorphed() ? share(std::span(pose_.morphWeights), list_.morphWeights) : noIndex,
            .clip = frame_.clip(),
            .lightMask = instance_.lightMask,
            .phase = MeshPhase::Solid,
            .mirrored = ((piece.source->keepsWinding ? world_ : world).determinant() < 0) != frame_.viewIsMirrored()};
    }

    /// Pieces that share bones or weights usually follow each other, and then share an upload.
    template <typename Value>
    static std::uint32_t share(std::span<const Value> values, std::vector<std::span<const Value>>& listed) {
        if (listed.empty() || listed.back().data() != values.data()) listed.push_back(values);
        return static_cast<std::uint32_t>(listed.size() - 1);
    }

    [[nodiscard]] const Affine& heaviestBoneOf(const Piece& piece) const {
        return piece.paletteIn(pose_)[piece.shape->heaviestBone];
    }

    [[nodiscard]] glm::vec3 middleOf(const Piece& piece, const MeshDraw& draw) const {
        const glm::vec3 stored = piece.storedBoxIn(pose_).center();
        return draw.world.transformPoint(piece.boneCount > 0 ? heaviestBoneOf(piece).transformPoint(stored) : stored);
    }

    void closeCommand(std::size_t first, glm::vec3 middle) {
        if (first == list_.orderedMeshes.size()) return;
        list_.commands.push_back({.kind = Command::Kind::Meshes,
                                  .first = static_cast<std::uint32_t>(first),
                                  .count = static_cast<std::uint32_t>(list_.orderedMeshes.size() - first),
                                  .depth = frame_.depthOfModel(middle)});
    }

    ModelInstance& instance_;
    FrameBuilder& frame_;
    DrawList& list_;
    const Pose& pose_;
    const Affine& world_;
    glm::vec4 color_;
};

}  // namespace

ShadowCascades::Set coarseShadowTest(ModelInstance& instance, const ShadowCascades& shadows, const Affine& world) {
    if (!shadows.reach(instance.lightMask)) return 0;
    const std::optional bounds = instance.playback().coarseBounds();
    return bounds ? shadows.touchedBy(bounds->transformed(world)) : ~0U;
}

void addModelToFrame(ModelInstance& instance, FrameBuilder& frame, const glm::vec4& color) {
    if (!(color.a > 0) || instance.pieces().empty()) return;
    const Affine& world = NodeTree::cachedWorld(instance.node());
    Containment containment = instance.coarseTest(frame.frustum(), world);
    if (containment == Containment::Partly) containment = frame.frustum().classify(instance.worldBounds());
    ShadowCascades::Set cascades = coarseShadowTest(instance, frame.shadows(), world);
    if (cascades != 0) cascades = frame.shadows().touchedBy(instance.worldBounds());
    if (containment == Containment::Outside) ++frame.list().culled;
    if (containment == Containment::Outside && cascades == 0) return;

    ModelDrawer drawer(instance, frame, color);
    if (cascades != 0) drawer.castShadows(cascades);
    if (containment == Containment::Outside) return;
    if (color.a < 1 || frame.keepsOrder()) {
        drawer.drawFading(containment == Containment::Inside);
    } else {
        drawer.draw(containment == Containment::Inside);
    }
}

}  // namespace s3d::detail
