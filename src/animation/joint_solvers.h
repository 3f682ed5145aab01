#pragma once

#include <variant>

#include <sprite3d/animation/joint_control.h>

#include "animation/rig.h"

namespace s3d::detail {

/// The look-at and IK solvers of one sprite. They rotate whole subtrees in model space, after the clips have been
/// mixed.
class JointSolvers {
public:
    explicit JointSolvers(const Rig& rig) : rig_(&rig) {}

    [[nodiscard]] bool empty() const { return solvers_.empty(); }

    // Adds or updates a joint's look-at. An update, as for a moving target, allocates nothing.
    void set(std::uint32_t joint, const LookAt& look);
    /// Adds or updates two-bone IK.
    /// @throws Error unless the top joint is an ancestor of the middle one, and the middle one of `end`.
    void set(std::uint32_t end, const Reach& goal);
    void release(std::uint32_t joint);

    /// Changes the pose's joints. The caller must then compute the palette.
    void apply(Pose& pose) const;

private:
    struct Solver {
        std::uint32_t joint;
        std::variant<LookAt, Reach> goal;
        /// The subtree of each joint that the solver rotates, topmost joint first. Each list starts with its own root.
        std::vector<std::vector<std::uint32_t>> subtrees;
    };

    void set(std::uint32_t joint, const std::variant<LookAt, Reach>& goal, std::span<const std::uint32_t> turned);

    const Rig* rig_;
    std::vector<Solver> solvers_;  // Sorted by topmost joint, so that parents are solved first.
};

}  // namespace s3d::detail
