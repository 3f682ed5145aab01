#include "scene/model_drawing.h"

#include <algorithm>

#include "scene/frame_writer.h"

namespace s3d::detail {
namespace {

bool alphaMayVary(const MeshDraw& draw) {
    const Material& material = draw.material->values;
    return material.opacityMap || material.shader || (material.texture && material.texture->hasAlpha()) ||
           draw.model->data().meshes[draw.mesh].offsetOf(Attribute::Color);
}

/// Leaves and hair are mostly opaque. Giving those places depth keeps the order within one mesh right.
bool isSolidInPlaces(const Material& material) {
    if (!material.testsDepth) return false;
    if (material.alphaMode != AlphaMode::Blend) return material.writesDepth.value_or(true);
    return !material.writesDepth.has_value() && material.opacity >= 1 && material.blendFunc == BlendFunc{};
}

Affine productOf(const Affine& outer, const Affine& inner) {
    Affine product;
    multiply(outer, load(inner.rows[0]), load(inner.rows[1]), load(inner.rows[2]), product);
    return product;
}

/// Through a surface that leaves no depth, the whole hull would show.
bool hasOutline(const MeshDraw& draw) {
    const Material& material = draw.material->values;
    return material.outline.width > 0 && isSolidInPlaces(material) && !draw.material->transmits() &&
           !material.wireframe;
}

MeshDraw outlineOf(MeshDraw draw) {
    draw.isOutline = true;
    draw.flash = Pixel(0);
    draw.tint = {draw.material->values.outline.color, draw.tint.a};
    return draw;
}

/// Turns the visible pieces of one sprite into draws.
class ModelDrawer {
public:
    ModelDrawer(ModelInstance& instance, const DrawContext& context)
        : instance_(instance),
          writer_(context.writer),
          pose_(instance.pose()),
          world_(context.world),
          color_(glm::vec3(context.color), std::min(context.color.a, 1.0f)) {}

    void draw(bool wholeInView) {
        forEachDrawInView(wholeInView, [this](const Piece& piece, MeshDraw draw) {
            // Glass needs the picture of the solid meshes first.
            if (isSolidInPlaces(draw.material->values) && !draw.material->transmits()) {
                writer_.addSolidMesh(draw);
                if (hasOutline(draw)) writer_.addSolidMesh(outlineOf(draw));
                if (draw.alphaMode != AlphaMode::Blend || !alphaMayVary(draw)) return;
            }
            draw.phase = MeshPhase::Blended;
            writer_.addOrderedMesh(draw);
            writer_.sortMeshesAt(middleOf(piece, draw));
        });
    }

    /// As one unit: depth first, and then colour, which so reaches only the nearest surface.
    void drawFading(bool wholeInView) {
        for (const MeshPhase phase : {MeshPhase::DepthOnly, MeshPhase::Blended}) {
            forEachDrawInView(wholeInView, [&](const Piece& /*piece*/, MeshDraw draw) {
                draw.phase = phase;
                if (phase == MeshPhase::Blended || isSolidInPlaces(draw.material->values)) writer_.addOrderedMesh(draw);
                if (hasOutline(draw)) writer_.addOrderedMesh(outlineOf(draw));
            });
        }
        writer_.sortMeshesAt(instance_.worldBounds().center());
    }

    void castShadows(ShadowCascades& shadows, ShadowCascades::Reach whole) {
        forEachDraw([&](const Piece& piece, MeshDraw draw) {
            const Material& material = draw.material->values;
            const bool blends = material.alphaMode == AlphaMode::Blend;
            if (!material.castsShadows || (blends && material.blendFunc != BlendFunc{})) return;
            draw.phase = blends || color_.a < 1 ? MeshPhase::ThinShadow : MeshPhase::Shadow;
            draw.clip = 0;
            draw.mirrored = false;
            if (!isWorthCulling(piece)) return shadows.addCaster(draw, whole);
            const AABB box = piece.storedBoxIn(pose_).transformed(draw.world);
            shadows.addCaster(draw, shadows.reachOf(box));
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
                writer_.view().volume.classify(piece.storedBoxIn(pose_), draw.world) != Containment::Outside) {
                visit(piece, draw);
            }
        });
    }

    MeshDraw makeDraw(const Piece& piece, const DrawMaterial& drawn) {
        const Material& material = drawn.values;
        const bool blends = material.alphaMode == AlphaMode::Blend;
        const bool skinned = piece.boneCount > 0;
        const bool isInModelSpace = skinned && piece.source->skinSpace == noIndex;
        const Affine world = isInModelSpace ? world_ : productOf(world_, piece.transformIn(pose_));
        const bool mirrors = isInModelSpace || piece.source->keepsWinding ? worldMirrors_ : world.determinant() < 0;
        const float opacity = blends ? std::clamp(material.opacity, 0.0f, 1.0f) : 1;
        return {
            .world = world,
            .tint = color_ * glm::vec4(material.texture && !material.physical ? glm::vec3(1) : material.color, opacity),
            .model = instance_.model().get(),
            .material = &drawn,
            .mesh = piece.source->mesh,
            .part = piece.source->part,
            .palette = skinned ? writer_.addPalette(std::span(pose_.palette).first(pose_.palette.size() - 1)) : noIndex,
            .firstBone = piece.firstBone,
            .morphWeights = piece.isMorphed() ? writer_.addMorphWeights(pose_.morphWeights) : noIndex,
            .clip = writer_.scope().clip,
            .lightMask = instance_.lightMask,
            .phase = MeshPhase::Solid,
            .alphaMode = material.alphaMode,
            .blendFunc = blends ? material.blendFunc : blend::normal,
            .mirrored = mirrors != writer_.view().mirrored,
            .flash = writer_.style().flash};
    }

    [[nodiscard]] const Affine& heaviestBoneOf(const Piece& piece) const {
        return piece.paletteIn(pose_)[piece.shape->heaviestBone];
    }

    [[nodiscard]] glm::vec3 middleOf(const Piece& piece, const MeshDraw& draw) const {
        const glm::vec3 stored = piece.storedBoxIn(pose_).center();
        return draw.world.transformPoint(piece.boneCount > 0 ? heaviestBoneOf(piece).transformPoint(stored) : stored);
    }

    ModelInstance& instance_;
    FrameWriter& writer_;
    const Pose& pose_;
    const Affine& world_;
    glm::vec4 color_;
    bool worldMirrors_ = world_.determinant() < 0;
};

/// Poses the instance only if its coarse bounds reach into a cascade.
ShadowCascades::Reach shadowReachOf(ModelInstance& instance, const std::optional<AABB>& coarse,
                                    const DrawContext& context) {
    const ShadowCascades* shadows = context.writer.shadows();
    if (shadows == nullptr || !shadows->reach(instance.lightMask)) return {};
    if (coarse) {
        const AABB box = coarse->transformed(context.world);
        const ShadowCascades::Reach reach = shadows->reachOf(box);
        // Deep within the cascades that it touches, a tighter box would be in the same ones.
        if (reach.cascades == 0 || reach.cascades == shadows->reachOf({box.center(), box.center()}).cascades)
            return reach;
    }
    return shadows->reachOf(instance.worldBounds());
}

}  // namespace

void addModelToFrame(ModelInstance& instance, const DrawContext& context) {
    if (!(context.color.a > 0) || instance.pieces().empty()) return;
    FrameWriter& writer = context.writer;
    const CullVolume& volume = writer.view().volume;
    const std::optional<AABB>& coarse = instance.coarseBounds();
    Containment containment = coarse ? volume.classify(*coarse, context.world) : Containment::Partly;
    if (containment == Containment::Partly) {
        const AABB& exact = instance.worldBounds();
        containment = exact.empty() ? Containment::Outside : volume.classify(CenteredBox::of(exact));
    }
    const ShadowCascades::Reach shadow = shadowReachOf(instance, coarse, context);
    if (containment == Containment::Outside) writer.countCulled();
    if (containment == Containment::Outside && shadow.cascades == 0) return;

    ModelDrawer drawer(instance, context);
    if (shadow.cascades != 0) drawer.castShadows(*writer.shadows(), shadow);
    if (containment == Containment::Outside) return;
    if (context.color.a < 1 || writer.scope().keepsOrder) {
        drawer.drawFading(containment == Containment::Inside);
    } else {
        drawer.draw(containment == Containment::Inside);
    }
}

}  // namespace s3d::detail
