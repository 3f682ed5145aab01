#include "formats/spine/timeline.h"

namespace s3d::detail::spine {

Timeline::Timeline(const JsonValue& array, const SkeletonBuilder& builder, ClipKeys& clip) : version_(builder.version) {
    for (const JsonValue key : array) {
        const float time = numberIn(key, "time");
        const float earliest = times_.empty() ? 0 : times_.back();
        if (time < earliest) key.fail(fmt::format("a key at {} s comes after {} s", time, earliest));
        builder.checkLimit(key, "a key's time in seconds", static_cast<double>(time), "clipDuration",
                           builder.limits.clipDuration);
        keys_.push_back(key);
        times_.push_back(time);
        clip.duration = std::max(clip.duration, time);
    }
}

Curve Timeline::eased(std::size_t component, const ValueOf& valueOf) const {
    Curve curve;
    for (std::size_t i = 0; i < size(); ++i) {
        const float value = valueOf(keys_[i]);
        if (i > 0) ease(i - 1, component, {curve.back().y, value}, curve);
        curve.emplace_back(times_[i], value);
    }
    return curve;
}

Curve Timeline::stepped(const ValueOf& valueOf) const {
    Curve curve;
    for (std::size_t i = 0; i < size(); ++i) {
        if (i > 0) curve.emplace_back(curve.back()).x = times_[i];
        curve.emplace_back(times_[i], valueOf(keys_[i]));
    }
    return curve;
}

Curve Timeline::progress() const {
    Curve curve;
    for (std::size_t i = 0; i < size(); ++i) {
        if (i > 0) {
            ease(i - 1, 0, {0, 1}, curve);
            curve.emplace_back(times_[i], 1);
        }
        curve.emplace_back(times_[i], 0);
    }
    return curve;
}

void Timeline::ease(std::size_t index, std::size_t component, glm::vec2 values, Curve& curve) const {
    const JsonValue& key = keys_[index];
    const std::optional shape = key.find("curve");
    const glm::vec2 from(times_[index], values[0]);
    const glm::vec2 to(times_[index + 1], values[1]);
    // DragonBones writes an empty list for a straight line.
    if (!shape || (shape->isArray() && finiteNumbers(*shape).empty())) return;
    if (shape->isString()) {
        if (choiceIn(key, "curve", {"linear", "stepped"}) == 1) curve.emplace_back(to.x, from.y);
        return;
    }

    std::array<glm::vec2, 2> handles{};
    const bool absolute = version_ >= 40 && shape->isArray();
    if (shape->isArray()) {
        const std::size_t first = absolute ? 4 * component : 0;
        (void)shape->numbers(first + 4);
        const std::span numbers = finiteNumbers(*shape).subspan(first);
        handles = {{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}}};
    } else {
        handles = {{{numberIn(key, "curve"), numberIn(key, "c2")}, {numberIn(key, "c3", 1), numberIn(key, "c4", 1)}}};
    }
    if (!absolute) handles = {from + (to - from) * handles[0], from + (to - from) * handles[1]};
    if (from.y == to.y && from.y == handles[0].y && from.y == handles[1].y) return;

    // The Spine editor plays a curve as ten straight segments, and the exact curve differs visibly.
    constexpr int chords = 10;
    const Bezier bezier{{from, handles[0], handles[1], to}};
    for (int i = 1; i < chords; ++i) {
        const glm::vec2 point = bezier.at(static_cast<float>(i) / chords);
        // Handles can bend a curve back in time, so clamp the time. The order of `max` and `min` turns a NaN into the
        // previous time.
        curve.emplace_back(std::min(std::max(curve.back().x, point.x), to.x), point.y);
    }
}

}  // namespace s3d::detail::spine
