#pragma once

#include "animation/pose_recipe.h"
#include "animation/rig.h"
#include "animation/root_step.h"

namespace s3d::detail {

/// Splits the movement of a clip's root joint into a step of the whole sprite and a pose that stays in place. Together
/// the two put every joint where the clip has it. Times are seconds since the start of the clip.
class RootSplitter final : public RootTracker {
public:
    /// `joint` is the root joint, or `noIndex` to let each clip's root be found on the rig's trunk.
    RootSplitter(const Rig& rig, const RootMotion& options, std::uint32_t joint);

    [[nodiscard]] bool movesNode() const { return movesNode_; }
    [[nodiscard]] RootStep stepBetween(const Clip& clip, double from, double to) const override;
    /// The root's local transform without the extracted motion. The result's joint is `noIndex` if the clip has no
    /// root.
    [[nodiscard]] RootInPlace inPlace(const Clip& clip, double time) const;
    /// Takes a radius that bounds the clips' poses, and returns one that bounds those poses when they are played in
    /// place. The root may then rotate about its rest position, and keep the height of the clip's start.
    [[nodiscard]] float widen(float radius) const { return 1.5f * radius + 2 * furthestHome_; }

private:
    struct Sample {
        Affine parent;  // The transform from the root's parent to model space.
        Trs local;
        RootStep frame;  // The step that takes the in-place pose to the clip's own pose.
    };

    [[nodiscard]] std::uint32_t rootOf(const BoundClip& clip) const;
    [[nodiscard]] Sample sampleExactly(const Clip& clip, std::uint32_t root, double time) const;
    [[nodiscard]] Sample sample(const Clip& clip, std::uint32_t root, double time) const;

    const Rig* rig_;
    std::vector<std::uint32_t> path_;  // The joints that may be the root, from the top of the tree down.
    glm::vec3 axes_;
    bool turning_;
    bool movesNode_;
    bool named_;
    float furthestHome_ = 0;
};

}  // namespace s3d::detail
