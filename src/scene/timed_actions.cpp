#include <cmath>
#include <numbers>
#include <stdexcept>
#include <utility>

#include "animation/finite.h"
#include "scene/action_step.h"
#include "scene/model_instance.h"

namespace s3d::actions {
namespace {

using detail::ActionContext;
using detail::ActionStep;

/// `begin(node)` gives what is kept from the start, and `apply(context, kept, before, now)` gets the eased progress.
template <typename Begin, typename Apply>
class Tween final : public ActionStep {
public:
    Tween(double duration, Easing easing, Begin begin, Apply apply)
        : duration_(duration), easing_(std::move(easing)), begin_(std::move(begin)), apply_(std::move(apply)) {}

    [[nodiscard]] std::unique_ptr<ActionStep> copy() const override { return std::make_unique<Tween>(*this); }

    std::optional<double> advance(const ActionContext& context, double seconds) override {
        if (!timer_.begun()) {
            kept_ = begin_(*context.node);
            progress_ = 0;
        }
        const std::optional left = timer_.advance(seconds, duration_);
        float now = left ? 1 : static_cast<float>(timer_.elapsed() / duration_);
        if (!left && easing_) now = easing_(now);
        apply_(context, kept_, std::exchange(progress_, now), now);
        return left;
    }

private:
    double duration_;
    Easing easing_;
    Begin begin_;
    Apply apply_;
    detail::ActionTimer timer_;
    std::invoke_result_t<Begin, Node&> kept_{};
    float progress_ = 0;
};

template <typename Begin, typename Apply>
Action makeTween(double seconds, Easing easing, Begin begin, Apply apply) {
    if (!(seconds >= 0) || std::isinf(seconds))
        throw std::invalid_argument("an action's duration must be finite and not below 0");
    return detail::ActionStep::toAction(
        std::make_shared<Tween<Begin, Apply>>(seconds, std::move(easing), std::move(begin), std::move(apply)));
}

double stepBetween(float before, float now) {
    return static_cast<double>(now) - static_cast<double>(before);
}

/// `apply(context, before, now)`.
template <typename Apply>
Action relative(double seconds, Easing easing, Apply apply) {
    return makeTween(
        seconds, std::move(easing), [](Node& /*node*/) { return false; },
        [apply = std::move(apply)](const ActionContext& context, bool /*kept*/, float before, float now) {
            apply(context, before, now);
        });
}

template <typename Value>
Action towards(double seconds, Easing easing, Value (Node::*get)() const, void (Node::*set)(Value), Value target) {
    detail::requireFinite("an action's target", target);
    return makeTween(
        seconds, std::move(easing), [get](Node& node) { return (node.*get)(); },
        [=](const ActionContext& context, Value from, float /*before*/, float now) {
            (context.node->*set)(glm::mix(from, target, now));
        });
}

class Animate final : public ActionStep {
public:
    Animate(ClipRef clip, const AnimateOptions& options) : clip_(std::move(clip)), options_(options) {}

    [[nodiscard]] std::unique_ptr<ActionStep> copy() const override { return std::make_unique<Animate>(*this); }

    std::optional<double> advance(const ActionContext& context, double seconds) override {
        if (!timer_.begun()) start(context, seconds);
        return timer_.advance(seconds, duration_);
    }

private:
    void start(const ActionContext& context, double seconds) {
        auto* sprite = dynamic_cast<Sprite3D*>(context.node);
        if (sprite == nullptr) throw std::invalid_argument("actions::animate: the node is not a Sprite3D");
        AnimationLayer layer = sprite->animator().layer(options_.layer);
        // The clip is to get only the rest of this update.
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
    return relative(seconds, std::move(easing), [offset](const ActionContext& context, float before, float now) {
        context.exact->move(*context.node, glm::dvec3(offset) * stepBetween(before, now));
    });
}

Action rotateTo(double seconds, float angle, Easing easing) {
    detail::requireFinite("actions::rotateTo", angle);
    return makeTween(
        seconds, std::move(easing),
        [angle](Node& node) { return std::remainder(angle - node.rotation(), 2 * std::numbers::pi_v<float>); },
        [angle](const ActionContext& context, float way, float /*before*/, float now) {
            context.node->setRotation(angle - way * (1 - now));
        });
}

Action rotateTo(double seconds, glm::quat orientation, Easing easing) {
    detail::requireFinite("actions::rotateTo", orientation);
    return makeTween(
        seconds, std::move(easing), [](Node& node) { return node.orientation(); },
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
    return relative(
        seconds, std::move(easing),
        [angle, axis = glm::dvec3(glm::normalize(axis))](const ActionContext& context, float before, float now) {
            context.exact->turn(*context.node, static_cast<double>(angle) * stepBetween(before, now), axis);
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
        seconds, std::move(easing), [](Node& node) { return node.scale(); },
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

Action tween(double seconds, std::function<void(Node&, float)> apply, Easing easing) {
    if (!apply) throw std::invalid_argument("actions::tween: the function is empty");
    return relative(seconds, std::move(easing),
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
