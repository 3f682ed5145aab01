#pragma once

#include <sprite3d/animation/animation_layer.h>
#include <sprite3d/scene/easing.h>
#include <sprite3d/scene/node.h>

namespace s3d {

namespace detail {
class ActionStep;
}

/// A change that a node makes over time; see `Node::runAction`. The functions in `s3d::actions` make actions.
///
/// An action is only a description, so one action can run on many nodes at the same time. The same total time gives the
/// same result, however it is divided into steps.
class Action {
private:
    friend class detail::ActionStep;

    explicit Action(std::shared_ptr<const detail::ActionStep> step) : step_(std::move(step)) {}

    std::shared_ptr<const detail::ActionStep> step_;
};

/// Functions that make an `Action`.
///
/// Durations are in seconds, and positions are in the space of the node's parent. An action whose name ends in `To`
/// starts from the value that the node has when the action begins. An action whose name ends in `By` adds to whatever
/// else changes the node meanwhile. Callbacks may change or remove any node, and start or stop any action.
///
/// The functions throw `std::invalid_argument` for a negative duration, a number that is not finite, or an empty
/// callback.
namespace actions {

/// Moves the node to a position, in a straight line.
[[nodiscard]] Action moveTo(double seconds, glm::vec3 position, Easing easing = {});
/// Moves the node by an offset, in a straight line.
[[nodiscard]] Action moveBy(double seconds, glm::vec3 offset, Easing easing = {});

/// Moves the node to a position in `jumps` parabolic hops, each of which rises `height` along the parent's Y.
[[nodiscard]] Action jumpTo(double seconds, glm::vec3 position, float height, std::size_t jumps = 1,
                            Easing easing = {});
/// Moves the node by an offset in `jumps` parabolic hops, each of which rises `height` along the parent's Y.
[[nodiscard]] Action jumpBy(double seconds, glm::vec3 offset, float height, std::size_t jumps = 1, Easing easing = {});

/// A cubic Bézier curve that starts at the node's position.
struct BezierPath {
    glm::vec3 firstControl{0};   ///< The control point towards which the node leaves.
    glm::vec3 secondControl{0};  ///< The control point from which the node arrives.
    glm::vec3 end{0};            ///< The point at which the curve ends.
};

/// Moves the node along a Bézier curve whose points are positions.
[[nodiscard]] Action bezierTo(double seconds, const BezierPath& path, Easing easing = {});
/// Moves the node along a Bézier curve whose points are offsets from the curve's start.
[[nodiscard]] Action bezierBy(double seconds, const BezierPath& path, Easing easing = {});

/// Turns the node the shorter way to an angle about Z, in radians. Like `Node::setRotation`, the action replaces any
/// other rotation.
[[nodiscard]] Action rotateTo(double seconds, float angle, Easing easing = {});
/// Turns the node the shorter way to an orientation.
[[nodiscard]] Action rotateTo(double seconds, glm::quat orientation, Easing easing = {});
/// Turns the node about Z by an angle in radians, which may be several turns.
[[nodiscard]] Action rotateBy(double seconds, float angle, Easing easing = {});
/// Turns the node about an axis of its parent's space by an angle in radians, which may be several turns.
[[nodiscard]] Action rotateBy(double seconds, float angle, glm::vec3 axis, Easing easing = {});

/// Changes the node's scale to a value for each axis.
[[nodiscard]] Action scaleTo(double seconds, glm::vec3 scale, Easing easing = {});
/// Changes the node's scale to one value for all axes.
[[nodiscard]] Action scaleTo(double seconds, float scale, Easing easing = {});
/// Multiplies the node's scale by a factor.
[[nodiscard]] Action scaleBy(double seconds, float factor, Easing easing = {});

/// Changes the node's opacity to a value from 0 to 1.
[[nodiscard]] Action fadeTo(double seconds, float opacity, Easing easing = {});
/// Changes the node's colour to an sRGB colour.
[[nodiscard]] Action tintTo(double seconds, glm::vec3 color, Easing easing = {});

/// Hides and shows the node that many times. The node ends visible, even if the action is stopped.
[[nodiscard]] Action blink(double seconds, std::size_t times);
/// Covers the node with an sRGB colour, which then fades; see `Node::setFlashColor`. Stopping the action removes the
/// colour.
[[nodiscard]] Action flash(double seconds, glm::vec3 color = glm::vec3(1), Easing easing = {});
/// Changes the `Sprite::fillAmount` of a sprite. On any other node, `Scene::update` throws `std::invalid_argument`.
[[nodiscard]] Action fillTo(double seconds, float amount, Easing easing = {});

/// Animates anything else: calls `apply` in each update with the eased progress from 0 to 1, and last with exactly 1.
[[nodiscard]] Action tween(double seconds, std::function<void(Node&, float)> apply, Easing easing = {});

/// Waits, as a step of a `sequence`.
[[nodiscard]] Action delay(double seconds);
/// Calls a function, and takes no time.
[[nodiscard]] Action call(std::function<void()> callback);
/// Calls a function with the node that runs the action, so that the function need not hold the node.
[[nodiscard]] Action call(std::function<void(Node&)> callback);
/// Removes the node from its parent, and takes no time.
[[nodiscard]] Action removeFromParent();

/// Options for `actions::animate`.
struct AnimateOptions {
    double speed = 1;       ///< The playback rate, which must not be 0. A negative rate plays backwards.
    double fade = 0;        ///< The length in seconds of the cross-fade from the current pose.
    std::size_t layer = 0;  ///< The index of the animation layer that plays the clip.
};

/// Plays a clip once on a `Sprite3D`, and lasts as long as the clip does. Stopping the action leaves the clip playing.
/// On any other node, `Scene::update` throws `std::invalid_argument`.
[[nodiscard]] Action animate(ClipRef clip, const AnimateOptions& options = {});

/// Runs actions one after another.
[[nodiscard]] Action sequence(const std::vector<Action>& steps);
/// Runs actions at the same time, and lasts as long as the longest.
[[nodiscard]] Action together(const std::vector<Action>& steps);
/// Runs an action that many times.
[[nodiscard]] Action repeat(const Action& action, std::size_t times);
/// Repeats an action until it is stopped. An action that takes no time runs once in each update.
[[nodiscard]] Action repeatForever(const Action& action);

/// Plays an action backwards, easing included, which takes a node back to where the action found it. A sequence starts
/// from its last step, the parts of `together` end together, and `tween` goes from 1 to 0.
/// @throws std::invalid_argument if the action contains a `To` action or scales by 0, since those cannot be undone.
[[nodiscard]] Action reversed(const Action& action);

}  // namespace actions

}  // namespace s3d
