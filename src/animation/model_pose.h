#pragma once

#include "animation/clocks.h"
#include "animation/joint_solvers.h"
#include "animation/root_motion.h"

namespace s3d::detail {

/// The pose of one instance of a 3D model, made from the clips of its `Clocks` and the program's joint controls. The
/// pose is computed on demand, so an unseen character costs only the advance of its clocks.
class ModelPose {
public:
    /// The state of a follower: an instance that copies its joints from a leader's pose, as worn armour does.
    struct Following {
        ModelPose* leader;
        std::vector<std::uint32_t> joints;  ///< For each joint, the leader's joint that it copies, or `noIndex`.
        /// For each morph target, the leader's target that it copies, or `noIndex`.
        std::vector<std::uint32_t> morphTargets;
        std::vector<float> stretches;  ///< Replaces `Rig::stretches`, and allows for the leader's proportions.
        float lever = 0;  ///< The greatest distance of any vertex or joint from the leader's joint that carries it.
        bool weightsFit = true;  ///< True if the leader's morph ranges lie within the follower's own.
    };

    /// State that is allocated on first use, since an instance that plays one clip at a time needs none of it.
    struct Controls {
        explicit Controls(const Rig& rig) : solvers(rig) {}

        PoseRecipe recipe;  ///< Its overrides persist; its clips and layers are rebuilt for each pose.
        JointSolvers solvers;
        std::unique_ptr<RootSplitter> root;
        RootStep rootStep;
        std::map<std::size_t, float> heldMorphWeights;  ///< Weights that the program has set, by morph target.
        /// The whole pose in model space, if the program has set one; otherwise empty.
        std::vector<Affine> heldJoints;
        std::optional<Following> following;
    };

    /// `rig` and `clocks` must outlive this object.
    ModelPose(const Rig& rig, Clocks& clocks) : rig_(&rig), clocks_(&clocks) {}
    ModelPose(const ModelPose&) = delete;
    ModelPose& operator=(const ModelPose&) = delete;
    ~ModelPose() = default;

    [[nodiscard]] const Rig& rig() const { return *rig_; }
    /// Null until the controls are first needed.
    [[nodiscard]] const Controls* controls() const { return controls_.get(); }
    /// Creates the controls if necessary, and marks the pose as changed.
    [[nodiscard]] Controls& editControls();

    /// From now on, joints copy the leader's joints of the same names.
    /// @throws Error if the two models share no joint.
    void follow(ModelPose& leader);
    void stopFollowing() noexcept;
    [[nodiscard]] ModelPose* leader() const {
        return controls_ && controls_->following ? controls_->following->leader : nullptr;
    }

    /// Overrides a morph target's weight. An empty `weight` gives the target back to the clips.
    void holdMorphWeight(std::size_t target, std::optional<float> weight);

    /// Advances the clocks, and returns the root motion that the node should apply, if any. `startsUpdate` is false if
    /// an earlier call has covered a part of the same scene update.
    std::optional<RootStep> advance(double seconds, bool startsUpdate = true);

    /// A counter that grows whenever the pose changes. It is never 0.
    [[nodiscard]] std::uint64_t revision() const {
        return clocks_->revision() + (leader() == nullptr ? formerLeaderRevision_ : leader()->revision());
    }
    /// True if the pose is out of date and may be computed on a worker. Always false for a follower, which must be
    /// posed on the same thread as its leader.
    [[nodiscard]] bool needsPosing() const {
        return posedRevision_ != revision() && leader() == nullptr && !isAtRest();
    }
    [[nodiscard]] bool isAtRest() const {
        return clocks_->layer(0).isIdle() && isBaseAlone() && (!controls_ || controls_->heldMorphWeights.empty());
    }

    /// The current pose, computed now if it is out of date. Different instances may be posed on different threads.
    [[nodiscard]] const Pose& get() { return posedRevision_ == revision() ? *current_ : compute(); }

    /// A box in model space that bounds all meshes at any time of the playing clips, without computing a pose. Empty if
    /// no bound is known.
    [[nodiscard]] std::optional<AABB> coarseBounds() const;
    /// Like `coarseBounds()`, for an object that is attached to a joint. `attached` is the object's box in the joint's
    /// space.
    [[nodiscard]] std::optional<AABB> coarseBounds(std::uint32_t joint, const AABB& attached) const;

private:
    /// Bounds on all poses of the playing clips.
    struct Envelope {
        float radius;  // The radius of a sphere about the origin that bounds every joint and its box.
        float growth;  // The largest factor by which clips scale a joint beyond `stretches`.
    };

    [[nodiscard]] const RootSplitter* rootSplitter() const { return controls_ ? controls_->root.get() : nullptr; }
    /// True if nothing but the base layer moves joints.
    [[nodiscard]] bool isBaseAlone() const {
        return clocks_->upperLayersAreIdle() &&
               (!controls_ || (!controls_->following && controls_->recipe.overrides.empty() &&
                               controls_->solvers.empty() && controls_->heldJoints.empty()));
    }
    /// The base layer's motion, if the pose is that of exactly one clip; otherwise null.
    [[nodiscard]] const Motion* plainMotion() const {
        const LayerState& base = clocks_->layer(0);
        return base.isPlain() && isBaseAlone() && rootSplitter() == nullptr ? base.current() : nullptr;
    }
    [[nodiscard]] Controls& makeControls();
    [[nodiscard]] const Pose& compute();
    void mix();
    void mixMorphWeights();

    [[nodiscard]] std::span<const float> stretches() const;
    [[nodiscard]] BoundsPadding paddingOfClipsAndOverrides() const;
    [[nodiscard]] std::optional<Envelope> envelope() const;
    /// True if the program has set a morph weight outside `Rig::morphRanges`, which the rig's boxes allow for.
    [[nodiscard]] bool holdsExtremeWeight() const;
    /// False if held weights, additive layers or a leader may take a morph weight outside `Rig::morphRanges`.
    [[nodiscard]] bool isWithinMorphRanges() const;

    const Rig* rig_;
    Clocks* clocks_;
    std::unique_ptr<Controls> controls_;
    std::uint64_t posedRevision_ = 0;
    std::uint64_t formerLeaderRevision_ = 0;  // Keeps `revision` from falling when following stops.
    const Pose* current_ = nullptr;           // The pose at `posedRevision_`: either `pose_` or the rig's rest pose.
    Pose pose_;  // Allocated on first use, since instances at rest share the rig's rest pose.
};

}  // namespace s3d::detail
