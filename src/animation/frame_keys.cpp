#include "animation/frame_keys.h"

#include <cmath>

#include "animation/key_math.h"
#include "formats/model/channel_sampling.h"

namespace s3d::detail {
namespace {

/// Rounds each lane to the nearest 16-bit key. A NaN becomes the lowest key.
glm::i16vec4 quantize(Float4 lanes) {
    const Float4 most{keyRange, keyRange, keyRange, keyRange};
    const Float4 above0 = minimum(maximum(-most, lanes), most) + 32768.5f;
    return {static_cast<int>(above0[0]) - 32768, static_cast<int>(above0[1]) - 32768,
            static_cast<int>(above0[2]) - 32768, static_cast<int>(above0[3]) - 32768};
}

/// Calls `visit(frame, from, to, fraction)` with the two source keys around each frame. On a key, the fraction is 0.
template <typename Value, typename Visitor>
void forEachFrame(const Channel<Value>& channel, const FrameTimes& frames, Visitor visit) {
    const std::span keyTimes = channel.times;
    const std::span values = channel.values;
    const std::span frameTimes = frames.all();
    const bool steps = channel.interpolation == Interpolation::Step;
    std::size_t key = 0;
    for (std::size_t frame = 0; frame < frameTimes.size(); ++frame) {
        const float time = frameTimes[frame];
        while (key + 1 < keyTimes.size() && keyTimes[key + 1] <= time) ++key;
        if (time <= keyTimes[key] || key + 1 == keyTimes.size() || steps) {
            visit(frame, values[key], values[key], 0.0f);
        } else {
            visit(frame, values[key], values[key + 1], (time - keyTimes[key]) / (keyTimes[key + 1] - keyTimes[key]));
        }
    }
}

/// Two piecewise linear curves are furthest apart at a corner of one of them. The frames lie on the source curve by
/// construction, so only the source keys need checking. `decode(before, after, fraction)` must interpolate as the
/// kernels do.
template <typename Value, typename Decode>
bool isCloseAtKeys(const FrameKeys& resampled, const Channel<Value>& channel, const FrameTimes& frames, float tolerance,
                   Decode decode) {
    if (channel.interpolation == Interpolation::Step) return false;
    for (std::size_t key = 0; key < channel.times.size(); ++key) {
        const float time = channel.times[key];
        if (time < 0 || time > frames.all().back()) continue;
        const auto [frame, fraction] = frames.find(time);
        const Value value = decode(load(resampled.keys[frame]), load(resampled.keys[frame + 1]), fraction);
        if (!(keyDistance(value, channel.values[key]) <= tolerance)) return false;
    }
    return true;
}

}  // namespace

std::optional<FrameKeys> resample(const Channel<glm::vec3>& channel, const FrameTimes& frames, float tolerance) {
    std::vector<glm::vec4> values(frames.size());
    Float4 low = Float4{} + std::numeric_limits<float>::max();
    Float4 high = -low;
    forEachFrame(channel, frames, [&](std::size_t frame, const glm::vec3& from, const glm::vec3& to, float fraction) {
        // A weighted sum, because the difference `to - from` overflows for keys near the largest float.
        const Float4 value = lanesOf(from) * (1 - fraction) + lanesOf(to) * fraction;
        low = minimum(low, value);
        high = maximum(high, value);
        store(value, &values[frame]);
    });
    if (!(sumOf(low * low + high * high) < std::numeric_limits<float>::max())) return std::nullopt;

    const Float4 middle = (low + high) * 0.5f;
    const Float4 step = (high - low) / (2 * keyRange);
    if (!(std::sqrt(sumOf(step * step)) / 2 <= tolerance)) return std::nullopt;
    const Float4 perUnit = 1.0f / maximum(step, Float4{} + std::numeric_limits<float>::min());
    FrameKeys resampled{std::vector<glm::i16vec4>(frames.size()), vectorOf(middle), vectorOf(step)};
    for (std::size_t frame = 0; frame < values.size(); ++frame)
        resampled.keys[frame] = quantize((load(values[frame]) - middle) * perUnit);
    return resampled;
}

std::optional<FrameKeys> resample(const Channel<glm::quat>& channel, const FrameTimes& frames, float tolerance) {
    if (!(tolerance >= 2 / keyRange)) return std::nullopt;
    FrameKeys resampled{std::vector<glm::i16vec4>(frames.size())};
    Float4 previous{};
    bool allAreUnit = true;
    forEachFrame(channel, frames, [&](std::size_t frame, const glm::quat& from, const glm::quat& to, float fraction) {
        Float4 value = unitOf(lanesOf(from));
        if (fraction > 0) {
            const Float4 goal = unitOf(lanesOf(to));
            const float dot = sumOf(value * goal);
            // From this dot product upwards, `blendRotations` matches a slerp to 16 bits.
            constexpr float leastDot = 0.9f;
            value = std::abs(dot) >= leastDot
                        ? unitOf(blendRotations(value, dot < 0 ? -goal : goal, std::abs(dot), fraction))
                        : lanesOf(glm::slerp(rotationOf(value), rotationOf(goal), fraction));
        }
        allAreUnit = allAreUnit && sumOf(value * value) > 0.5f;
        previous = sumOf(previous * value) < 0 ? -value : value;
        resampled.keys[frame] = quantize(previous * keyRange);
    });
    return allAreUnit ? std::optional(std::move(resampled)) : std::nullopt;
}

bool followsSource(const FrameKeys& resampled, const Channel<glm::vec3>& channel, const FrameTimes& frames,
                   float tolerance) {
    return isCloseAtKeys(resampled, channel, frames, tolerance,
                         [&resampled](Float4 before, Float4 after, float fraction) {
                             return resampled.middle + vectorOf(before + (after - before) * fraction) * resampled.step;
                         });
}

bool followsSource(const FrameKeys& resampled, const Channel<glm::quat>& channel, const FrameTimes& frames,
                   float tolerance) {
    const auto dotOf = [](Float4 a, Float4 b) { return sumOf(a * b) / (keyRange * keyRange); };
    for (std::size_t frame = 1; frame < resampled.keys.size(); ++frame) {
        if (dotOf(load(resampled.keys[frame - 1]), load(resampled.keys[frame])) < leastBlendedDot) return false;
    }
    return isCloseAtKeys(resampled, channel, frames, tolerance, [&dotOf](Float4 before, Float4 after, float fraction) {
        return rotationOf(blendRotations(before, after, dotOf(before, after), fraction));
    });
}

glm::i16vec4 quantizeRotation(glm::quat unit) {
    return quantize(lanesOf(unit) * keyRange);
}

}  // namespace s3d::detail
