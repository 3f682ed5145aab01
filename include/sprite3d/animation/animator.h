#pragma once

#include <sprite3d/animation/clip_player.h>
#include <sprite3d/animation/joint_control.h>

namespace s3d {

namespace detail {
class ModelInstance;
class ModelPose;
}  // namespace detail

/// Selects the parts of the root joint's movement that are taken out of the pose and move the sprite instead.
struct RootMotion {
    bool horizontal = true;  ///< Extracts movement along X and Z.
    bool vertical = false;   ///< Extracts movement along Y.
    bool turning = false;    ///< Extracts rotation about Y.
    /// Applies the extracted motion to the sprite. If false, the program applies `Animator::lastRootStep` itself, for
    /// example through its physics.
    bool movesNode = true;
    /// The name of the root joint. The default is the hips, or the highest joint above them that the clip moves. The
    /// text need only live until `Animator::setRootMotion` returns.
    std::string_view joint{};
};

/// The root motion of one update, in the sprite's own space as it was before that update.
struct RootStep {
    glm::vec3 translation{0};  ///< The distance moved, in the model's units.
    float turn = 0;            ///< The rotation about Y, in radians.
};

/// Animates one `Sprite3D`: a `ClipPlayer` with root motion and control over single joints.
///
/// Each joint control replaces the joint's earlier control of the same kind, and lasts until `release`. Overrides apply
/// first; look-at and IK then apply from the root outwards. Functions that take a joint's name throw `Error` if the
/// model lacks that joint.
class Animator : public ClipPlayer {
public:
    /// Turns on root motion, which is taken from the base layer. `std::nullopt`, the default, turns it off.
    void setRootMotion(const std::optional<RootMotion>& options);
    /// The root motion that the last `Scene::update` took out of the pose.
    [[nodiscard]] RootStep lastRootStep() const;

    /// Replaces or offsets a joint's translation, rotation or scale, on top of the clips.
    void overrideJoint(std::string_view joint, const JointOverride& change);
    /// Turns a joint, such as the head, towards a point.
    void lookAt(std::string_view joint, const LookAt& look);
    /// Bends a limb towards a point by two-bone inverse kinematics (IK). `end` names the hand or the foot, which must
    /// have two joints above it.
    void reach(std::string_view end, const Reach& goal);
    /// Removes a joint's override, look-at and IK goal.
    void release(std::string_view joint);

private:
    friend class detail::ModelInstance;

    Animator(detail::Clocks& clocks, detail::ModelPose& pose) : ClipPlayer(clocks), pose_(&pose) {}

    detail::ModelPose* pose_;
};

}  // namespace s3d
