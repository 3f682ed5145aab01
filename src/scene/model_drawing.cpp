#include "scene/model_drawing.h"

#include <algorithm>

#include "scene/transforms.h"

namespace s3d::detail {
namespace {

bool alphaMayVary(const MeshDraw& draw) {
    const Material& material = draw.material->values;
    return material.opacityMap || material.shader || (material.texture && material.texture->hasAlpha()) ||
           draw.mesh().offsetOf(Attribute::Color);
}

/// True if the transform has a negative determinant.
SPRITE3D_ALWAYS_INLINE bool mirrorsSpace(const Affine& transform) {
    const auto rolled = [](Float4 row) { return Float4{row[1], row[2], row[0], row[3]}; };
    const Float4 x = load(transform.rows[0]);
    const Float4 y = load(transform.rows[1]);
    const Float4 terms = rolled(x * rolled(y) - rolled(x) * y) * load(transform.rows[2]);
    return terms[0] + terms[1] + terms[2] < 0;
}

MeshDraw outlineOf(MeshDraw draw) {
    draw.state.isOutline = true;
    draw.flash = Pixel(0);
    draw.tint = {draw.material->values.outline.color, draw.tint.a};
    return draw;
}

void makeCaster(MeshDraw& draw, bool isFading) {
    draw.state.phase = draw.state.alphaMode == AlphaMode::Blend || isFading ? MeshPhase::ThinShadow : MeshPhase::Shadow;
    draw.clip = 0;
    draw.state.mirrored = false;
}

/// Turns the visible pieces of one sprite into draws.
class ModelDrawer {
public:
    ModelDrawer(ModelInstance& instance, FrameWriter& writer, const Affine& world, const glm::vec4& color)
        : instance_(instance),
          writer_(writer),
          pose_(instance.pose()),
          world_(world),
          color_{color.r, color.g, color.b, std::min(color.a, 1.0f)},
          flash_(writer.style().flash),
          isMirrored_(mirrorsSpace(world) != writer.view().mirrored) {}

    void draw(bool wholeInView) {
        forEachPieceInView(wholeInView, [this](const Piece& piece, const DrawMaterial& material) {
            // Glass needs the picture of the solid meshes first.
            if (material.traits().writesDepthWhereOpaque && !material.transmits()) {
                MeshDraw& solid = writer_.addSolidMesh();
                writeDraw(piece, material, solid);
                const bool alsoBlends = solid.state.alphaMode == AlphaMode::Blend && alphaMayVary(solid);
                if (material.traits().hasOutline) {
                    const MeshDraw outline = outlineOf(solid);
                    writer_.addSolidMesh() = outline;
                }
                if (!alsoBlends) return;
            }
            MeshDraw draw = makeDraw(piece, material);
            draw.state.phase = MeshPhase::Blended;
            writer_.addOrderedMesh(draw);
            writer_.sortMeshesAt(middleOf(piece, draw));
        });
    }

    /// As one unit: depth first, and then colour, which so reaches only the nearest surface.
    void drawFading(bool wholeInView) {
        for (const MeshPhase phase : {MeshPhase::DepthOnly, MeshPhase::Blended}) {
            forEachPieceInView(wholeInView, [&](const Piece& piece, const DrawMaterial& material) {
                MeshDraw draw = makeDraw(piece, material);
                draw.state.phase = phase;
                if (phase == MeshPhase::Blended || material.traits().writesDepthWhereOpaque)
                    writer_.addOrderedMesh(draw);
                if (material.traits().hasOutline) writer_.addOrderedMesh(outlineOf(draw));
            });
        }
        writer_.sortMeshesAt(instance_.worldBounds().center());
    }

    void castShadows(ShadowCascades& shadows, ShadowCascades::Reach whole) {
        forEachPiece([&](const Piece& piece, const DrawMaterial& material) {
            if (!material.traits().castsShadows) return;
            MeshDraw draw = makeDraw(piece, material);
            makeCaster(draw, color_[3] < 1);
            if (!isWorthCulling(piece)) return shadows.addCaster(draw, whole);
            const CenteredBox box = CenteredBox::of(piece.storedBoxIn(pose_), draw.world);
            shadows.addCaster(draw, shadows.reachOf(box));
        });
    }

    void describeIfStill(const StillDrawSink& sink) {
        bool isPlain = true;
        forEachPiece([&isPlain](const Piece& piece, const DrawMaterial& material) {
            const DrawTraits& traits = material.traits();
            isPlain = isPlain && piece.boneCount == 0 && !piece.isMorphed && traits.alphaMode != AlphaMode::Blend &&
                      traits.writesDepthWhereOpaque && !traits.hasOutline && !material.transmits();
        });
        if (!isPlain) return;
        forEachPiece([&](const Piece& piece, const DrawMaterial& material) {
            const MeshDraw draw = makeDraw(piece, material);
            sink(draw, CenteredBox::of(piece.shape->box, draw.world));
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
            if (instance_.isVisible(i) && !pieces[i].isEmpty) visit(pieces[i], instance_.material(i));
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
        if (piece.hasSkinSpace) return place(piece.transformIn(pose_));
        out = world_;
    }

    /// It writes in place, since a copy would have to wait for these small stores.
    SPRITE3D_ALWAYS_INLINE void writeDraw(const Piece& piece, const DrawMaterial& material, MeshDraw& draw) {
        const DrawTraits& traits = material.traits();
        writeWorld(piece, draw.world);
        store(color_ * load(traits.tint), &draw.tint);
        draw.model = instance_.model().get();
        draw.piece = &piece;
        draw.material = &material;
        if (piece.boneCount > 0 && palette_ == noIndex)
            palette_ = writer_.addPalette(std::span(pose_.palette).first(pose_.palette.size() - 1));
        draw.palette = piece.boneCount > 0 ? palette_ : noIndex;
        draw.morphWeights = piece.isMorphed ? writer_.addMorphWeights(pose_.morphWeights) : noIndex;
        draw.clip = writer_.scope().clip;
        draw.lightMask = instance_.lightMask;
        const bool hasOwnWinding = (piece.boneCount == 0 || piece.hasSkinSpace) && !piece.source->keepsWinding;
        draw.state = {.alphaMode = traits.alphaMode,
                      .blendFunc = traits.blendFunc,
                      .mirrored = hasOwnWinding ? mirrorsSpace(draw.world) != writer_.view().mirrored : isMirrored_,
                      .isSkinned = piece.boneCount > 0,
                      .isMorphed = piece.isMorphed};
        draw.flash = flash_;
    }

    [[nodiscard]] MeshDraw makeDraw(const Piece& piece, const DrawMaterial& material) {
        MeshDraw draw{};
        writeDraw(piece, material, draw);
        return draw;
    }

    [[nodiscard]] const Affine& heaviestBoneOf(const Piece& piece) const {
        return piece.boneIn(pose_, piece.shape->heaviestBone);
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
    Pixel flash_;
    bool isMirrored_;  // By the node's transform and the view together.
    std::uint32_t palette_ = noIndex;
};

/// Poses the instance only if its coarse bounds reach into a cascade.
ShadowCascades::Reach shadowReachOf(ModelInstance& instance, const std::optional<CenteredBox>& coarse,
                                    const ShadowCascades* shadows) {
    if (shadows == nullptr || !shadows->reach(instance.lightMask)) return {};
    if (coarse) {
        const ShadowCascades::Reach reach = shadows->reachOf(*coarse);
        // Deep within the cascades that it touches, a tighter box would be in the same ones.
        if (reach.cascades == 0 || reach.cascades == shadows->reachOf({coarse->center, Float4{}}).cascades)
            return reach;
    }
    const AABB& exact = instance.worldBounds();
    return exact.empty() ? ShadowCascades::Reach() : shadows->reachOf(CenteredBox::of(exact));
}

}  // namespace

void addModelToFrame(ModelInstance& instance, const DrawContext& context) {
    if (!(context.color.a > 0) || instance.pieces().empty()) return;
    FrameWriter& writer = context.writer;
    const CullVolume& volume = writer.view().volume;
    const std::optional<AABB>& inModel = instance.coarseBounds();
    if (inModel && inModel->empty()) return writer.countCulled();
    const std::optional coarse = inModel ? std::optional(CenteredBox::of(*inModel, context.world)) : std::nullopt;
    Containment containment = coarse ? volume.classify(*coarse) : Containment::Partly;
    if (containment == Containment::Partly) {
        const AABB& exact = instance.worldBounds();
        containment = exact.empty() ? Containment::Outside : volume.classify(CenteredBox::of(exact));
    }
    const ShadowCascades::Reach shadow = shadowReachOf(instance, coarse, writer.shadows());
    if (containment == Containment::Outside) writer.countCulled();
    if (containment == Containment::Outside && shadow.cascades == 0) return;

    ModelDrawer drawer(instance, writer, context.world, context.color);
    if (shadow.cascades != 0) drawer.castShadows(*writer.shadows(), shadow);
    if (containment == Containment::Outside) return;
    if (context.color.a < 1 || writer.scope().keepsOrder) {
        drawer.drawFading(containment == Containment::Inside);
    } else {
        drawer.draw(containment == Containment::Inside);
    }
}

void describeStillModel(ModelInstance& instance, const glm::vec4& color, FrameWriter& writer,
                        const StillDrawSink& sink) {
    if (color.a >= 1 && instance.isAtRest())
        ModelDrawer(instance, writer, worldOf(instance.node()), color).describeIfStill(sink);
}

void castShadow(const MeshDraw& draw, const CenteredBox& worldBox, ShadowCascades& shadows) {
    if (!draw.material->traits().castsShadows || !shadows.reach(draw.lightMask)) return;
    const ShadowCascades::Reach reach = shadows.reachOf(worldBox);
    if (reach.cascades == 0) return;
    MeshDraw caster = draw;
    makeCaster(caster, false);
    shadows.addCaster(caster, reach);
}

}  // namespace s3d::detail
