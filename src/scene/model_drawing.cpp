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

/// True if the transform has a negative determinant.
SPRITE3D_ALWAYS_INLINE bool mirrorsSpace(const Affine& transform) {
    const auto rolled = [](Float4 row) { return Float4{row[1], row[2], row[0], row[3]}; };
    const Float4 x = load(transform.rows[0]);
    const Float4 y = load(transform.rows[1]);
    const Float4 terms = rolled(x * rolled(y) - rolled(x) * y) * load(transform.rows[2]);
    return terms[0] + terms[1] + terms[2] < 0;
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
          color_{context.color.r, context.color.g, context.color.b, std::min(context.color.a, 1.0f)} {}

    void draw(bool wholeInView) {
        forEachPieceInView(wholeInView, [this](const Piece& piece, const DrawMaterial& material) {
            // Glass needs the picture of the solid meshes first.
            if (isSolidInPlaces(material.values) && !material.transmits()) {
                MeshDraw& solid = writer_.addSolidMesh();
                writeDraw(piece, material, solid);
                const bool alsoBlends = solid.alphaMode == AlphaMode::Blend && alphaMayVary(solid);
                if (hasOutline(solid)) {
                    const MeshDraw outline = outlineOf(solid);
                    writer_.addSolidMesh() = outline;
                }
                if (!alsoBlends) return;
            }
            MeshDraw draw = makeDraw(piece, material);
            draw.phase = MeshPhase::Blended;
            writer_.addOrderedMesh(draw);
            writer_.sortMeshesAt(middleOf(piece, draw));
        });
    }

    /// As one unit: depth first, and then colour, which so reaches only the nearest surface.
    void drawFading(bool wholeInView) {
        for (const MeshPhase phase : {MeshPhase::DepthOnly, MeshPhase::Blended}) {
            forEachPieceInView(wholeInView, [&](const Piece& piece, const DrawMaterial& material) {
                MeshDraw draw = makeDraw(piece, material);
                draw.phase = phase;
                if (phase == MeshPhase::Blended || isSolidInPlaces(draw.material->values)) writer_.addOrderedMesh(draw);
                if (hasOutline(draw)) writer_.addOrderedMesh(outlineOf(draw));
            });
        }
        writer_.sortMeshesAt(instance_.worldBounds().center());
    }

    void castShadows(ShadowCascades& shadows, ShadowCascades::Reach whole) {
        forEachPiece([&](const Piece& piece, const DrawMaterial& drawn) {
            const Material& material = drawn.values;
            const bool blends = material.alphaMode == AlphaMode::Blend;
            if (!material.castsShadows || (blends && material.blendFunc != BlendFunc{})) return;
            MeshDraw draw = makeDraw(piece, drawn);
            draw.phase = blends || color_[3] < 1 ? MeshPhase::ThinShadow : MeshPhase::Shadow;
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
    void forEachPiece(Visitor visit) {
        const std::span<const Piece> pieces = instance_.pieces();
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (instance_.isVisible(i) && !pieces[i].shape->box.empty()) visit(pieces[i], instance_.material(i));
        }
    }

    template <typename Visitor>
    void forEachPieceInView(bool wholeInView, Visitor visit) {
        forEachPiece([&](const Piece& piece, const DrawMaterial& material) {
            if (wholeInView || !isWorthCulling(piece) || isInView(piece)) visit(piece, material);
        });
    }

    [[nodiscard]] bool isInView(const Piece& piece) const {
        Affine world;
        writeWorld(piece, world);
        return writer_.view().volume.classify(piece.storedBoxIn(pose_), world) != Containment::Outside;
    }

    SPRITE3D_ALWAYS_INLINE void writeWorld(const Piece& piece, Affine& out) const {
        const auto place = [&](const Affine& inner) {
            multiply(world_, load(inner.rows[0]), load(inner.rows[1]), load(inner.rows[2]), out);
        };
        if (piece.boneCount == 0) return place(pose_.joints[piece.joint].affine);
        if (piece.source->skinSpace != noIndex) return place(piece.transformIn(pose_));
        out = world_;
    }

    /// It writes in place, since a copy would have to wait for these small stores.
    SPRITE3D_ALWAYS_INLINE void writeDraw(const Piece& piece, const DrawMaterial& drawn, MeshDraw& draw) {
        const Material& material = drawn.values;
        const bool blends = material.alphaMode == AlphaMode::Blend;
        const float opacity = blends ? std::clamp(material.opacity, 0.0f, 1.0f) : 1;
        const glm::vec3 color = material.texture && !material.physical ? glm::vec3(1) : material.color;
        writeWorld(piece, draw.world);
        store(color_ * Float4{color.r, color.g, color.b, opacity}, &draw.tint);
        draw.model = instance_.model().get();
        draw.material = &drawn;
        draw.mesh = piece.source->mesh;
        draw.part = piece.source->part;
        draw.palette = piece.boneCount > 0
                           ? writer_.addPalette(std::span(pose_.palette).first(pose_.palette.size() - 1))
                           : noIndex;
        draw.firstBone = piece.firstBone;
        draw.morphWeights = piece.isMorphed() ? writer_.addMorphWeights(pose_.morphWeights) : noIndex;
        draw.clip = writer_.scope().clip;
        draw.lightMask = instance_.lightMask;
        draw.phase = MeshPhase::Solid;
        draw.alphaMode = material.alphaMode;
        draw.blendFunc = blends ? material.blendFunc : blend::normal;
        draw.mirrored = mirrorsSpace(piece.source->keepsWinding ? world_ : draw.world) != writer_.view().mirrored;
        draw.flash = writer_.style().flash;
    }

    [[nodiscard]] MeshDraw makeDraw(const Piece& piece, const DrawMaterial& drawn) {
        MeshDraw draw{};
        writeDraw(piece, drawn, draw);
        return draw;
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
    Float4 color_;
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
