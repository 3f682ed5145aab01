#pragma once

#include <memory>
#include <mutex>

#include <sprite3d/animation/skeleton.h>

#include "animation/clip_binder.h"
#include "animation/part_shape.h"

namespace s3d::detail {

/// A mesh part as one node draws it. The public API calls it a mesh.
struct Piece {
    const NodePartData* source;
    const PartShape* shape;
    std::string_view name;
    std::uint32_t joint;
    std::uint32_t firstBone;  ///< In the palette. Pieces with equal bone lists share their entries.
    std::uint32_t boneCount;  ///< 0 if it is rigid.

    /// To model space: from its stored vertices if it is rigid, and from its skinned ones if not.
    [[nodiscard]] Affine transformIn(const Pose& pose) const;
    [[nodiscard]] std::span<const Affine> paletteIn(const Pose& pose) const {
        return std::span(pose.palette).subspan(firstBone, boneCount);
    }
    /// In model space. It holds every vertex, without skinning any.
    [[nodiscard]] AABB boundsIn(const Pose& pose) const;
};

/// All that the copies of a model share for posing. It may be used from several threads at once.
class Rig {
public:
    /// `model` must be validated and placed, and outlive the rig.
    explicit Rig(const ModelData& model);

    [[nodiscard]] const ModelData& model() const { return *model_; }
    [[nodiscard]] const Skeleton& skeleton() const { return skeleton_; }
    [[nodiscard]] const PoseLayout& layout() const { return layout_; }
    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }
    [[nodiscard]] const Pose& restPose() const { return restPose_; }
    [[nodiscard]] const AABB& restBounds() const { return restBounds_; }

    /// By joint: what it moves, in its own space.
    [[nodiscard]] std::span<const AABB> jointBoxes() const { return jointBoxes_; }
    /// By joint: an error in its channels that nobody sees.
    [[nodiscard]] std::span<const JointTolerance> tolerances() const { return tolerances_; }

    /// Binds the clip if that has not been done.
    [[nodiscard]] const BoundClip& clip(std::size_t index) const;

private:
    struct ClipSlot {
        std::once_flag once;
        BoundClip bound;
    };

    void layOutJoints();
    void measureParts();
    void collectPieces();
    void collectJointBoxes();
    void deriveTolerances();
    void bindClipsAhead() const;
    [[nodiscard]] BoundClip bind(const ClipData& clip) const;

    const ModelData* model_;
    Skeleton skeleton_;
    PoseLayout layout_;
    std::vector<std::vector<PartShape>> shapes_;  // By mesh and part.
    std::vector<Piece> pieces_;
    Pose restPose_;
    AABB restBounds_;
    std::vector<AABB> jointBoxes_;
    std::vector<JointTolerance> tolerances_;
    mutable std::vector<ClipSlot> clips_;
};

}  // namespace s3d::detail
