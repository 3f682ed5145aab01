#pragma once

#include <sprite3d/animation/animation_layer.h>
#include <sprite3d/animation/joint_control.h>

namespace s3d {

struct AnimationEvent {
    enum class Kind {
        Marker,
        Lap,     ///< A clip that repeats has reached an end.
        Finish,  ///< A clip that plays once has.
    };

    Kind kind;
    std::string_view name;  ///< Of the marker; else empty.
    Clip clip;
    std::size_t layer;
};

/// Which part of the root's movement is taken out of the pose, to move the sprite instead.
struct RootMotion {
    bool horizontal = true;  ///< Along X and Z.
    bool vertical = false;
    bool turning = false;  ///< About Y.
    /// Off, the node stays, and the program applies `Animator::lastRootStep`: through its physics, say.
    bool movesNode = true;
    /// By default the hips, or the highest joint above them that the clip moves.
    std::string_view joint{};
};

/// In the sprite's own space, as it lay before the step.
struct RootStep {
    glm::vec3 translation{0};
    float turn = 0;  ///< Radians about Y.
};

/// Animates one `Sprite3D`, which owns it, and is itself the base layer. Its time moves in `Scene::update`, and the
/// same time gives the same pose however it is cut into steps. None of this depends on the sprite being drawn.
///
/// What takes a joint's name throws `Error` if the model lacks it.
class Animator : public AnimationLayer {
public:
    explicit Animator(detail::Playback& playback) : AnimationLayer(playback, 0) {}
    Animator(const Animator&) = delete;
    Animator& operator=(const Animator&) = delete;
    ~Animator() = default;

    /// Adds a layer above all others.
    AnimationLayer addLayer(const LayerOptions& options = {});
    /// `index` must be below `layerCount()`.
    [[nodiscard]] AnimationLayer layer(std::size_t index);
    [[nodiscard]] std::size_t layerCount() const;

    /// Holds the clocks and fades of all layers.
    void setPaused(bool paused);
    [[nodiscard]] bool paused() const;

    /// Each event comes once, in either direction and however long the step is, up to 10,000 laps in one step. A clip
    /// that is fading out has none. The listener runs in `Scene::update`, after all clocks have moved, and may do
    /// anything to any node.
    void setListener(std::function<void(const AnimationEvent&)> listener);

    /// It comes from the base layer. Nothing turns it off.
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
};

}  // namespace s3d
