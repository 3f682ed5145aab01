#pragma once

#include <atomic>
#include <deque>
#include <map>
#include <memory>
#include <mutex>

#include <sprite3d/animation/clip.h>
#include <sprite3d/animation/skeleton.h>

#include "animation/clip_binder.h"
#include "animation/palette_builder.h"
#include "animation/part_shape.h"
#include "animation/skin_clusters.h"
#include "animation/triangle_tree.h"

namespace s3d::detail {

/// A mesh part as one node of the model draws it, with that node's material and bones. The public API calls this a
/// `Mesh`.
struct Submesh {
    const NodePartData* source;
    const PartShape* shape;
    /// Null unless the submesh's bones are scattered over the palette, because it shares some with earlier submeshes.
    const BoneTable* boneTable;
    std::string_view name;
    std::uint32_t joint;
    std::uint32_t material;   ///< An index into `ModelData::materials`, or their count for the default material.
    std::uint32_t firstBone;  ///< The palette index of the first bone; 0 if there is a `boneTable`.
    std::uint32_t boneCount;  ///< 0 for a rigid submesh.
    bool isEmpty;             ///< True if the submesh has no triangles.
    bool isMorphed;
    bool hasSkinSpace;  ///< True if the skin is not in model space; see `NodePartData::skinSpace`.
    bool startsHidden;  ///< True if the file hides the submesh's node or one of its ancestors.

    /// The transform to model space: from the stored vertices of a rigid submesh, or from the skinned vertices of a
    /// skinned one.
    [[nodiscard]] Affine transformIn(const Pose& pose) const;
    [[nodiscard]] std::uint32_t paletteIndex(std::uint32_t blendIndex) const {
        return boneTable == nullptr ? firstBone + blendIndex : static_cast<std::uint32_t>((*boneTable)[blendIndex]);
    }
    /// The skinning matrix of one of the submesh's bones.
    [[nodiscard]] const Affine& boneIn(const Pose& pose, std::uint32_t blendIndex) const {
        return pose.palette[paletteIndex(blendIndex)];
    }
    /// A box around the morphed vertices, before skinning and `transformIn`.
    [[nodiscard]] AABB storedBoxIn(const Pose& pose) const { return shape->morphedBox(noIndex, pose.morphWeights); }
    /// A box in model space that bounds every vertex, found without skinning any.
    [[nodiscard]] AABB boundsIn(const Pose& pose) const;
};

/// The constant data that all instances of a model share for posing. Thread-safe.
class Rig final : public ClipLibrary {
public:
    /// `model` must be validated and placed, and must outlive the rig.
    explicit Rig(const ModelData& model);

    [[nodiscard]] const std::string& file() const override { return model_->file; }
    [[nodiscard]] double framesPerSecond() const override { return model_->framesPerSecond; }
    [[nodiscard]] std::span<const ClipData> clips() const override { return model_->clips; }
    /// One of the model's own clips, which is bound on first use.
    [[nodiscard]] const BoundClip& clip(std::size_t index) const override;
    [[nodiscard]] std::size_t jointCount() const override { return layout_.parents.size(); }
    [[nodiscard]] std::vector<std::uint32_t> jointsFrom(std::string_view name) const override {
        return subtree(joint(name));
    }

    [[nodiscard]] const ModelData& model() const { return *model_; }
    [[nodiscard]] const Skeleton& skeleton() const { return skeleton_; }
    [[nodiscard]] const PoseLayout& layout() const { return layout_; }
    [[nodiscard]] std::span<const Submesh> submeshes() const { return submeshes_; }
    [[nodiscard]] const Pose& restPose() const { return restPose_; }
    [[nodiscard]] const AABB& restBounds() const { return restBounds_; }
    /// Like `restBounds`, without the submeshes that start hidden.
    [[nodiscard]] const AABB& shownRestBounds() const { return shownRestBounds_; }

    /// For each joint, a box in the joint's space around the vertices that it moves.
    [[nodiscard]] std::span<const AABB> jointBoxes() const { return jointBoxes_; }
    /// For each joint, the error in its channels that is too small to see.
    [[nodiscard]] std::span<const JointTolerance> tolerances() const { return tolerances_; }

    /// For each morph target, the weights that `jointBoxes` allow for: 0 to 1, and every weight in the model's own
    /// file.
    [[nodiscard]] std::span<const WeightRange> morphRanges() const { return morphRanges_; }
    /// For each morph target, the joint that carries most of its offsets, or `noIndex`. A layer's mask applies that
    /// joint's weight to the target.
    [[nodiscard]] std::span<const std::uint32_t> morphJoints() const { return morphJoints_; }

    /// The index of the named joint.
    /// @throws Error if there is no joint of that name.
    [[nodiscard]] std::uint32_t joint(std::string_view name) const;
    /// The joint and its descendants, parents first.
    [[nodiscard]] std::vector<std::uint32_t> subtree(std::uint32_t joint) const;
    /// The joints that carry the whole skin, from the top down to the hips.
    [[nodiscard]] std::span<const std::uint32_t> trunk() const { return trunk_; }
    [[nodiscard]] Trs restLocal(std::uint32_t joint) const {
        return layout_.restLocals[joint / groupSize].get(joint % groupSize);
    }
    /// For each joint, the radius in the joint's space of a sphere that bounds all joints and vertices below it,
    /// however the joints are rotated.
    [[nodiscard]] std::span<const float> turningRadii() const { return turningRadii_; }
    /// The radius of a sphere about the model's origin that bounds the whole model, however its joints are rotated.
    [[nodiscard]] float turningRadius() const { return turningRadii_.back(); }
    /// For each joint, the largest factor by which its transform to model space lengthens a vector, however the joints
    /// are rotated.
    [[nodiscard]] std::span<const float> stretches() const { return stretches_; }
    /// The range of the skins' weight sums. Empty if a skin is not in model space, so that `jointBoxes` do not bound
    /// it.
    [[nodiscard]] const std::optional<WeightSums>& weightSums() const { return weightSums_; }

    /// The memory held by those of the model's own clips that are bound.
    [[nodiscard]] std::size_t cpuBytes() const { return boundBytes_; }
    /// The hierarchy for ray casts over a submesh's stored vertices, built on first use.
    [[nodiscard]] const TriangleTree& triangleTree(const Submesh& submesh) const;
    /// The clusters for ray casts over a skinned submesh, built on first use.
    [[nodiscard]] const SkinClusters& skinClusters(const Submesh& submesh) const;

    /// Binds clip `index` of `source` to this rig. `tracks` has each joint's track, or null; the tracks must outlive
    /// the result.
    [[nodiscard]] BoundClip bind(const Rig& source, std::size_t index, std::vector<const TrackData*> tracks) const;

private:
    struct ClipSlot {
        std::once_flag once;
        BoundClip bound;
    };

    void layOutJoints();
    void matchScaleSigns();
    void measureParts();
    void collectSubmeshes();
    void findMorphRanges();
    void findMorphJoints();
    void collectJointBoxes();
    void findTrunk();
    void deriveTolerances();
    void bindClipsAhead() const;

    const ModelData* model_;
    Skeleton skeleton_;
    PoseLayout layout_;
    std::vector<std::vector<PartShape>> shapes_;  // Indexed by mesh, and then by part.
    std::vector<Submesh> submeshes_;
    std::deque<BoneTable> boneTables_;
    Pose restPose_;
    AABB restBounds_;
    AABB shownRestBounds_;
    std::vector<WeightRange> morphRanges_;
    std::vector<std::uint32_t> morphJoints_;
    std::vector<AABB> jointBoxes_;
    std::optional<WeightSums> weightSums_;
    std::vector<float> turningRadii_;
    std::vector<float> stretches_;
    std::vector<std::uint32_t> trunk_;
    std::vector<JointTolerance> tolerances_;
    mutable std::vector<ClipSlot> clips_;
    mutable std::atomic<std::size_t> boundBytes_ = 0;
    mutable std::mutex treesMutex_;
    mutable std::map<const PartShape*, TriangleTree> trees_;
    mutable std::map<const PartShape*, SkinClusters> clusters_;
};

}  // namespace s3d::detail
