#include "animation/uniform_keys.h"

#include <cmath>

#include "animation/bound_clip.h"
#include "formats/model/channel_sampling.h"

namespace s3d::detail {
namespace {

template <typename Value>
std::vector<Value> sampleFrames(const Channel<Value>& channel, FrameGrid grid) {
    std::vector<Value> values(grid.intervals + 1);
    std::size_t next = 0;
    for (std::size_t frame = 0; frame < values.size(); ++frame) {
        const auto time =
            static_cast<float>(grid.duration * static_cast<double>(frame) / static_cast<double>(grid.intervals));
        while (next < channel.times.size() && channel.times[next] <= time) ++next;
        values[frame] = sampleBefore(channel, next, time);
    }
    return values;
}

/// Two broken lines are furthest apart at a corner of one of them, and the frames lie on the source by construction.
/// `decode(before, after, fraction)` does as the kernels do.
template <typename Value, typename Decode>
bool followsSource(const Channel<Value>& channel, const UniformKeys& uniform, FrameGrid grid, float tolerance,
                   Decode decode) {
    const auto isClose = [&](double time, Value exact) {
        const double position = time / grid.duration * static_cast<double>(grid.intervals);
        const std::size_t frame = std::min(static_cast<std::size_t>(position), grid.intervals - 1);
        const Value value = decode(glm::vec4(uniform.keys[frame]), glm::vec4(uniform.keys[frame + 1]),
                                   static_cast<float>(position - static_cast<double>(frame)));
        return keyDistance(value, exact) <= tolerance;
    };
    for (std::size_t key = 0; key < channel.times.size(); ++key) {
        const auto time = static_cast<double>(channel.times[key]);
        if (time >= 0 && time <= grid.duration && !isClose(time, channel.values[key])) return false;
    }
    return true;
}

}  // namespace

std::optional<UniformKeys> resample(const Channel<glm::vec3>& channel, FrameGrid grid, float tolerance) {
    if (channel.interpolation == Interpolation::Step) return std::nullopt;
    const std::vector<glm::vec3> values = sampleFrames(channel, grid);
    AABB range;
    for (const glm::vec3 value : values) {
        // Keys near the largest float overflow when they are mixed.
        if (!(glm::dot(value, value) < std::numeric_limits<float>::max())) return std::nullopt;
        range.expand(value);
    }

    UniformKeys uniform{.keys = {}, .middle = range.center(), .step = range.size() / (2 * keyRange)};
    if (!(glm::length(uniform.step) / 2 <= tolerance)) return std::nullopt;
    const glm::vec3 divisor = glm::max(uniform.step, std::numeric_limits<float>::min());
    uniform.keys.reserve(values.size());
    for (const glm::vec3 value : values) {
        uniform.keys.emplace_back(glm::clamp(glm::round((value - uniform.middle) / divisor), -keyRange, keyRange), 0);
    }
    const auto decode = [&uniform](glm::vec4 before, glm::vec4 after, float fraction) {
        return uniform.middle + glm::vec3(glm::mix(before, after, fraction)) * uniform.step;
    };
    if (!followsSource(channel, uniform, grid, tolerance, decode)) return std::nullopt;
    return uniform;
}

std::optional<UniformKeys> resample(const Channel<glm::quat>& channel, FrameGrid grid, float tolerance) {
    // Past a quarter turn from frame to frame, the kernels' blend strays from a slerp.
    constexpr float smallestDot = 0.7f;
    if (channel.interpolation == Interpolation::Step) return std::nullopt;
    const std::vector<glm::quat> values = sampleFrames(channel, grid);
    UniformKeys uniform;
    uniform.keys.reserve(values.size());
    glm::quat previous = values.front();
    for (const glm::quat value : values) {
        const float dot = glm::dot(previous, value);
        if (!(std::abs(dot) >= smallestDot)) return std::nullopt;
        previous = dot < 0 ? -value : value;
        uniform.keys.push_back(quantizeRotation(previous));
    }
    const auto decode = [](glm::vec4 before, glm::vec4 after, float t) {
        const float gap = 1 - glm::dot(before, after) / (keyRange * keyRange);
        const glm::vec4 mixed =
            glm::mix(before, after, t + t * (1 - t) * (1 - 2 * t) * gap * (slerpLinear + slerpSquare * gap));
        return glm::quat(mixed.w, mixed.x, mixed.y, mixed.z);
    };
    if (!followsSource(channel, uniform, grid, tolerance, decode)) return std::nullopt;
    return uniform;
}

glm::i16vec4 quantizeRotation(glm::quat unit) {
    return {glm::clamp(glm::round(componentsOf(unit) * keyRange), -keyRange, keyRange)};
}

}  // namespace s3d::detail
