#pragma once

#include "animation/bind_pose.h"
#include "animation/humanoid.h"

namespace s3d::detail {

/// Nodes in model space. A rotation is the product of the local ones, which no scale disturbs.
struct WorldPose {
    WorldPose() = default;
    WorldPose(std::span<const NodeData> nodes, std::span<const Trs> locals);

    /// Parents come first.
    void add(const NodeData& node, const Trs& local);
    [[nodiscard]] glm::mat4 matrixAbove(const NodeData& node) const;
    [[nodiscard]] glm::quat rotationAbove(const NodeData& node) const;
    [[nodiscard]] glm::vec3 position(std::uint32_t node) const { return matrices[node][3]; }

    std::vector<glm::mat4> matrices;
    std::vector<glm::quat> rotations;
};

/// What the rest poses of two rigs with paired joints tell of each other. A skinned rig's is its `bindPoseOf`. Joints
/// are the model's.
class RestMatch {
public:
    /// `pairs` has the model's joint for each node of the source, or `noIndex`. Both models must outlive it.
    RestMatch(const ModelData& model, const ModelData& source, std::span<const std::uint32_t> pairs);

    [[nodiscard]] const WorldPose& modelRest() const { return modelRest_; }
    [[nodiscard]] const WorldPose& sourceRest() const { return sourceRest_; }
    /// The quarter turns that make the source stand and face as the model does.
    [[nodiscard]] glm::quat facing() const { return facing_; }
    [[nodiscard]] std::uint32_t sourceOf(std::uint32_t joint) const { return sources_[joint]; }
    [[nodiscard]] std::uint32_t pairedParentOf(std::uint32_t joint) const { return pairedParents_[joint]; }
    /// By its own name, or else by its counterpart's.
    [[nodiscard]] BodyPart partOf(std::uint32_t joint) const;
    /// For a paired joint that hangs on another only in the source, as a foot does that the model has as an IK target:
    /// that other joint. Else `noIndex`.
    [[nodiscard]] std::uint32_t leaderOf(std::uint32_t joint) const;

    /// True if paired joints have paired parents, and the topmost hang in spaces that are turned alike.
    [[nodiscard]] bool shareTree() const;
    [[nodiscard]] bool differInAxes() const;
    /// True if many bones are longer or shorter than the size of the whole explains.
    [[nodiscard]] bool differInProportions() const;
    /// The model's size over the source's: by the legs, or else by all bones.
    [[nodiscard]] float proportion() const;
    /// By paired joint: its rotation in its counterpart's space, once the model's limbs point as the source's do.
    [[nodiscard]] std::vector<glm::quat> rotationOffsets() const;

private:
    /// Between two paired joints, of which one is the other's parent but for unpaired ones, in the source too.
    struct Bone {
        std::uint32_t start;
        std::uint32_t end;
        glm::vec3 inModel;
        glm::vec3 inSource;
    };

    void findBones();
    void findFacing();

    const std::vector<NodeData>& nodes_;
    const std::vector<NodeData>& sourceNodes_;
    WorldPose modelRest_;
    WorldPose sourceRest_;
    std::vector<std::uint32_t> sources_;
    std::vector<std::uint32_t> pairedParents_;
    std::vector<std::uint32_t> parentsInSource_;  // By joint: the one whose counterpart is next above its own.
    std::vector<Bone> bones_;
    glm::quat facing_{1, 0, 0, 0};
};

}  // namespace s3d::detail
