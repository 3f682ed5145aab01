#pragma once

#include "animation/clocks.h"
#include "animation/joint_solvers.h"
#include "animation/root_motion.h"

namespace s3d::detail {

/// The pose of one copy of a 3D model: its clocks' clips, and what the program does to its joints. It is computed
/// when it is asked for, so moving the clocks of a character that nobody looks at costs nothing more.
class ModelPose {
public:
    /// Takes its joints from another copy's pose, as worn armour does.
    struct Following {
        ModelPose* leader;
        std::vector<std::uint32_t> joints;        ///< By joint: the leader's that it follows, or `noIndex`.
        std::vector<std::uint32_t> morphTargets;  ///< The same by morph target.
        std::vector<float> stretches;             ///< By joint, as `Rig::stretches` for the leader's proportions.
        float lever = 0;         ///< No vertex or joint is further from the joint of the leader that carries it.
        bool weightsFit = true;  ///< The leader's morph ranges lie within the follower's own.
    };

    /// What a copy that only plays one clip after another does without.
    struct Controls {
        explicit Controls(const Rig& rig) : solvers(rig) {}

        PoseRecipe recipe;  ///< Its overrides last; the rest is made anew for each pose.
        JointSolvers solvers;
        std::unique_ptr<RootSplitter> root;
        RootStep rootStep;
        std::map<std::size_t, float> heldMorphWeights;  ///< By target.
        std::vector<Affine> heldJoints;                 ///< Empty, or the whole pose in model space.
        std::optional<Following> following;
    };

    /// Both must outlive it.
    ModelPose(const Rig& rig, Clocks& clocks) : rig_(&rig), clocks_(&clocks) {}
    ModelPose(const ModelPose&) = delete;
    ModelPose& operator=(const ModelPose&) = delete;
    ~ModelPose() = default;

    [[nodiscard]] const Rig& rig() const { return *rig_; }
    /// Null if there are none.
    [[nodiscard]] const Controls* controls() const { return controls_.get(); }
    /// It counts as a change of the pose.
    [[nodiscard]] Controls& editControls();

    /// From now on its joints lie where the leader's of the same names do. @throws Error if they share none.
    void follow(ModelPose& leader);
    void stopFollowing() noexcept;
    [[nodiscard]] ModelPose* leader() const {
        return controls_ && controls_->following ? controls_->following->leader : nullptr;
    }

    /// Nothing gives the target back to the clips.
    void holdMorphWeight(std::size_t target, std::optional<float> weight);

    /// Moves the clocks, and returns the step that root motion asks of the node. `startsUpdate` is false for the
    /// second piece of one update.
    std::optional<RootStep> advance(double seconds, bool startsUpdate = true);

    /// Grows whenever the pose changes. It is never 0.
    [[nodiscard]] std::uint64_t revision() const {
        return clocks_->revision() + (leader() == nullptr ? formerLeaderRevision_ : leader()->revision());
    }
    /// Never true for a follower, which must not be posed on another thread than its leader.
    [[nodiscard]] bool needsPosing() const {
        return posedRevision_ != revision() && leader() == nullptr && !isAtRest();
    }
    [[nodiscard]] bool isAtRest() const {
        return clocks_->layer(0).isIdle() && isBaseAlone() && (!controls_ || controls_->heldMorphWeights.empty());
    }

    /// Different copies may be posed on different threads.
    [[nodiscard]] const Pose& get() { return posedRevision_ == revision() ? *current_ : compute(); }

    // These need no pose, hold at any time of the playing clips, and give nothing if no bound is known.
    /// A box in model space around all meshes.
    [[nodiscard]] std::optional<AABB> coarseBounds() const;
    /// A box in model space around something that hangs on a joint, given its box in the joint's space.
    [[nodiscard]] std::optional<AABB> coarseBounds(std::uint32_t joint, const AABB& attached) const;

private:
    /// Bounds on all poses of the playing clips.
    struct Envelope {
        float radius;  // Of a sphere about the origin that holds every joint and its box.
        float growth;  // The most by which clips enlarge a joint beyond `stretches`.
    };

    [[nodiscard]] const RootSplitter* rootSplitter() const { return controls_ ? controls_->root.get() : nullptr; }
    /// True if nothing but the base layer moves joints.
    [[nodiscard]] bool isBaseAlone() const {
        return clocks_->upperLayersAreIdle() &&
               (!controls_ || (!controls_->following && controls_->recipe.overrides.empty() &&
                               controls_->solvers.empty() && controls_->heldJoints.empty()));
    }
    /// Null unless the pose is just that of one clip.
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
    /// True if a held morph weight lies outside the range that the rig's boxes allow for.
    [[nodiscard]] bool holdsExtremeWeight() const;
    /// False if held weights, additive layers or a leader may take a morph weight outside those ranges.
    [[nodiscard]] bool isWithinMorphRanges() const;

    const Rig* rig_;
    Clocks* clocks_;
    std::unique_ptr<Controls> controls_;
    std::uint64_t posedRevision_ = 0;
    std::uint64_t formerLeaderRevision_ = 0;  // Keeps the revision from falling when the leader goes.
    const Pose* current_ = nullptr;           // At `posedRevision_`: the next, or the rig's rest pose.
    Pose pose_;                               // Empty until it is needed: copies at rest share the rig's.
};

}  // namespace s3d::detail
