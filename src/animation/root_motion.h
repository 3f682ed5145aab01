#pragma once

#include "animation/pose_recipe.h"
#include "animation/rig.h"
#include "animation/root_step.h"

namespace s3d::detail {

/// Splits the movement of a clip's root into a step of the whole sprite and a pose that stays in place. Together the
/// two put every joint where the clip has it. Times are seconds into the clip.
class RootSplitter final : public RootTracker {
public:
    /// `joint` may be `noIndex`, for the default.
    RootSplitter(const Rig& rig, const RootMotion& options, std::uint32_t joint);

    [[nodiscard]] bool movesNode() const { return movesNode_; }
    [[nodiscard]] RootStep stepBetween(const Clip& clip, double from, double to) const override;
    /// Of no joint if the clip has no root.
    [[nodiscard]] RootInPlace inPlace(const Clip& clip, double time) const;
    /// From a radius that holds the clips' poses to one that holds them in place. The root may go round its home, and
    /// take its height from another time.
    [[nodiscard]] float widen(float radius) const { return 1.5f * radius + 2 * furthestHome_; }

private:
    struct Sample {
        Affine parent;  // To model space.
        Trs local;
        RootStep frame;  // From the pose in place to the clip's.
    };

    [[nodiscard]] std::uint32_t rootOf(const BoundClip& clip) const;
    [[nodiscard]] Sample sampleExactly(const Clip& clip, std::uint32_t root, double time) const;
    [[nodiscard]] Sample sample(const Clip& clip, std::uint32_t root, double time) const;

    const Rig* rig_;
    std::vector<std::uint32_t> path_;  // From the top down to the lowest joint that may be the root.
    glm::vec3 axes_;
    bool turning_;
    bool movesNode_;
    bool named_;
    float furthestHome_ = 0;
};

}  // namespace s3d::detail
