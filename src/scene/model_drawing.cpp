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
    draw.state.phase =
        draw.state.alphaMode == AlphaMode::Blend || isFading ? MeshPhase::DitheredShadow : MeshPhase::Shadow;
    draw.clip = 0;
    draw.state.mirrored = false;
}

/// Turns the visible submeshes of one sprite into draws.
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
        forEachSubmeshInView(wholeInView, [this](const Submesh& submesh, const DrawMaterial& material) {
            // A transmissive material is never solid, because it refracts the picture of the solid meshes.
            if (material.traits().writesDepthWhereOpaque && !material.transmits()) {
                MeshDraw& solid = writer_.addSolidMesh();
                writeDraw(submesh, material, solid);
                const bool alsoBlends = solid.state.alphaMode == AlphaMode::Blend && alphaMayVary(solid);
                if (material.traits().hasOutline) {
                    const MeshDraw outline = outlineOf(solid);
                    writer_.addSolidMesh() = outline;
                }
                if (!alsoBlends) return;
            }
            MeshDraw draw = makeDraw(submesh, material);
            draw.state.phase = MeshPhase::Blended;
            writer_.addOrderedMesh(draw);
            writer_.sortMeshesAt(middleOf(submesh, draw));
        });
    }

    /// Draws the model as one sorted unit: first its depth, and then its colour, which therefore reaches only the
    /// nearest surface.
    void drawFading(bool wholeInView) {
        for (const MeshPhase phase : {MeshPhase::DepthOnly, MeshPhase::Blended}) {
            forEachSubmeshInView(wholeInView, [&](const Submesh& submesh, const DrawMaterial& material) {
                MeshDraw draw = makeDraw(submesh, material);
                draw.state.phase = phase;
                if (phase == MeshPhase::Blended || material.traits().writesDepthWhereOpaque)
                    writer_.addOrderedMesh(draw);
                if (material.traits().hasOutline) writer_.addOrderedMesh(outlineOf(draw));
            });
        }
        writer_.sortMeshesAt(instance_.worldBounds().center());
    }

    void castShadows(ShadowCascades& shadows, ShadowCascades::Overlap whole) {
        forEachSubmesh([&](const Submesh& submesh, const DrawMaterial& material) {
            if (!material.traits().castsShadows) return;
            MeshDraw draw = makeDraw(submesh, material);
            makeCaster(draw, color_[3] < 1);
            if (!isWorthCulling(submesh)) return shadows.addCaster(draw, whole);
            const CenteredBox box = CenteredBox::of(submesh.storedBoxIn(pose_), draw.world);
            shadows.addCaster(draw, shadows.overlapOf(box));
        });
    }

    void describeIfStill(const StillDrawSink& sink) {
        bool isPlain = true;
        forEachSubmesh([&isPlain](const Submesh& submesh, const DrawMaterial& material) {
            const DrawTraits& traits = material.traits();
            isPlain = isPlain && submesh.boneCount == 0 && !submesh.isMorphed && traits.alphaMode != AlphaMode::Blend &&
                      traits.writesDepthWhereOpaque && !traits.hasOutline && !material.transmits();
        });
        if (!isPlain) return;
        forEachSubmesh([&](const Submesh& submesh, const DrawMaterial& material) {
            const MeshDraw draw = makeDraw(submesh, material);
            sink(draw, CenteredBox::of(submesh.shape->box, draw.world));
        });
    }

private:
    /// Submeshes are culled one by one because a level may be one model that is mostly out of view. For a skinned
    /// submesh the test would have to visit each bone, which costs more than it saves.
    [[nodiscard]] bool isWorthCulling(const Submesh& submesh) const {
        return submesh.boneCount == 0 && instance_.submeshes().size() > 1;
    }

    template <typename Visitor>
    void forEachSubmesh(Visitor visit) {
        const std::span<const Submesh> submeshes = instance_.submeshes();
        for (std::size_t i = 0; i < submeshes.size(); ++i) {
            if (instance_.isVisible(i) && !submeshes[i].isEmpty) visit(submeshes[i], instance_.material(i));
        }
    }

    template <typename Visitor>
    void forEachSubmeshInView(bool wholeInView, Visitor visit) {
        forEachSubmesh([&](const Submesh& submesh, const DrawMaterial& material) {
            if (wholeInView || !isWorthCulling(submesh) || isInView(submesh)) visit(submesh, material);
        });
    }

    [[nodiscard]] bool isInView(const Submesh& submesh) const {
        Affine world;
        writeWorld(submesh, world);
        return writer_.view().volume.classify(submesh.storedBoxIn(pose_), world) != Containment::Outside;
    }

    SPRITE3D_ALWAYS_INLINE void writeWorld(const Submesh& submesh, Affine& out) const {
        const auto place = [&](const Affine& inner) {
            multiply(world_, load(inner.rows[0]), load(inner.rows[1]), load(inner.rows[2]), out);
        };
        if (submesh.boneCount == 0) return place(pose_.joints[submesh.joint].affine);
        if (submesh.hasSkinSpace) return place(submesh.transformIn(pose_));
        out = world_;
    }

    /// Fills `draw` in place, since copying a temporary would stall on these small stores.
    SPRITE3D_ALWAYS_INLINE void writeDraw(const Submesh& submesh, const DrawMaterial& material, MeshDraw& draw) {
        const DrawTraits& traits = material.traits();
        writeWorld(submesh, draw.world);
        store(color_ * load(traits.tint), &draw.tint);
        draw.model = instance_.model().get();
        draw.submesh = &submesh;
        draw.material = &material;
        if (submesh.boneCount > 0 && palette_ == noIndex)
            palette_ = writer_.addPalette(std::span(pose_.palette).first(pose_.palette.size() - 1));
        draw.palette = submesh.boneCount > 0 ? palette_ : noIndex;
        draw.morphWeights = submesh.isMorphed ? writer_.addMorphWeights(pose_.morphWeights) : noIndex;
        draw.clip = writer_.scope().clip;
        draw.lightMask = instance_.lightMask;
        const bool hasOwnWinding = (submesh.boneCount == 0 || submesh.hasSkinSpace) && !submesh.source->keepsWinding;
        draw.state = {.alphaMode = traits.alphaMode,
                      .blendFunc = traits.blendFunc,
                      .mirrored = hasOwnWinding ? mirrorsSpace(draw.world) != writer_.view().mirrored : isMirrored_,
                      .isSkinned = submesh.boneCount > 0,
                      .isMorphed = submesh.isMorphed};
        draw.flash = flash_;
    }

    [[nodiscard]] MeshDraw makeDraw(const Submesh& submesh, const DrawMaterial& material) {
        MeshDraw draw{};
        writeDraw(submesh, material, draw);
        return draw;
    }

    [[nodiscard]] const Affine& heaviestBoneOf(const Submesh& submesh) const {
        return submesh.boneIn(pose_, submesh.shape->heaviestBone);
    }

    [[nodiscard]] glm::vec3 middleOf(const Submesh& submesh, const MeshDraw& draw) const {
        const glm::vec3 stored = submesh.storedBoxIn(pose_).center();
        return draw.world.transformPoint(submesh.boneCount > 0 ? heaviestBoneOf(submesh).transformPoint(stored)
                                                               : stored);
    }

    ModelInstance& instance_;
    FrameWriter& writer_;
    const Pose& pose_;
    const Affine& world_;
    Float4 color_;
    Pixel flash_;
    bool isMirrored_;  // True if the node's transform and the view together reverse the winding.
    std::uint32_t palette_ = noIndex;
};

/// The shadow maps that a model may cast into. The model is posed only if its coarse bounds do not decide.
ShadowCascades::Overlap shadowOverlapOf(ModelInstance& instance, const std::optional<CenteredBox>& coarse,
                                        const ShadowCascades* shadows) {
    if (shadows == nullptr || !shadows->affects(instance.lightMask)) return {};
    if (coarse) {
        const ShadowCascades::Overlap overlap = shadows->overlapOf(*coarse);
        // If the centre of the coarse box lies in all the maps that the box touches, a tighter box would hardly drop
        // any of them.
        if (overlap.maps == 0 || overlap.maps == shadows->overlapOf({coarse->center, Float4{}}).maps) return overlap;
    }
    const AABB& exact = instance.worldBounds();
    return exact.empty() ? ShadowCascades::Overlap() : shadows->overlapOf(CenteredBox::of(exact));
}

}  // namespace

void addModelToFrame(ModelInstance& instance, const DrawContext& context) {
    if (!(context.color.a > 0) || instance.submeshes().empty()) return;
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
    const ShadowCascades::Overlap shadow = shadowOverlapOf(instance, coarse, writer.shadows());
    if (containment == Containment::Outside) writer.countCulled();
    if (containment == Containment::Outside && shadow.maps == 0) return;

    ModelDrawer drawer(instance, writer, context.world, context.color);
    if (shadow.maps != 0) drawer.castShadows(*writer.shadows(), shadow);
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
    if (!draw.material->traits().castsShadows || !shadows.affects(draw.lightMask)) return;
    const ShadowCascades::Overlap overlap = shadows.overlapOf(worldBox);
    if (overlap.maps == 0) return;
    MeshDraw caster = draw;
    makeCaster(caster, false);
    shadows.addCaster(caster, overlap);
}

}  // namespace s3d::detail
