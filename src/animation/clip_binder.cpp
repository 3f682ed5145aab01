#include "animation/clip_binder.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "animation/uniform_keys.h"
#include "formats/model/channel_sampling.h"

namespace s3d::detail {
namespace {

constexpr std::array channelKinds{ChannelKind::Translation, ChannelKind::Rotation, ChannelKind::Scale};

std::size_t componentsOfKind(ChannelKind kind) {
    return kind == ChannelKind::Rotation ? 4 : 3;
}

/// A channel whose value changes.
struct MovingChannel {
    SparseChannel source;
    std::size_t group;  // In BoundClip::groups.
    float tolerance;
};

template <typename Visitor>
decltype(auto) visit(const SparseChannel& channel, Visitor visitor) {
    if (channel.kind == ChannelKind::Rotation) return visitor(channel.track->rotation);
    return visitor(channel.kind == ChannelKind::Scale ? channel.track->scale : channel.track->translation);
}

float toleranceOf(const SparseChannel& channel, JointTolerance joint) {
    if (channel.kind == ChannelKind::Translation) return joint.distance;
    if (channel.kind == ChannelKind::Rotation) return joint.angle;
    return joint.angle * largestComponent(channel.track->scale.values);
}

class ClipBinder {
public:
    ClipBinder(double duration, std::size_t joints) {
        clip_.duration = duration;
        clip_.placeOfGroup.resize((joints + groupSize - 1) / groupSize, noIndex);
        clip_.travel.resize(joints);
    }

    void addTrack(std::size_t joint, const TrackData& track, JointTolerance tolerance) {
        if (std::uint32_t& place = clip_.placeOfGroup[joint / groupSize]; place == noIndex) {
            place = static_cast<std::uint32_t>(clip_.groups.size());
            clip_.groups.emplace_back().base.rotation[3].fill(1);
        }
        ClipGroup& group = clip_.groups.back();
        const auto lane = static_cast<std::uint8_t>(joint % groupSize);
        group.trackedLanes |= 1U << lane;
        group.tracked[lane] = 1;
        for (const ChannelKind kind : channelKinds) {
            const SparseChannel source{&track, kind, lane};
            sampleSparse(source, 0, group.base);
            // Exporters key every channel, and most of those hold nothing but rounding noise.
            const float allowed = toleranceOf(source, tolerance);
            // In a model whose size overflows, that is NaN, which not even a lone key is within.
            const bool constant = visit(source, [&](const auto& channel) {
                return channel.times.size() == 1 || isConstant(channel, allowed / 50);
            });
            if (constant || clip_.duration <= 0) continue;
            moving_.push_back({source, clip_.groups.size() - 1, allowed});
            if (kind == ChannelKind::Translation) clip_.travel[joint].moves = true;
            if (kind == ChannelKind::Rotation) clip_.travel[joint].turns = true;
        }
    }

    BoundClip finish() {
        const std::vector<std::optional<UniformKeys>> uniform = resampleAtBestRate();
        for (std::size_t i = 0; i < moving_.size(); ++i) {
            if (uniform[i]) makeRoom(moving_[i]);
        }
        clip_.frames.resize((clip_.intervals + 1) * clip_.frameSize);
        for (const ClipGroup& group : clip_.groups) storeBaseRotations(group);
        for (std::size_t i = 0; i < moving_.size(); ++i) {
            if (const std::optional<UniformKeys>& keys = uniform[i]) {
                store(moving_[i], *keys);
            } else {
                clip_.groups[moving_[i].group].sparse.push_back(moving_[i].source);
            }
        }
        return std::move(clip_);
    }

private:
    [[nodiscard]] static const std::vector<float>& timesOf(const MovingChannel& channel) {
        return visit(channel.source, [](const auto& keys) -> const std::vector<float>& { return keys.times; });
    }

    /// Keys a second, where most of them lie. Exporters round times to milliseconds, so neighbours of the median count.
    [[nodiscard]] double usualRate() const {
        std::vector<double> gaps;
        for (const MovingChannel& channel : moving_) {
            const std::vector<float>& times = timesOf(channel);
            for (std::size_t key = 1; key < times.size(); ++key) {
                gaps.push_back(static_cast<double>(times[key]) - static_cast<double>(times[key - 1]));
            }
        }
        const auto middle = gaps.begin() + std::ssize(gaps) / 2;
        std::ranges::nth_element(gaps, middle);
        const double median = *middle;
        if (median <= 0) return 0;
        std::erase_if(gaps, [median](double gap) { return std::abs(gap - median) > median / 8; });
        return static_cast<double>(gaps.size()) / std::accumulate(gaps.begin(), gaps.end(), 0.0);
    }

    /// Keeps the frames in proportion to the file's own keys, however long the clip claims to be.
    [[nodiscard]] double mostFrames() const {
        std::size_t sourceBytes = 0;
        std::vector<std::array<std::size_t, 3>> components(clip_.groups.size());
        for (const MovingChannel& channel : moving_) {
            const ChannelKind kind = channel.source.kind;
            sourceBytes += timesOf(channel).size() * (1 + componentsOfKind(kind)) * sizeof(float);
            components[channel.group][static_cast<std::size_t>(kind)] = componentsOfKind(kind);
        }
        std::size_t frameBytes = 0;
        for (const auto& [t, r, s] : components) frameBytes += (t + r + s) * groupSize * sizeof(std::int16_t);
        return static_cast<double>(6 * sourceBytes + 8192) / static_cast<double>(frameBytes);
    }

    /// A higher rate costs memory, and is taken only where it spares sparse channels.
    std::vector<std::optional<UniformKeys>> resampleAtBestRate() {
        std::vector<std::optional<UniformKeys>> best(moving_.size());
        if (moving_.empty()) return best;
        std::array rates{usualRate(), 30.0, 60.0};
        std::ranges::sort(rates);
        const double most = mostFrames();

        std::size_t fewestSparse = moving_.size();
        std::size_t tried = 0;
        for (const double rate : rates) {
            const double intervals = std::max(std::round(clip_.duration * rate), 1.0);
            if (fewestSparse == 0 || intervals + 1 > most) break;
            const FrameGrid grid{clip_.duration, static_cast<std::size_t>(intervals)};
            if (std::exchange(tried, grid.intervals) == grid.intervals) continue;

            std::vector<std::optional<UniformKeys>> attempt;
            attempt.reserve(moving_.size());
            for (const MovingChannel& channel : moving_) {
                attempt.push_back(
                    visit(channel.source, [&](const auto& keys) { return resample(keys, grid, channel.tolerance); }));
            }
            const auto sparse = static_cast<std::size_t>(std::ranges::count_if(attempt, std::logical_not<>()));
            if (4 * sparse <= 3 * fewestSparse) {
                best = std::move(attempt);
                fewestSparse = sparse;
                clip_.intervals = grid.intervals;
            }
        }
        return best;
    }

    void makeRoom(const MovingChannel& channel) {
        std::uint32_t& keysAt = clip_.groups[channel.group].keysAt[static_cast<std::size_t>(channel.source.kind)];
        if (keysAt != noIndex) return;
        keysAt = static_cast<std::uint32_t>(clip_.frameSize);
        clip_.frameSize += componentsOfKind(channel.source.kind) * groupSize;
    }

    void storeKey(const ClipGroup& group, ChannelKind kind, std::size_t lane, std::size_t frame, glm::i16vec4 key) {
        const std::size_t first = frame * clip_.frameSize + group.keysAt[static_cast<std::size_t>(kind)] + lane;
        for (std::size_t k = 0; k < componentsOfKind(kind); ++k)
            clip_.frames[first + k * groupSize] = key[static_cast<int>(k)];
    }

    /// Once one rotation of a group is in the frames, the kernels read all of them there.
    void storeBaseRotations(const ClipGroup& group) {
        if (group.keysAt[static_cast<std::size_t>(ChannelKind::Rotation)] == noIndex) return;
        const GroupOf<4>& base = group.base.rotation;
        for (std::size_t lane = 0; lane < groupSize; ++lane) {
            const glm::i16vec4 key = quantizeRotation({base[3][lane], base[0][lane], base[1][lane], base[2][lane]});
            for (std::size_t frame = 0; frame <= clip_.intervals; ++frame) {
                storeKey(group, ChannelKind::Rotation, lane, frame, key);
            }
        }
    }

    void store(const MovingChannel& channel, const UniformKeys& uniform) {
        ClipGroup& group = clip_.groups[channel.group];
        const auto [track, kind, lane] = channel.source;
        for (std::size_t frame = 0; frame <= clip_.intervals; ++frame)
            storeKey(group, kind, lane, frame, uniform.keys[frame]);
        if (kind == ChannelKind::Rotation) return;

        const bool isScale = kind == ChannelKind::Scale;
        for (std::size_t k = 0; k < 3; ++k) {
            (isScale ? group.base.scale : group.base.translation)[k][lane] = uniform.middle[static_cast<int>(k)];
            (isScale ? group.scaleStep : group.translationStep)[k][lane] = uniform.step[static_cast<int>(k)];
        }
    }

    BoundClip clip_;
    std::vector<MovingChannel> moving_;
};

}  // namespace

BoundClip bindClip(double duration, std::span<const TrackData* const> tracks,
                   std::span<const JointTolerance> tolerances) {
    ClipBinder binder(duration, tracks.size());
    for (std::size_t joint = 0; joint < tracks.size(); ++joint) {
        if (tracks[joint] != nullptr) binder.addTrack(joint, *tracks[joint], tolerances[joint]);
    }
    return binder.finish();
}

}  // namespace s3d::detail
