#pragma once

#include <sprite3d/animation/clip_player.h>
#include <sprite3d/animation/joint_control.h>

namespace s3d {

namespace detail {
class ModelInstance;
class ModelPose;
}  // namespace detail

/// Which part of the root's movement is taken out of the pose, to move the sprite instead.
struct RootMotion {
    bool horizontal = true;  ///< Along X and Z.
    bool vertical = false;
    bool turning = false;  ///< About Y.
    /// Off, the node stays, and the program applies `Animator::lastRootStep`: through its physics, say.
    bool movesNode = true;
    /// By default the hips, or the highest joint above them that the clip moves. Read only by `setRootMotion`.
    std::string_view joint{};
};

/// In the sprite's own space, as it lay before the step.
struct RootStep {
    glm::vec3 translation{0};
    float turn = 0;  ///< Radians about Y.
};

/// Animates one `Sprite3D`. What takes a joint's name throws `Error` if the model lacks it.
class Animator : public ClipPlayer {
public:
    /// It comes from the base layer. `std::nullopt` turns it off.
    void setRootMotion(const std::optional<RootMotion>& options);
    /// What the last update took out of the pose.
    [[nodiscard]] RootStep lastRootStep() const;

    // Each replaces the joint's earlier control of the same kind, and lasts until `release`. Overrides come first, and
    // then the other two, from the root outwards.
    void overrideJoint(std::string_view joint, const JointOverride& change);
    void lookAt(std::string_view joint, const LookAt& look);
    /// `end` is the hand or the foot. It must have two joints above it.
    void reach(std::string_view end, const Reach& goal);
    void release(std::string_view joint);

private:
    friend class detail::ModelInstance;

    Animator(detail::Clocks& clocks, detail::ModelPose& pose) : ClipPlayer(clocks), pose_(&pose) {}

    detail::ModelPose* pose_;
};

}  // namespace s3d
