#pragma once

#include <algorithm>

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

[[nodiscard]] inline float normalizedKey(float value) {
    return value;
}

[[nodiscard]] inline glm::vec3 normalizedKey(glm::vec3 value) {
    return value;
}

[[nodiscard]] inline glm::quat normalizedKey(glm::quat value) {
    return glm::normalize(value);
}

[[nodiscard]] inline float interpolate(float from, float to, float fraction) {
    return from + (to - from) * fraction;
}

[[nodiscard]] inline glm::vec3 interpolate(glm::vec3 from, glm::vec3 to, float fraction) {
    return from + (to - from) * fraction;
}

[[nodiscard]] inline glm::quat interpolate(glm::quat from, glm::quat to, float fraction) {
    return glm::slerp(from, to, fraction);
}

[[nodiscard]] inline glm::vec4 componentsOf(glm::quat rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

[[nodiscard]] inline float keyDistance(float a, float b) {
    return std::abs(a - b);
}

[[nodiscard]] inline float keyDistance(glm::vec3 a, glm::vec3 b) {
    return glm::distance(a, b);
}

/// The angle between two rotations, accurate while it is small. An arc cosine would lose its precision there.
[[nodiscard]] inline float keyDistance(glm::quat a, glm::quat b) {
    const glm::vec4 first = componentsOf(glm::normalize(a));
    const glm::vec4 second = componentsOf(glm::normalize(b));
    return 2 * std::min(glm::distance(first, second), glm::distance(first, -second));
}

/// The largest absolute value of any component of the keys.
[[nodiscard]] inline float largestComponent(const std::vector<glm::vec3>& keys) {
    float largest = 0;
    for (const glm::vec3 key : keys) largest = std::max({largest, std::abs(key.x), std::abs(key.y), std::abs(key.z)});
    return largest;
}

/// True if no key is further than `tolerance` from the first.
template <typename Value>
[[nodiscard]] bool isConstant(const Channel<Value>& channel, float tolerance) {
    return std::ranges::all_of(channel.values,
                               [&](Value value) { return keyDistance(value, channel.values.front()) <= tolerance; });
}

/// Calls `visit` with a track's translation, rotation and scale.
template <typename Track, typename Visitor>
void forEachChannel(Track& track, Visitor visit) {
    visit(track.translation);
    visit(track.rotation);
    visit(track.scale);
}

/// Calls `visit` with the three channels of each of a clip's tracks, and then with each morph weight channel.
template <typename Clip, typename Visitor>
void forEachClipChannel(Clip& clip, Visitor visit) {
    for (auto& track : clip.tracks) forEachChannel(track, visit);
    for (auto& track : clip.morphTracks) visit(track.weight);
}

/// The exact value at `time`. `next` is the first key after that time, or the number of keys if there is none.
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
