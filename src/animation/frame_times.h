#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// The times of a clip's frames, which all its channels share. The times ascend, and need not be evenly spaced.
class FrameTimes {
public:
    struct Place {
        std::size_t frame;  ///< The frame at or before the time; never the last frame.
        float fraction;     ///< How far the time is towards the following frame, from 0 to 1.
    };

    FrameTimes() : FrameTimes({0, 0}) {}
    /// There must be at least two times, and the first must be 0.
    explicit FrameTimes(std::vector<float> times);
    [[nodiscard]] static FrameTimes evenlySpaced(double duration, std::size_t intervals);

    [[nodiscard]] std::span<const float> all() const { return times_; }
    [[nodiscard]] std::size_t size() const { return times_.size(); }

    /// Finds the frames around `time`, which must lie between the first frame and the last.
    [[nodiscard]] Place find(float time) const {
        const std::size_t bucket = bucketOf(time);
        const auto after =
            std::upper_bound(times_.begin() + bucketStarts_[bucket], times_.begin() + bucketStarts_[bucket + 1], time);
        const auto frame = std::clamp<std::size_t>(static_cast<std::size_t>(after - times_.begin()), 1, size() - 1) - 1;
        const float length = times_[frame + 1] - times_[frame];
        return {frame, length > 0 ? (std::min)((time - times_[frame]) / length, 1.0f) : 0};
    }

private:
    [[nodiscard]] std::size_t bucketOf(float time) const {
        return (std::min)(static_cast<std::size_t>(static_cast<double>(time) * bucketsPerSecond_), size() - 1);
    }

    std::vector<float> times_;
    // The duration is cut into equal buckets to shorten the search. This holds the first frame in or after each bucket.
    std::vector<std::uint32_t> bucketStarts_;
    double bucketsPerSecond_;
};

/// Collects the frame times that reproduce a set of channels exactly: the times of all keys, one just before each jump,
/// and enough between two rotations that are far apart. The result is usually small, because exporters key all channels
/// at the same times.
class KeyTimeCollector {
public:
    /// The collector gives up when it has more than `mostFrames` times.
    KeyTimeCollector(float duration, std::size_t mostFrames) : times_{0, duration}, mostFrames_(mostFrames) {}

    void add(const Channel<glm::vec3>& channel);
    void add(const Channel<glm::quat>& channel);
    /// Returns nothing if there are more than `mostFrames` times.
    [[nodiscard]] std::optional<FrameTimes> finish();

private:
    void addKeysAndJumps(std::span<const float> keyTimes, Interpolation interpolation);
    void merge(std::span<const float> rising);

    std::vector<float> times_;
    std::size_t mostFrames_;
    std::span<const float> lastKeyTimes_;
    std::vector<float> extra_;   // Scratch space for the times that a channel needs besides its keys.
    std::vector<float> merged_;  // Scratch space for `merge`.
};

}  // namespace s3d::detail
