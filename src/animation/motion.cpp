#include "animation/motion.h"

#include <stdexcept>
#include <utility>

namespace s3d::detail {
namespace {

template <typename Items, typename WeightOf>
void checkWeights(const Items& items, WeightOf weightOf) {
    float sum = 0;
    for (const auto& item : items)
        sum += weightOf(item) >= 0 ? weightOf(item) : std::numeric_limits<float>::quiet_NaN();
    if (!std::isnormal(sum))
        throw std::invalid_argument("Animator: a blend needs finite weights, none below 0 and one above");
}

}  // namespace

double checkFinite(double value) {
    if (!std::isfinite(value)) throw std::invalid_argument("Animator: a time, a speed or a weight is not finite");
    return value;
}

float clampedWeight(float weight) {
    return std::clamp(static_cast<float>(checkFinite(static_cast<double>(weight))), 0.0f, 1.0f);
}

Motion::Motion(std::vector<Part> parts, const PlayOptions& options)
    : parts_(std::move(parts)),
      speed_(checkFinite(options.speed)),
      fadeIn_(checkFinite(options.fade)),
      inStep_(options.inStep),
      onFinish_(options.onFinish) {
    checkWeights(parts_, [](const Part& part) { return part.weight; });
    normalizeWeights();
    const double length = isBlend() ? 1 : duration_;
    const double start = options.start ? unitsOf(checkFinite(*options.start)) : speed_ < 0 ? length : 0;
    clock_ = {length, options.repeat, start};
}

void Motion::normalizeWeights() {
    float sum = 0;
    for (const Part& part : parts_) sum += part.weight;
    duration_ = 0;
    for (Part& part : parts_) {
        part.weight /= sum;
        duration_ += static_cast<double>(part.weight) * part.clip.duration();
    }
    heaviest_ = static_cast<std::size_t>(std::ranges::max_element(parts_, {}, &Part::weight) - parts_.begin());
}

double Motion::unitsOf(double seconds) const {
    if (secondsPerUnit() > 0) return seconds / secondsPerUnit();
    // A blend of clips of length 0 finishes immediately if it plays once, and otherwise stands still.
    return clock_.repeat() == Repeat::Once ? std::copysign(1.0, seconds) : 0;
}

double Motion::secondsToEnd(double sign) const {
    const double room = clock_.room(sign * speed_) * secondsPerUnit();
    if (room == 0) return 0;
    return speed_ == 0 ? std::numeric_limits<double>::infinity() : room / std::abs(speed_);
}

void Motion::setWeights(std::span<const float> weights) {
    if (weights.size() != parts_.size())
        throw std::invalid_argument("setBlendWeights: it needs one weight for each clip that is playing");
    checkWeights(weights, [](float weight) { return weight; });
    for (std::size_t i = 0; i < weights.size(); ++i) parts_[i].weight = weights[i];
    normalizeWeights();
}

void Motion::setSpeed(double speed) {
    speed_ = checkFinite(speed);
}

void Motion::seek(double seconds) {
    clock_.seek(unitsOf(checkFinite(seconds)));
}

void Motion::syncWith(Motion& old) {
    if (!inStep_ || !(duration_ > 0 && old.duration_ > 0)) return;
    clock_.seek(old.clock_.time() / old.clock_.length() * clock_.length());
    old.speed_ = speed_ * old.duration_ / duration_;
}

bool Motion::advance(double seconds, const StepContext& context, RootStep& rootStep) {
    const double before = clock_.time();
    clock_.advance(unitsOf(seconds * speed_), [&](const ClockSegment& segment) {
        if (context.root != nullptr) rootStep = chain(rootStep, rootStepOf(segment, *context.root));
        if (!isMuted_ && (context.listening || segment.reachesEnd)) report(segment, context);
    });
    return clock_.time() != before;
}

RootStep Motion::rootStepOf(const ClockSegment& segment, const RootTracker& root) const {
    RootStep step;
    for (const auto& [clip, weight] : parts_) {
        if (weight > 0)
            addWeighted(step, root.stepBetween(clip, timeIn(clip, segment.from), timeIn(clip, segment.to)), weight);
    }
    return step;
}

void Motion::report(const ClockSegment& segment, const StepContext& context) {
    using Kind = AnimationEvent::Kind;
    const Clip& clip = heaviest();
    const std::span markers = context.listening ? clip.markers() : std::span<const Marker>();
    for (std::size_t i = 0; i < markers.size(); ++i) {
        const Marker& marker = markers[segment.to < segment.from ? markers.size() - 1 - i : i];
        if (segment.covers(isBlend() && marker.time > 0 ? marker.time / clip.duration() : marker.time))
            context.events->push_back({{Kind::Marker, marker.name, clip, context.layer, &marker}});
    }
    if (!segment.reachesEnd) return;
    if (clock_.repeat() != Repeat::Once) {
        if (context.listening) context.events->push_back({{Kind::Lap, {}, clip, context.layer}});
    } else if (context.listening || onFinish_) {
        context.events->push_back({{Kind::Finish, {}, clip, context.layer}, std::move(onFinish_)});
        onFinish_ = nullptr;
    }
}

}  // namespace s3d::detail
