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

/// A mesh part as one node draws it. The public API calls it a mesh.
struct Submesh {
    const NodePartData* source;
    const PartShape* shape;
    /// Null unless its bones are scattered over the palette, because earlier parts have some of them.
    const BoneTable* boneTable;
    std::string_view name;
    std::uint32_t joint;
    std::uint32_t material;   ///< In `ModelData::materials`, or their count for the default material.
    std::uint32_t firstBone;  ///< Where its bones start in the palette. It is 0 with a `boneTable`.
    std::uint32_t boneCount;  ///< 0 if it is rigid.
    bool isEmpty;             ///< It has no triangles.
    bool isMorphed;
    bool hasSkinSpace;  ///< Its skin is not in model space; see `NodePartData::skinSpace`.
    bool startsHidden;  ///< Its node, or one above that, is not visible in the file.

    /// To model space: from its stored vertices if it is rigid, and from its skinned ones if not.
    [[nodiscard]] Affine transformIn(const Pose& pose) const;
    [[nodiscard]] std::uint32_t paletteIndex(std::uint32_t blendIndex) const {
        return boneTable == nullptr ? firstBone + blendIndex : static_cast<std::uint32_t>((*boneTable)[blendIndex]);
    }
    /// The skinning matrix of one of its bones.
    [[nodiscard]] const Affine& boneIn(const Pose& pose, std::uint32_t blendIndex) const {
        return pose.palette[paletteIndex(blendIndex)];
    }
    /// Before skinning and `transformIn`.
    [[nodiscard]] AABB storedBoxIn(const Pose& pose) const { return shape->morphedBox(noIndex, pose.morphWeights); }
    /// In model space. It holds every vertex, without skinning any.
    [[nodiscard]] AABB boundsIn(const Pose& pose) const;
};

/// All that the copies of a model share for posing. It may be used from several threads at once.
class Rig final : public ClipLibrary {
public:
    /// `model` must be validated and placed, and outlive the rig.
    explicit Rig(const ModelData& model);

    [[nodiscard]] const std::string& file() const override { return model_->file; }
    [[nodiscard]] double framesPerSecond() const override { return model_->framesPerSecond; }
    [[nodiscard]] std::span<const ClipData> clips() const override { return model_->clips; }
    /// Binds one of the model's own clips if that has not been done.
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
    /// The same without the pieces that start hidden.
    [[nodiscard]] const AABB& shownRestBounds() const { return shownRestBounds_; }

    /// By joint: what it moves, in its own space.
    [[nodiscard]] std::span<const AABB> jointBoxes() const { return jointBoxes_; }
    /// By joint: an error in its channels that nobody sees.
    [[nodiscard]] std::span<const JointTolerance> tolerances() const { return tolerances_; }

    /// By morph target: the weights that `jointBoxes` allow for, which are 0 to 1 and all of the model's own.
    [[nodiscard]] std::span<const WeightRange> morphRanges() const { return morphRanges_; }
    /// By morph target: the joint that carries most of it, and so stands for it in a layer's mask; or `noIndex`.
    [[nodiscard]] std::span<const std::uint32_t> morphJoints() const { return morphJoints_; }

    /// @throws Error if there is none of that name.
    [[nodiscard]] std::uint32_t joint(std::string_view name) const;
    /// The joint and all below it, parents first.
    [[nodiscard]] std::vector<std::uint32_t> subtree(std::uint32_t joint) const;
    /// The joints that carry the whole skin, from the top down to the hips.
    [[nodiscard]] std::span<const std::uint32_t> trunk() const { return trunk_; }
    [[nodiscard]] Trs restLocal(std::uint32_t joint) const {
        return layout_.restLocals[joint / groupSize].get(joint % groupSize);
    }
    /// By joint, in its own space: no joint or vertex below it gets further from it, however the joints are turned.
    [[nodiscard]] std::span<const float> turningRadii() const { return turningRadii_; }
    /// The same for the whole model, about its origin.
    [[nodiscard]] float turningRadius() const { return turningRadii_.back(); }
    /// By joint: the most by which its transform to model space enlarges a vector, however the joints are turned.
    [[nodiscard]] std::span<const float> stretches() const { return stretches_; }
    /// Nothing if the joint boxes do not tell where a skin is.
    [[nodiscard]] const std::optional<WeightSums>& weightSums() const { return weightSums_; }

    /// Of the clips that it has bound.
    [[nodiscard]] std::size_t cpuBytes() const { return boundBytes_; }
    /// Of its stored vertices. It is made when first asked for.
    [[nodiscard]] const TriangleTree& triangleTree(const Submesh& submesh) const;
    /// For a skinned piece. They are made when first asked for.
    [[nodiscard]] const SkinClusters& skinClusters(const Submesh& submesh) const;

    /// Binds a clip of `source`. `tracks` has each joint's track, or null. They must outlive the result.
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
    std::vector<std::vector<PartShape>> shapes_;  // By mesh and part.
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
