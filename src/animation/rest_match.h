#pragma once

#include "animation/bind_pose.h"
#include "animation/humanoid.h"

namespace s3d::detail {

/// The transforms of nodes in model space. A rotation is the product of the local rotations, so no scale disturbs it.
struct WorldPose {
    WorldPose() = default;
    WorldPose(std::span<const NodeData> nodes, std::span<const Trs> locals);

    /// Appends a node, whose parent must have been added before.
    void add(const NodeData& node, const Trs& local);
    [[nodiscard]] glm::mat4 matrixAbove(const NodeData& node) const;
    [[nodiscard]] glm::quat rotationAbove(const NodeData& node) const;
    [[nodiscard]] glm::vec3 position(std::uint32_t node) const { return matrices[node][3]; }

    std::vector<glm::mat4> matrices;
    std::vector<glm::quat> rotations;
};

/// Compares the rest poses of two rigs whose joints are paired. The rest pose of a skinned rig is its `bindPoseOf`. All
/// joint indices refer to the model, and not to the source.
class RestMatch {
public:
    /// `pairs` has the model's joint for each node of the source, or `noIndex`. Both models must outlive this object.
    RestMatch(const ModelData& model, const ModelData& source, std::span<const std::uint32_t> pairs);

    [[nodiscard]] const WorldPose& modelRest() const { return modelRest_; }
    [[nodiscard]] const WorldPose& sourceRest() const { return sourceRest_; }
    /// The rotation, in quarter turns, that makes the source stand and face as the model does.
    [[nodiscard]] glm::quat facing() const { return facing_; }
    [[nodiscard]] std::uint32_t sourceOf(std::uint32_t joint) const { return sources_[joint]; }
    [[nodiscard]] std::uint32_t pairedParentOf(std::uint32_t joint) const { return pairedParents_[joint]; }
    /// The body part of a paired joint, by its own name or else by the name of its counterpart in the source.
    [[nodiscard]] BodyPart partOf(std::uint32_t joint) const;
    /// The paired joint that is this joint's parent in the source but not its ancestor in the model, or `noIndex`. An
    /// example is the shin of a foot that the model keeps apart as an IK target.
    [[nodiscard]] std::uint32_t leaderOf(std::uint32_t joint) const;

    /// True if both rigs have the same hierarchy: paired bones have paired parents, and the parent spaces of the
    /// topmost bones have the same orientation.
    [[nodiscard]] bool shareTree() const;
    /// True if the bones lie differently in their joints' spaces, so that the rotation keys of one rig do not fit the
    /// other.
    [[nodiscard]] bool differInAxes() const;
    /// True if more than a third of the bones are longer or shorter than `proportion` explains.
    [[nodiscard]] bool differInProportions() const;
    /// The model's size divided by the source's, measured on the legs, or on all bones if there are no legs.
    [[nodiscard]] float proportion() const;
    /// For each paired joint, its rotation in its counterpart's space, after the model's limbs have been aimed as the
    /// source's are.
    [[nodiscard]] std::vector<glm::quat> rotationOffsets() const;

private:
    /// The line from a paired joint to a paired descendant, which is also its descendant in the source.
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
    // For each joint, the joint whose counterpart is the nearest paired ancestor of its own counterpart.
    std::vector<std::uint32_t> parentsInSource_;
    std::vector<Bone> bones_;
    glm::quat facing_{1, 0, 0, 0};
};

}  // namespace s3d::detail
