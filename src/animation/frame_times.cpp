#include "animation/frame_times.h"

#include <cmath>
#include <iterator>
#include <numeric>

#include "animation/key_math.h"

namespace s3d::detail {

FrameTimes::FrameTimes(std::vector<float> times)
    : times_(std::move(times)),
      bucketStarts_(times_.size() + 1),
      bucketsPerSecond_(times_.back() > 0 ? static_cast<double>(times_.size()) / static_cast<double>(times_.back())
                                          : 0) {
    for (const float time : times_) ++bucketStarts_[bucketOf(time) + 1];
    std::partial_sum(bucketStarts_.begin(), bucketStarts_.end(), bucketStarts_.begin());
}

FrameTimes FrameTimes::evenlySpaced(double duration, std::size_t intervals) {
    std::vector<float> times(intervals + 1);
    for (std::size_t frame = 0; frame <= intervals; ++frame)
        times[frame] = static_cast<float>(duration * static_cast<double>(frame) / static_cast<double>(intervals));
    return FrameTimes(std::move(times));
}

void KeyTimeCollector::add(const Channel<glm::vec3>& channel) {
    addKeysAndJumps(channel.times, channel.interpolation);
}

void KeyTimeCollector::add(const Channel<glm::quat>& channel) {
    addKeysAndJumps(channel.times, channel.interpolation);
    if (channel.interpolation == Interpolation::Step) return;
    extra_.clear();
    for (std::size_t key = 1; key < channel.times.size(); ++key) {
        const Float4 from = lanesOf(channel.values[key - 1]);
        const Float4 to = lanesOf(channel.values[key]);
        const Float4 dots = sumsOf(from * to, from * from, to * to, Float4{});
        const float squaredCosine = dots[0] * dots[0] / (dots[1] * dots[2]);
        if (!(squaredCosine < leastBlendedDot * leastBlendedDot)) continue;
        const int pieces = static_cast<int>(std::acos(std::sqrt(squaredCosine)) / std::acos(leastBlendedDot)) + 1;
        for (int piece = 1; piece < pieces; ++piece)
            extra_.push_back(std::lerp(channel.times[key - 1], channel.times[key],
                                       static_cast<float>(piece) / static_cast<float>(pieces)));
    }
    merge(extra_);
}

void KeyTimeCollector::addKeysAndJumps(std::span<const float> keyTimes, Interpolation interpolation) {
    if (interpolation != Interpolation::Step && std::ranges::equal(keyTimes, lastKeyTimes_)) return;
    lastKeyTimes_ = keyTimes;
    merge(keyTimes);
    extra_.clear();
    for (std::size_t key = 1; key < keyTimes.size(); ++key) {
        if (interpolation == Interpolation::Step || keyTimes[key] == keyTimes[key - 1])
            extra_.push_back(std::nextafter(keyTimes[key], -1.0f));
    }
    merge(extra_);
}

void KeyTimeCollector::merge(std::span<const float> rising) {
    if (rising.empty() || times_.size() > mostFrames_) return;
    merged_.clear();
    std::set_union(times_.begin(), times_.end(), std::ranges::upper_bound(rising, 0.0f),
                   std::max(std::ranges::upper_bound(rising, 0.0f), std::ranges::lower_bound(rising, times_.back())),
                   std::back_inserter(merged_));
    if (merged_.size() == times_.size()) return;
    merged_.erase(std::unique(merged_.begin(), merged_.end()), merged_.end());
    times_.swap(merged_);
}

std::optional<FrameTimes> KeyTimeCollector::finish() {
    return times_.size() > mostFrames_ ? std::nullopt : std::optional(FrameTimes(std::move(times_)));
}

}  // namespace s3d::detail
