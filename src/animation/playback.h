#pragma once

#include "animation/joint_solvers.h"
#include "animation/layer_state.h"

namespace s3d::detail {

/// The clocks and the pose of one copy of a model. The pose is computed when it is asked for, so moving the clocks of
/// a character that nobody looks at costs nothing more.
class Playback {
public:
    using Listener = std::function<void(const AnimationEvent&)>;

    /// What a copy that only plays one clip after another does without.
    struct Extras {
        explicit Extras(const Rig& rig) : solvers(rig) {}

        std::vector<LayerState> upperLayers;
        PoseRecipe recipe;  ///< Its overrides last; the rest is made anew for each pose.
        JointSolvers solvers;
        std::unique_ptr<RootSplitter> root;
        RootStep rootStep;
        std::shared_ptr<const Listener> listener;       ///< Shared, so that it can replace itself.
        std::map<std::size_t, float> heldMorphWeights;  ///< By target.
        Playback* leader = nullptr;
        std::vector<std::uint32_t> leaderJoints;        ///< By joint: the one that it follows, or `noIndex`.
        std::vector<std::uint32_t> leaderMorphTargets;  ///< The same by morph target.
    };

    /// `rig` keeps its model alive.
    explicit Playback(std::shared_ptr<const Rig> rig) : rig_(std::move(rig)) {}

    [[nodiscard]] const Rig& rig() const { return *rig_; }
    [[nodiscard]] Clip resolve(const ClipRef& clip) const { return ClipAccess::resolve(clip, rig_); }

    [[nodiscard]] std::size_t layerCount() const { return extras_ ? 1 + extras_->upperLayers.size() : 1; }
    [[nodiscard]] const LayerState& layer(std::size_t index) const {
        return index == 0 ? base_ : extras_->upperLayers[index - 1];
    }
    [[nodiscard]] const Extras* extras() const { return extras_.get(); }
    // Both count as a change of the pose.
    [[nodiscard]] LayerState& editLayer(std::size_t index);
    [[nodiscard]] Extras& editExtras();

    /// From now on its joints lie where the leader's of the same names do. @throws Error if they share none.
    void follow(Playback& leader);
    void stopFollowing() noexcept;

    /// Nothing gives the target back to the clips.
    void holdMorphWeight(std::size_t target, std::optional<float> weight);

    /// Moves the clocks. `startsUpdate` is false for the second piece of one update.
    /// Returns the step that the node is to take.
    std::optional<RootStep> advance(double seconds, bool startsUpdate = true);
    [[nodiscard]] bool hasEvents() const { return !events_.empty(); }
    /// Calls user code, which may change anything but must not destroy this.
    void deliverEvents();

    /// Changes whenever the pose does.
    [[nodiscard]] std::uint64_t revision() const {
        return leader() == nullptr ? revision_ : revision_ + leader()->revision();
    }
    /// Never true for a follower, which must not be posed beside its leader.
    [[nodiscard]] bool needsPosing() const { return posedRevision_ != revision_ && leader() == nullptr && !isAtRest(); }

    /// Different playbacks may be posed on different threads.
    [[nodiscard]] const Pose& pose();

    /// A box in model space that holds the pose, found without posing; nothing if none is known.
    [[nodiscard]] std::optional<AABB> coarseBounds() const;

    bool paused = false;

private:
    [[nodiscard]] const RootSplitter* rootSplitter() const { return extras_ ? extras_->root.get() : nullptr; }
    [[nodiscard]] Playback* leader() const { return extras_ ? extras_->leader : nullptr; }
    /// True if only the base layer has a say.
    [[nodiscard]] bool isBaseAlone() const;
    [[nodiscard]] bool isAtRest() const {
        return base_.isIdle() && isBaseAlone() && (!extras_ || extras_->heldMorphWeights.empty());
    }
    /// Null unless the pose is just that of one clip.
    [[nodiscard]] const Motion* plainMotion() const {
        return base_.isPlain() && (!extras_ || (isBaseAlone() && !extras_->root)) ? base_.current() : nullptr;
    }
    [[nodiscard]] Extras& makeExtras();
    void mix();
    void mixMorphWeights();
    /// True if one lies outside what the rig's boxes allow for.
    [[nodiscard]] bool holdsExtremeWeight() const;

    std::shared_ptr<const Rig> rig_;
    std::unique_ptr<Extras> extras_;
    std::uint64_t revision_ = 1;
    std::uint64_t posedRevision_ = 0;
    std::vector<PendingEvent> events_;
    Pose pose_;  // Empty until it is needed: copies at rest share the rig's.
    LayerState base_;
    std::size_t delivered_ = 0;
};

}  // namespace s3d::detail
