#pragma once

#include <variant>

#include <sprite3d/animation/joint_control.h>

#include "animation/rig.h"

namespace s3d::detail {

/// Look-at and IK. They turn whole subtrees in model space, once the clips have been mixed.
class JointSolvers {
public:
    explicit JointSolvers(const Rig& rig) : rig_(&rig) {}

    [[nodiscard]] bool empty() const { return solvers_.empty(); }

    // Setting one again, for a target that moves, allocates nothing.
    void set(std::uint32_t joint, const LookAt& look);
    /// @throws Error if the joints that it names or implies are not above each other.
    void set(std::uint32_t end, const Reach& goal);
    void release(std::uint32_t joint);

    /// Changes the joints, and not the palette.
    void apply(Pose& pose) const;

private:
    struct Solver {
        std::uint32_t joint;
        std::variant<LookAt, Reach> goal;
        /// Of each joint that it turns, from the top. Each list starts with that joint.
        std::vector<std::vector<std::uint32_t>> subtrees;
    };

    void set(std::uint32_t joint, const std::variant<LookAt, Reach>& goal, std::span<const std::uint32_t> turned);

    const Rig* rig_;
    std::vector<Solver> solvers_;  // Parents first.
};

}  // namespace s3d::detail
