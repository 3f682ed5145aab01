#include "passes/key_edit.h"

#include <cmath>

#include "formats/model/node_transforms.h"

namespace s3d::detail {
namespace {

constexpr float roundingNoise = 2e-6f;

/// The Douglas-Peucker algorithm: keeps the key with the largest error between two kept keys, until no error exceeds
/// `tolerance`.
template <typename Value>
void markNeededKeys(const Channel<Value>& channel, std::size_t first, std::size_t last, float tolerance,
                    std::vector<bool>& needed) {
    needed[first] = needed[last] = true;
    const Value from = normalizedKey(channel.values[first]);
    const Value to = normalizedKey(channel.values[last]);
    const float span = channel.times[last] - channel.times[first];
    std::size_t worst = first;
    float worstError = tolerance;
    for (std::size_t key = first + 1; key < last; ++key) {
        const float fraction = span > 0 ? (channel.times[key] - channel.times[first]) / span : 0;
        const float error = keyDistance(interpolate(from, to, fraction), channel.values[key]);
        if (error > worstError) std::tie(worst, worstError) = std::pair(key, error);
    }
    // Split a wide rotation too: near a half turn, rounding decides which way a reader goes round.
    if constexpr (std::is_same_v<Value, glm::quat>) {
        if (worst == first && std::abs(glm::dot(from, to)) < 0.5f) worst = (first + last) / 2;
    }
    if (worst == first) return;
    markNeededKeys(channel, first, worst, tolerance, needed);
    markNeededKeys(channel, worst, last, tolerance, needed);
}

template <typename Value>
void addKey(Channel<Value>& channel, float time, Value value) {
    channel.times.push_back(time);
    channel.values.push_back(value);
}

float largestLength(const Channel<glm::vec3>& channel) {
    float largest = 0;
    for (const glm::vec3 value : channel.values) largest = std::max(largest, glm::length(value));
    return largest;
}

}  // namespace

template <typename Value>
void dropPredictableKeys(Channel<Value>& channel, float tolerance) {
    // The algorithm is quadratic at worst, so long channels are taken a stretch at a time.
    constexpr std::size_t longestStretch = 512;
    const std::size_t count = channel.times.size();
    if (count < 2) return;
    if (isConstant(channel, tolerance)) {
        channel = {.times = {0}, .values = {channel.values.front()}};
        return;
    }
    if (channel.interpolation == Interpolation::Step) return;
    std::vector<bool> needed(count);
    for (std::size_t first = 0; first + 1 < count; first += longestStretch) {
        markNeededKeys(channel, first, std::min(first + longestStretch, count - 1), tolerance, needed);
    }
    Channel<Value> kept;
    for (std::size_t key = 0; key < count; ++key) {
        if (needed[key]) addKey(kept, channel.times[key], channel.values[key]);
    }
    channel = std::move(kept);
}

void dropRedundantKeys(MorphTrackData& track) {
    dropPredictableKeys(track.weight, roundingNoise);
}

void dropRedundantKeys(TrackData& track) {
    dropPredictableKeys(track.translation, roundingNoise * largestLength(track.translation));
    dropPredictableKeys(track.rotation, roundingNoise);
    dropPredictableKeys(track.scale, roundingNoise * largestLength(track.scale));
}

template <typename Value>
void cutChannel(Channel<Value>& channel, double from, double to) {
    const auto start = static_cast<float>(from);
    const auto end = static_cast<float>(to);
    // Keys must stay apart when they are stored as fractions of the length.
    const float closest = 1e-6f * (end - start);
    Channel<Value> cut{.interpolation = channel.interpolation};
    addKey(cut, 0, sampleChannel(channel, start));
    for (std::size_t key = 0; key < channel.times.size(); ++key) {
        const float time = channel.times[key];
        if (time <= start + closest || time >= end - closest) continue;
        const float moved = std::max(time - start, cut.times.back() + closest);
        if (moved < end - start - closest / 2) addKey(cut, moved, channel.values[key]);
    }
    if (channel.times.size() > 1 && end > start) addKey(cut, end - start, sampleChannel(channel, end));
    channel = std::move(cut);
}

template <typename Value>
void makeLinear(Channel<Value>& channel) {
    if (channel.interpolation == Interpolation::Linear) return;
    Channel<Value> linear;
    for (std::size_t key = 0; key < channel.times.size(); ++key) {
        const float time = channel.times[key];
        if (key > 0) {
            const float lead = std::min(static_cast<float>(jumpDuration), (time - channel.times[key - 1]) / 2);
            addKey(linear, time - lead, channel.values[key - 1]);
        }
        addKey(linear, time, channel.values[key]);
    }
    channel = std::move(linear);
}

template <typename Value>
void fillKeys(Channel<Value>& channel, double framesPerSecond) {
    // Keys that an exporter has rounded to milliseconds are still a frame apart.
    constexpr double slack = 0.025;
    float tolerance = 1e-4f;
    if constexpr (std::is_same_v<Value, glm::vec3>) tolerance *= largestComponent(channel.values);
    // A quaternion and its negative are one rotation. Keep neighbours in one hemisphere, so that the sign does not look
    // like a change.
    if constexpr (std::is_same_v<Value, glm::quat>) {
        for (std::size_t key = 1; key < channel.values.size(); ++key) {
            if (glm::dot(channel.values[key - 1], channel.values[key]) < 0) channel.values[key] = -channel.values[key];
        }
    }
    Channel<Value> filled;
    addKey(filled, channel.times.front(), channel.values.front());
    for (std::size_t key = 1; key < channel.times.size(); ++key) {
        const float start = channel.times[key - 1];
        const float gap = channel.times[key] - start;
        const float change = keyDistance(channel.values[key - 1], channel.values[key]);
        const double frames = std::ceil(static_cast<double>(gap) * framesPerSecond - slack);
        const int steps = change > tolerance ? static_cast<int>(frames) : 1;
        for (int step = 1; step < steps; ++step) {
            const float time = start + gap * static_cast<float>(step) / static_cast<float>(steps);
            addKey(filled, time, sampleBefore(channel, key, time));
        }
        addKey(filled, channel.times[key], channel.values[key]);
    }
    channel = std::move(filled);
}

void transformTrack(TrackData& track, const glm::mat4& transform) {
    // A mirror is a rotation with all three axes negated, which commutes with the track's own.
    const float sign = isMirror(transform) ? -1 : 1;
    const Trs outer = Trs::of(glm::mat3(transform) * sign);
    for (glm::vec3& value : track.translation.values) value = transform * glm::vec4(value, 1);
    for (glm::quat& value : track.rotation.values) value = outer.rotation * value;
    for (glm::vec3& value : track.scale.values) value *= outer.scale.x * sign;
}

template void dropPredictableKeys(Channel<float>&, float);
template void dropPredictableKeys(Channel<glm::vec3>&, float);
template void dropPredictableKeys(Channel<glm::quat>&, float);
template void cutChannel(Channel<float>&, double, double);
template void cutChannel(Channel<glm::vec3>&, double, double);
template void cutChannel(Channel<glm::quat>&, double, double);
template void fillKeys(Channel<glm::vec3>&, double);
template void fillKeys(Channel<glm::quat>&, double);
template void makeLinear(Channel<float>&);
template void makeLinear(Channel<glm::vec3>&);
template void makeLinear(Channel<glm::quat>&);

}  // namespace s3d::detail
