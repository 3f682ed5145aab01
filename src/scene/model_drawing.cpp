#include <algorithm>

#include "scene/frame_builder.h"
#include "scene/model_instance.h"

namespace s3d::detail {
namespace {

/// Turns the visible pieces of one sprite into draws.
class ModelDrawer {
public:
    ModelDrawer(ModelInstance& instance, FrameBuilder& frame, const glm::vec4& color, bool wholeInView)
        : instance_(instance),
          frame_(frame),
          list_(frame.list()),
          pose_(instance.playback().pose()),
          world_(NodeTree::cachedWorld(instance.node())),
          color_(glm::vec3(color), std::min(color.a, 1.0f)),
          cullsPieces_(!wholeInView && instance.pieces().size() > 1) {}

    void draw() {
        forEachDraw([this](const Piece& piece, MeshDraw draw) {
            if (isSolidInPlaces(draw)) list_.solidMeshes.push_back(draw);
            if (!isSeeThroughInPlaces(draw)) return;
            draw.phase = MeshPhase::Blended;
            list_.orderedMeshes.push_back(draw);
            closeCommand(list_.orderedMeshes.size() - 1, middleOf(piece, draw));
        });
    }

    /// As one unit: depth first, and then colour, which so reaches only the nearest surface.
    void drawFading() {
        const std::size_t first = list_.orderedMeshes.size();
        for (const MeshPhase phase : {MeshPhase::DepthOnly, MeshPhase::Blended}) {
            forEachDraw([&](const Piece& /*piece*/, MeshDraw draw) {
                draw.phase = phase;
                if (phase == MeshPhase::Blended || isSolidInPlaces(draw)) list_.orderedMeshes.push_back(draw);
            });
        }
        closeCommand(first, instance_.worldBounds().center());
    }

private:
    /// Leaves and hair are mostly opaque. Giving those places depth keeps the order within one mesh right.
    static bool isSolidInPlaces(const MeshDraw& draw) {
        return draw.material->alphaMode != AlphaMode::Blend || draw.material->opacity >= 1;
    }

    static bool isSeeThroughInPlaces(const MeshDraw& draw) {
        const Material& material = *draw.material;
        if (material.alphaMode != AlphaMode::Blend) return false;
        return material.opacity < 1 || material.opacityMap || (material.texture && material.texture->hasAlpha()) ||
               draw.model->data().meshes[draw.mesh].offsetOf(Attribute::Color);
    }

    template <typename Visitor>
    void forEachDraw(Visitor visit) {
        const std::span<const Piece> pieces = instance_.pieces();
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            const Piece& piece = pieces[i];
            if (!instance_.isVisible(i) || piece.shape->box.empty()) continue;
            const MeshDraw draw = makeDraw(piece, instance_.material(i));
            // A level is one model, mostly out of view. Skinned pieces are not worth a second look at each bone.
            if (cullsPieces_ && piece.boneCount == 0 &&
                frame_.frustum().classify(piece.shape->box.transformed(draw.world)) == Containment::Outside) {
                continue;
            }
            visit(piece, draw);
        }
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
            .palette = skinned ? paletteOf(piece) : noIndex,
            .clip = frame_.clip(),
            .lightMask = instance_.lightMask,
            .phase = MeshPhase::Solid,
            .mirrored = ((piece.source->keepsWinding ? world_ : world).determinant() < 0) != frame_.viewIsMirrored()};
    }

    /// Pieces that share bones usually follow each other, and then share an upload.
    std::uint32_t paletteOf(const Piece& piece) {
        const std::span<const Affine> palette = piece.paletteIn(pose_);
        if (list_.palettes.empty() || list_.palettes.back().data() != palette.data()) list_.palettes.push_back(palette);
        return static_cast<std::uint32_t>(list_.palettes.size() - 1);
    }

    [[nodiscard]] const Affine& heaviestBoneOf(const Piece& piece) const {
        return piece.paletteIn(pose_)[piece.shape->heaviestBone];
    }

    [[nodiscard]] glm::vec3 middleOf(const Piece& piece, const MeshDraw& draw) const {
        const glm::vec3 stored = piece.shape->box.center();
        return draw.world.transformPoint(piece.boneCount > 0 ? heaviestBoneOf(piece).transformPoint(stored) : stored);
    }

    void closeCommand(std::size_t first, glm::vec3 middle) {
        if (first == list_.orderedMeshes.size()) return;
        list_.commands.push_back({.kind = Command::Kind::Meshes,
                                  .first = static_cast<std::uint32_t>(first),
                                  .count = static_cast<std::uint32_t>(list_.orderedMeshes.size() - first),
                                  .depth = frame_.depthOf(middle)});
    }

    ModelInstance& instance_;
    FrameBuilder& frame_;
    DrawList& list_;
    const Pose& pose_;
    const Affine& world_;
    glm::vec4 color_;
    bool cullsPieces_;
};

}  // namespace

void addModelToFrame(ModelInstance& instance, FrameBuilder& frame, const glm::vec4& color) {
    if (!(color.a > 0) || instance.pieces().empty()) return;
    Containment containment = instance.coarseTest(frame.frustum(), NodeTree::cachedWorld(instance.node()));
    if (containment == Containment::Partly) containment = frame.frustum().classify(instance.worldBounds());
    if (containment == Containment::Outside) {
        ++frame.list().culled;
        return;
    }
    ModelDrawer drawer(instance, frame, color, containment == Containment::Inside);
    if (color.a < 1) {
        drawer.drawFading();
    } else {
        drawer.draw();
    }
}

}  // namespace s3d::detail
