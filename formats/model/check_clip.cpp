#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/fast_math.h"
#include "formats/model/record_check.h"

namespace s3d::detail {
namespace {

template <typename Value>
void sortKeys(Channel<Value>& channel) {
    std::vector<std::size_t> order(channel.times.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, [&channel](std::size_t key) { return std::pair(channel.times[key], key); });
    const Channel<Value> unsorted = channel;
    for (std::size_t key = 0; key < order.size(); ++key) {
        channel.times[key] = unsorted.times[order[key]];
        channel.values[key] = unsorted.values[order[key]];
    }
}

/// True if no time is less than the time before it. A NaN among two or more times makes the result false. The loop has
/// no early exit, so that it is vectorised.
bool isAscending(std::span<const float> times) {
    std::uint32_t ascents = ~0U;
    for (std::size_t i = 1; i < times.size(); ++i) ascents &= times[i] >= times[i - 1] ? ~0U : 0U;
    return ascents != 0;
}

/// True only if every quaternion has a length near 1, as in a sound file.
bool areNearlyUnit(std::span<const glm::quat> rotations) {
    const auto squares = [&](std::size_t key) {
        const Float4 rotation = loadBytes(&rotations[std::min(key, rotations.size() - 1)]);
        return rotation * rotation;
    };
    Float4 drift{};
    for (std::size_t i = 0; i < rotations.size(); i += 4)
        drift += absolute(sumsOf(squares(i), squares(i + 1), squares(i + 2), squares(i + 3)) - 1.0f);
    return sumOf(drift) < 0.5f;
}

/// A quick test that nearly every channel passes. A channel that passes needs none of the checks and repairs below.
template <typename Value>
bool passesQuickCheck(const Channel<Value>& channel) {
    const std::vector<float>& times = channel.times;
    if (times.size() < 2 || times.size() != channel.values.size() || !isAscending(times) ||
        !std::isfinite(times.back() - times.front()))
        return false;
    if constexpr (std::is_same_v<Value, glm::quat>) {
        return areNearlyUnit(channel.values);
    } else {
        return allFinite(channel.values.data(), channel.values.size());
    }
}

template <typename Value>
void checkChannel(Channel<Value>& channel, Value identity, std::string_view kind, std::string_view node,
                  const RecordCheck& check) {
    const auto about = [&](std::string_view fault) {
        return fmt::format("the {} keys of {} {}", kind, quote(node), fault);
    };
    if (channel.times.size() != channel.values.size()) check.fail(about("have unequal numbers of times and values"));
    if (channel.times.empty()) channel.values = {identity};
    // fbx-conv writes NaN (0 / 0) as the time of a lone key, whose time does not matter anyway.
    if (channel.values.size() == 1) channel.times = {0};

    if (!allFinite(channel.times.data(), channel.times.size())) check.fail(about("have a time that is not finite"));
    if (!allFinite(channel.values.data(), channel.values.size())) check.fail(about("have a value that is not finite"));
    if (!isAscending(channel.times)) {
        check.repaired(about("are out of order, and were sorted"));
        sortKeys(channel);
    }
}

void checkRotations(TrackData& track, const RecordCheck& check) {
    bool repaired = false;
    for (glm::quat& rotation : track.rotation.values) {
        if (std::isnormal(glm::dot(rotation, rotation))) continue;
        rotation = glm::quat(1, 0, 0, 0);
        repaired = true;
    }
    if (repaired) check.repaired(fmt::format("a quaternion of {} is no rotation, and was reset", quote(track.node)));
}

}  // namespace

void checkClip(ClipData& clip, const Limits& limits, const RecordCheck& check) {
    if (!(clip.duration >= 0)) check.fail(fmt::format("its length is {}", clip.duration));
    check.limit("length in seconds", clip.duration, "clipDuration", limits.clipDuration);
    for (TrackData& track : clip.tracks) {
        if (passesQuickCheck(track.translation) && passesQuickCheck(track.rotation) && passesQuickCheck(track.scale))
            continue;
        checkChannel(track.translation, glm::vec3(0), "translation", track.node, check);
        checkChannel(track.rotation, glm::quat(1, 0, 0, 0), "rotation", track.node, check);
        checkChannel(track.scale, glm::vec3(1), "scale", track.node, check);
        checkRotations(track, check);
    }
    for (MorphTrackData& track : clip.morphTracks) checkChannel(track.weight, 0.0f, "weight", track.name, check);
}

}  // namespace s3d::detail
