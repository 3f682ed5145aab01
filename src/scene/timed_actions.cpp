#include <cmath>
#include <numbers>
#include <stdexcept>
#include <utility>

#include <sprite3d/scene/sprite.h>

#include "animation/finite.h"
#include "scene/model_instance.h"
#include "scene/tween_step.h"

namespace s3d::actions {
namespace {

using detail::ActionContext;
using detail::ActionStep;
using detail::makeTween;
using detail::TimeLeft;
using detail::TweenKind;

double stepBetween(float before, float now) {
    return static_cast<double>(now) - static_cast<double>(before);
}

template <typename Value>
Action towards(double seconds, Easing easing, Value (Node::*get)() const, void (Node::*set)(Value), Value target) {
    detail::requireFinite("an action's target", target);
    return makeTween(
        TweenKind::To, seconds, std::move(easing), [get](Node& node, float /*progress*/) { return (node.*get)(); },
        [=](const ActionContext& context, Value from, float /*before*/, float now) {
            (context.node->*set)(glm::mix(from, target, now));
        });
}

/// `path(progress)` is the offset from the start.
template <typename Path>
Action moveAlong(double seconds, Easing easing, Path path) {
    return makeTween(
        TweenKind::By, seconds, std::move(easing), [path](const ActionContext& context, float before, float now) {
            context.exact->move(*context.node, path(static_cast<double>(now)) - path(static_cast<double>(before)));
        });
}

/// `path(start, progress)` is the position.
template <typename Path>
Action placeAlong(double seconds, Easing easing, Path path) {
    return makeTween(
        TweenKind::To, seconds, std::move(easing), [](Node& node, float /*progress*/) { return node.position(); },
        [path](const ActionContext& context, glm::vec3 start, float /*before*/, float now) {
            context.node->setPosition(glm::vec3(path(start, static_cast<double>(now))));
        });
}

glm::dvec3 pointOfJumps(glm::dvec3 from, glm::dvec3 to, float height, std::size_t jumps, double progress) {
    const double ofOneJump = glm::fract(progress * static_cast<double>(jumps));
    return glm::mix(from, to, progress) +
           glm::dvec3(0, 4 * static_cast<double>(height) * ofOneJump * (1 - ofOneJump), 0);
}

glm::dvec3 pointOfBezier(glm::dvec3 start, const BezierPath& path, double t) {
    const double rest = 1 - t;
    return start * (rest * rest * rest) + glm::dvec3(path.firstControl) * (3 * rest * rest * t) +
           glm::dvec3(path.secondControl) * (3 * rest * t * t) + glm::dvec3(path.end) * (t * t * t);
}

class Animate final : public ActionStep {
public:
    Animate(ClipRef clip, const AnimateOptions& options) : clip_(std::move(clip)), options_(options) {}

    [[nodiscard]] std::unique_ptr<ActionStep> copy() const override { return std::make_unique<Animate>(*this); }

    TimeLeft advance(const ActionContext& context, double seconds) override {
        if (!timer_.begun()) start(context, seconds);
        return timer_.advance(seconds, duration_);
    }

    [[nodiscard]] double duration(const Node& node) const override {
        const auto* sprite = dynamic_cast<const Sprite3D*>(&node);
        return sprite == nullptr ? 0 : sprite->model()->clip(clip_).duration() / std::abs(options_.speed);
    }

    [[nodiscard]] std::unique_ptr<ActionStep> reversed() const override {
        auto backwards = std::make_unique<Animate>(*this);
        backwards->options_.speed = -options_.speed;
        return backwards;
    }

private:
    void start(const ActionContext& context, double seconds) {
        auto* sprite = dynamic_cast<Sprite3D*>(context.node);
        if (sprite == nullptr) throw std::invalid_argument("actions::animate: the node is not a Sprite3D");
        AnimationLayer layer = sprite->animator().layer(options_.layer);
        // Advance the old clip up to this moment, so that the new clip gets only the remainder of the update.
        detail::ModelInstance::of(*sprite).advanceEarly(context.seconds - seconds);
        layer.play(clip_, {.repeat = Repeat::Once, .speed = options_.speed, .fade = options_.fade});
        duration_ = layer.duration() / std::abs(options_.speed);
    }

    ClipRef clip_;
    AnimateOptions options_;
    detail::ActionTimer timer_;
    double duration_ = 0;
};

}  // namespace

Action moveTo(double seconds, glm::vec3 position, Easing easing) {
    return towards<glm::vec3>(seconds, std::move(easing), &Node::position, &Node::setPosition, position);
}

Action moveBy(double seconds, glm::vec3 offset, Easing easing) {
    detail::requireFinite("actions::moveBy", offset);
    return makeTween(TweenKind::By, seconds, std::move(easing),
                     [offset](const ActionContext& context, float before, float now) {
                         context.exact->move(*context.node, glm::dvec3(offset) * stepBetween(before, now));
                     });
}

Action jumpTo(double seconds, glm::vec3 position, float height, std::size_t jumps, Easing easing) {
    detail::requireFinite("actions::jumpTo", position, height);
    return placeAlong(seconds, std::move(easing), [=](glm::vec3 start, double progress) {
        return pointOfJumps(start, position, height, jumps, progress);
    });
}

Action jumpBy(double seconds, glm::vec3 offset, float height, std::size_t jumps, Easing easing) {
    detail::requireFinite("actions::jumpBy", offset, height);
    return moveAlong(seconds, std::move(easing),
                     [=](double progress) { return pointOfJumps(glm::dvec3(0), offset, height, jumps, progress); });
}

Action bezierTo(double seconds, const BezierPath& path, Easing easing) {
    detail::requireFinite("actions::bezierTo", path.firstControl, path.secondControl, path.end);
    return placeAlong(seconds, std::move(easing),
                      [path](glm::vec3 start, double progress) { return pointOfBezier(start, path, progress); });
}

Action bezierBy(double seconds, const BezierPath& path, Easing easing) {
    detail::requireFinite("actions::bezierBy", path.firstControl, path.secondControl, path.end);
    return moveAlong(seconds, std::move(easing),
                     [path](double progress) { return pointOfBezier(glm::dvec3(0), path, progress); });
}

Action rotateTo(double seconds, float angle, Easing easing) {
    detail::requireFinite("actions::rotateTo", angle);
    return makeTween(
        TweenKind::To, seconds, std::move(easing),
        [angle](Node& node, float /*progress*/) {
            return std::remainder(angle - node.rotation(), 2 * std::numbers::pi_v<float>);
        },
        [angle](const ActionContext& context, float way, float /*before*/, float now) {
            context.node->setRotation(angle - way * (1 - now));
        });
}

Action rotateTo(double seconds, glm::quat orientation, Easing easing) {
    detail::requireFinite("actions::rotateTo", orientation);
    return makeTween(
        TweenKind::To, seconds, std::move(easing), [](Node& node, float /*progress*/) { return node.orientation(); },
        [target = glm::normalize(orientation)](const ActionContext& context, glm::quat from, float /*before*/,
                                               float now) {
            context.node->setOrientation(glm::slerp(from, target, now));
        });
}

Action rotateBy(double seconds, float angle, Easing easing) {
    return rotateBy(seconds, angle, {0, 0, 1}, std::move(easing));
}

Action rotateBy(double seconds, float angle, glm::vec3 axis, Easing easing) {
    if (!std::isnormal(glm::length(axis))) throw std::invalid_argument("actions::rotateBy: the axis has no direction");
    detail::requireFinite("actions::rotateBy", angle);
    return makeTween(
        TweenKind::By, seconds, std::move(easing),
        [angle, axis = glm::dvec3(glm::normalize(axis))](const ActionContext& context, float before, float now) {
            context.exact->rotate(*context.node, static_cast<double>(angle) * stepBetween(before, now), axis);
        });
}

Action scaleTo(double seconds, glm::vec3 scale, Easing easing) {
    return towards<glm::vec3>(seconds, std::move(easing), &Node::scale, &Node::setScale, scale);
}

Action scaleTo(double seconds, float scale, Easing easing) {
    return scaleTo(seconds, glm::vec3(scale), std::move(easing));
}

Action scaleBy(double seconds, float factor, Easing easing) {
    detail::requireFinite("actions::scaleBy", factor);
    return makeTween(
        factor == 0 ? TweenKind::To : TweenKind::By, seconds, std::move(easing),
        [factor](Node& node, float progress) { return node.scale() / glm::mix(1.0f, factor, progress); },
        [factor](const ActionContext& context, glm::vec3 from, float before, float now) {
            context.exact->grow(*context.node,
                                glm::dvec3(from) * ((static_cast<double>(factor) - 1) * stepBetween(before, now)));
        });
}

Action fadeTo(double seconds, float opacity, Easing easing) {
    return towards<float>(seconds, std::move(easing), &Node::opacity, &Node::setOpacity, opacity);
}

Action tintTo(double seconds, glm::vec3 color, Easing easing) {
    return towards<glm::vec3>(seconds, std::move(easing), &Node::color, &Node::setColor, color);
}

Action blink(double seconds, std::size_t times) {
    return makeTween(TweenKind::Passing, seconds, {},
                     [times](const ActionContext& context, float /*before*/, float now) {
                         const float ofOneBlink = glm::fract(now * static_cast<float>(times));
                         context.node->setVisible(times == 0 || now == 0 || now == 1 || ofOneBlink >= 0.5f);
                     });
}

Action flash(double seconds, glm::vec3 color, Easing easing) {
    detail::requireFinite("actions::flash", color);
    return makeTween(TweenKind::Passing, seconds, std::move(easing),
                     [color](const ActionContext& context, float /*before*/, float now) {
                         context.node->setFlashColor({color, 1 - now});
                     });
}

Action fillTo(double seconds, float amount, Easing easing) {
    detail::requireFinite("actions::fillTo", amount);
    const auto amountOf = [](Node& node, float /*progress*/) {
        const auto* sprite = dynamic_cast<const Sprite*>(&node);
        if (sprite == nullptr) throw std::invalid_argument("actions::fillTo: the node is not a Sprite");
        return sprite->fillAmount();
    };
    return makeTween(TweenKind::To, seconds, std::move(easing), amountOf,
                     [amount](const ActionContext& context, float from, float /*before*/, float now) {
                         static_cast<Sprite*>(context.node)->setFillAmount(glm::mix(from, amount, now));
                     });
}

Action tween(double seconds, std::function<void(Node&, float)> apply, Easing easing) {
    if (!apply) throw std::invalid_argument("actions::tween: the function is empty");
    return makeTween(TweenKind::By, seconds, std::move(easing),
                     [apply = std::move(apply)](const ActionContext& context, float /*before*/, float now) {
                         apply(*context.node, now);
                     });
}

Action delay(double seconds) {
    return tween(seconds, [](Node& /*node*/, float /*progress*/) {});
}

Action call(std::function<void()> callback) {
    if (!callback) throw std::invalid_argument("actions::call: the function is empty");
    return call([callback = std::move(callback)](Node& /*node*/) { callback(); });
}

Action call(std::function<void(Node&)> callback) {
    if (!callback) throw std::invalid_argument("actions::call: the function is empty");
    return tween(0, [callback = std::move(callback)](Node& node, float /*progress*/) { callback(node); });
}

Action removeFromParent() {
    return call([](Node& node) { node.removeFromParent(); });
}

Action animate(ClipRef clip, const AnimateOptions& options) {
    detail::requireFinite("actions::animate", options.fade);
    if (!std::isnormal(options.speed))
        throw std::invalid_argument("actions::animate: the speed must be finite and not 0");
    return detail::ActionStep::toAction(std::make_shared<Animate>(std::move(clip), options));
}

}  // namespace s3d::actions
