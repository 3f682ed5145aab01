#pragma once

#include <sprite3d/animation/animation_layer.h>
#include <sprite3d/scene/easing.h>
#include <sprite3d/scene/node.h>

namespace s3d {

namespace detail {
class ActionStep;
}

/// Something that a node does over time; see `Node::runAction`. It is only a description, so one action can run on
/// many nodes at once. The same time gives the same result, however it is cut into steps.
class Action {
private:
    friend class detail::ActionStep;

    explicit Action(std::shared_ptr<const detail::ActionStep> step) : step_(std::move(step)) {}

    std::shared_ptr<const detail::ActionStep> step_;
};

/// Durations are seconds, finite and not below 0. A `To` starts from what the node has when its turn comes. A `By`
/// adds to whatever else changes the node meanwhile. Callbacks may do anything to any node or action.
namespace actions {

[[nodiscard]] Action moveTo(double seconds, glm::vec3 position, Easing easing = {});
[[nodiscard]] Action moveBy(double seconds, glm::vec3 offset, Easing easing = {});

/// Hops along the straight way, in parabolas that rise `height` above it along the parent's Y.
[[nodiscard]] Action jumpTo(double seconds, glm::vec3 position, float height, std::size_t jumps = 1,
                            Easing easing = {});
/// As `jumpTo`, by an offset.
[[nodiscard]] Action jumpBy(double seconds, glm::vec3 offset, float height, std::size_t jumps = 1, Easing easing = {});

/// A cubic Bézier curve that starts where the node is.
struct BezierPath {
    glm::vec3 firstControl{0};   ///< The node leaves towards this point.
    glm::vec3 secondControl{0};  ///< The node arrives from this point.
    glm::vec3 end{0};
};

/// Along a curve whose points are positions.
[[nodiscard]] Action bezierTo(double seconds, const BezierPath& path, Easing easing = {});
/// Along a curve whose points are offsets from its start.
[[nodiscard]] Action bezierBy(double seconds, const BezierPath& path, Easing easing = {});

/// To an angle about Z, or to an orientation. Both take the shorter way.
[[nodiscard]] Action rotateTo(double seconds, float angle, Easing easing = {});
[[nodiscard]] Action rotateTo(double seconds, glm::quat orientation, Easing easing = {});
/// About Z, or about an axis of the parent's space. The angle may be several turns.
[[nodiscard]] Action rotateBy(double seconds, float angle, Easing easing = {});
[[nodiscard]] Action rotateBy(double seconds, float angle, glm::vec3 axis, Easing easing = {});

[[nodiscard]] Action scaleTo(double seconds, glm::vec3 scale, Easing easing = {});
[[nodiscard]] Action scaleTo(double seconds, float scale, Easing easing = {});
[[nodiscard]] Action scaleBy(double seconds, float factor, Easing easing = {});

[[nodiscard]] Action fadeTo(double seconds, float opacity, Easing easing = {});
[[nodiscard]] Action tintTo(double seconds, glm::vec3 color, Easing easing = {});

/// Hides and shows the node so many times. It leaves the node visible, even if it is stopped.
[[nodiscard]] Action blink(double seconds, std::size_t times);
/// Covers the node with a colour at once, which then fades; see `Node::setFlashColor`. Stopping it takes the colour
/// away.
[[nodiscard]] Action flash(double seconds, glm::vec3 color = glm::vec3(1), Easing easing = {});
/// For a `Sprite`: changes its `fillAmount`.
[[nodiscard]] Action fillTo(double seconds, float amount, Easing easing = {});

/// For anything else: calls `apply` in each step with the eased progress, and last with exactly 1.
[[nodiscard]] Action tween(double seconds, std::function<void(Node&, float)> apply, Easing easing = {});

[[nodiscard]] Action delay(double seconds);
[[nodiscard]] Action call(std::function<void()> callback);
/// It gets the node that runs the action, and so need not hold it.
[[nodiscard]] Action call(std::function<void(Node&)> callback);
[[nodiscard]] Action removeFromParent();

struct AnimateOptions {
    double speed = 1;  ///< Not 0.
    double fade = 0;
    std::size_t layer = 0;
};

/// For a `Sprite3D`: plays a clip once, and lasts as long as that takes. Stopping the action leaves the clip playing.
[[nodiscard]] Action animate(ClipRef clip, const AnimateOptions& options = {});

[[nodiscard]] Action sequence(const std::vector<Action>& steps);
/// Lasts as long as the longest.
[[nodiscard]] Action together(const std::vector<Action>& steps);
[[nodiscard]] Action repeat(const Action& action, std::size_t times);
/// An action that takes no time runs once in each update.
[[nodiscard]] Action repeatForever(const Action& action);

/// The action played backwards, easing included, which takes a node back to where the action found it. A sequence
/// runs from its last step, the parts of `together` end together, and `tween` goes from 1 to 0.
/// @throws std::invalid_argument if it holds a `To` or scales by 0, since those do not know the way back.
[[nodiscard]] Action reversed(const Action& action);

}  // namespace actions

}  // namespace s3d
