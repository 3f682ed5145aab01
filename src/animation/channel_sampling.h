#pragma once

#include <algorithm>

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

[[nodiscard]] inline glm::vec3 normalizedKey(glm::vec3 value) {
    return value;
}

[[nodiscard]] inline glm::quat normalizedKey(glm::quat value) {
    return glm::normalize(value);
}

[[nodiscard]] inline glm::vec3 interpolate(glm::vec3 from, glm::vec3 to, float fraction) {
    return from + (to - from) * fraction;
}

[[nodiscard]] inline glm::quat interpolate(glm::quat from, glm::quat to, float fraction) {
    return glm::slerp(from, to, fraction);
}

/// The exact value at `time`, given the first key that lies after it (the number of keys, if none does).
template <typename Value>
[[nodiscard]] Value sampleBefore(const Channel<Value>& channel, std::size_t next, float time) {
    if (next == 0) return normalizedKey(channel.values.front());
    const Value from = normalizedKey(channel.values[next - 1]);
    if (next == channel.times.size() || channel.interpolation == Interpolation::Step) return from;
    const float start = channel.times[next - 1];
    return interpolate(from, normalizedKey(channel.values[next]), (time - start) / (channel.times[next] - start));
}

template <typename Value>
[[nodiscard]] Value sampleChannel(const Channel<Value>& channel, float time) {
    const auto next = std::ranges::upper_bound(channel.times, time) - channel.times.begin();
    return sampleBefore(channel, static_cast<std::size_t>(next), time);
}

}  // namespace s3d::detail
