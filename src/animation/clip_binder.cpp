#include "animation/clip_binder.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace s3d::detail {
namespace {

constexpr std::array channelKinds{ChannelKind::Translation, ChannelKind::Rotation, ChannelKind::Scale};

std::size_t componentsOfKind(ChannelKind kind) {
    return kind == ChannelKind::Rotation ? 4 : 3;
}

/// A channel whose value changes.
struct MovingChannel {
    SparseChannel source;
    std::size_t group;  // An index into `BoundClip::groups`.
    float tolerance;
};

template <typename Visitor>
decltype(auto) visit(const SparseChannel& channel, Visitor visitor) {
    if (channel.kind == ChannelKind::Rotation) return visitor(channel.track->rotation);
    return visitor(channel.kind == ChannelKind::Scale ? channel.track->scale : channel.track->translation);
}

float toleranceOf(ChannelKind kind, const TrackRange& range, JointTolerance joint) {
    if (kind == ChannelKind::Translation) return joint.distance;
    return kind == ChannelKind::Rotation ? joint.angle : joint.angle * range.largestScale;
}

/// An upper bound on the distance, or the angle, between the channel's first key and any other.
float spreadOf(ChannelKind kind, const TrackRange& range) {
    if (kind == ChannelKind::Rotation) return range.largestAngle;
    return glm::length((kind == ChannelKind::Scale ? range.scales : range.translations).size());
}

class ClipBinder {
public:
    ClipBinder(double duration, std::size_t joints) {
        clip_.duration = duration;
        clip_.placeOfGroup.resize((joints + groupSize - 1) / groupSize, noIndex);
        clip_.travel.resize(joints);
    }

    void addTrack(std::size_t joint, const TrackRange& range, JointTolerance tolerance) {
        if (std::uint32_t& place = clip_.placeOfGroup[joint / groupSize]; place == noIndex) {
            place = static_cast<std::uint32_t>(clip_.groups.size());
            clip_.groups.emplace_back().base.rotation[3].fill(1);
        }
        ClipGroup& group = clip_.groups.back();
        const auto lane = static_cast<std::uint8_t>(joint % groupSize);
        group.trackedLanes |= 1U << lane;
        group.tracked[lane] = 1;
        for (const ChannelKind kind : channelKinds) {
            const SparseChannel source{range.track, kind, lane};
            sampleSparse(source, 0, group.base);
            // Exporters key every channel, and most channels hold nothing but rounding noise.
            const float allowed = toleranceOf(kind, range, tolerance);
            // A single key is tested for separately, because the tolerance is NaN in a model whose size overflows.
            const bool constant = visit(source, [&](const auto& channel) {
                return channel.times.size() == 1 || spreadOf(kind, range) <= allowed / 50;
            });
            if (constant || clip_.duration <= 0) continue;
            moving_.push_back({source, clip_.groups.size() - 1, allowed});
            if (kind == ChannelKind::Translation) clip_.travel[joint].moves = true;
            if (kind == ChannelKind::Rotation) clip_.travel[joint].turns = true;
        }
    }

    BoundClip finish() {
        const std::vector<std::optional<FrameKeys>> resampled = resampleAtBestTimes();
        for (std::size_t i = 0; i < moving_.size(); ++i) {
            if (resampled[i]) makeRoom(moving_[i]);
        }
        clip_.frames.resize(clip_.frameTimes.size() * clip_.frameSize);
        for (const ClipGroup& group : clip_.groups) storeBaseRotations(group);
        for (std::size_t frame = 1; frame < clip_.frameTimes.size(); ++frame)
            std::copy_n(clip_.frames.data(), clip_.frameSize, clip_.frames.data() + frame * clip_.frameSize);
        for (std::size_t i = 0; i < moving_.size(); ++i) {
            if (const std::optional<FrameKeys>& keys = resampled[i]) {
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

    /// A limit on the number of frames, which keeps memory in proportion to the source keys however long the clip
    /// claims to be.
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

    // Parallel to `moving_`; empty for a channel that stays sparse.
    using Resampled = std::vector<std::optional<FrameKeys>>;

    [[nodiscard]] Resampled resampleAt(const FrameTimes& frames, bool holdsAllKeys) const {
        Resampled all;
        all.reserve(moving_.size());
        for (const MovingChannel& channel : moving_) {
            visit(channel.source, [&](const auto& source) {
                std::optional<FrameKeys>& keys = all.emplace_back(resample(source, frames, channel.tolerance));
                if (keys && !holdsAllKeys && !followsSource(*keys, source, frames, channel.tolerance)) keys.reset();
            });
        }
        return all;
    }

    /// Chooses the frame times. Frames at the source's key times can follow every channel. If those are more than 60 a
    /// second, evenly spaced frames at 30 and 60 Hz are tried first. A later attempt is kept only if it leaves a
    /// quarter fewer channels sparse.
    Resampled resampleAtBestTimes() {
        Resampled best(moving_.size());
        if (moving_.empty()) return best;
        std::size_t fewestSparse = moving_.size();
        const auto attempt = [&](FrameTimes frames, bool holdsAllKeys) {
            if (fewestSparse == 0) return;
            Resampled all = resampleAt(frames, holdsAllKeys);
            const auto sparse = static_cast<std::size_t>(std::ranges::count_if(all, std::logical_not<>()));
            if (4 * sparse > 3 * fewestSparse) return;
            best = std::move(all);
            fewestSparse = sparse;
            clip_.frameTimes = std::move(frames);
        };

        const double most = mostFrames();
        KeyTimeCollector collector(static_cast<float>(clip_.duration), static_cast<std::size_t>(most));
        for (const MovingChannel& channel : moving_)
            visit(channel.source, [&](const auto& keys) { collector.add(keys); });
        std::optional<FrameTimes> own = collector.finish();
        if (!own || static_cast<double>(own->size()) > 60 * clip_.duration + 8) {
            for (const double rate : {30.0, 60.0}) {
                const double intervals = std::max(std::round(clip_.duration * rate), 1.0);
                if (intervals + 1 <= most)
                    attempt(FrameTimes::evenlySpaced(clip_.duration, static_cast<std::size_t>(intervals)), false);
            }
        }
        if (own) attempt(std::move(*own), true);
        return best;
    }

    void makeRoom(const MovingChannel& channel) {
        std::uint32_t& keysAt = clip_.groups[channel.group].keysAt[static_cast<std::size_t>(channel.source.kind)];
        if (keysAt != noIndex) return;
        keysAt = static_cast<std::uint32_t>(clip_.frameSize);
        clip_.frameSize += componentsOfKind(channel.source.kind) * groupSize;
    }

    /// Writes one lane's keys into consecutive frames, starting with the first frame.
    void storeKeys(const ClipGroup& group, ChannelKind kind, std::size_t lane, std::span<const glm::i16vec4> keys) {
        const std::span frames = clip_.frames;
        std::size_t at = group.keysAt[static_cast<std::size_t>(kind)] + lane;
        for (const glm::i16vec4 key : keys) {
            frames[at] = key.x;
            frames[at + groupSize] = key.y;
            frames[at + 2 * groupSize] = key.z;
            if (kind == ChannelKind::Rotation) frames[at + 3 * groupSize] = key.w;
            at += clip_.frameSize;
        }
    }

    /// Writes the group's constant rotations into the first frame. If any rotation of a group is stored in the frames,
    /// the kernels read all of the group's rotations from there.
    void storeBaseRotations(const ClipGroup& group) {
        if (group.keysAt[static_cast<std::size_t>(ChannelKind::Rotation)] == noIndex) return;
        const GroupOf<4>& base = group.base.rotation;
        for (std::size_t lane = 0; lane < groupSize; ++lane) {
            const glm::i16vec4 key = quantizeRotation({base[3][lane], base[0][lane], base[1][lane], base[2][lane]});
            storeKeys(group, ChannelKind::Rotation, lane, {&key, 1});
        }
    }

    void store(const MovingChannel& channel, const FrameKeys& resampled) {
        ClipGroup& group = clip_.groups[channel.group];
        const auto [track, kind, lane] = channel.source;
        storeKeys(group, kind, lane, resampled.keys);
        if (kind == ChannelKind::Rotation) return;

        const bool isScale = kind == ChannelKind::Scale;
        for (std::size_t k = 0; k < 3; ++k) {
            (isScale ? group.base.scale : group.base.translation)[k][lane] = resampled.middle[static_cast<int>(k)];
            (isScale ? group.scaleStep : group.translationStep)[k][lane] = resampled.step[static_cast<int>(k)];
        }
    }

    BoundClip clip_;
    std::vector<MovingChannel> moving_;
};

}  // namespace

BoundClip bindClip(double duration, std::span<const TrackRange> tracks, std::span<const JointTolerance> tolerances) {
    ClipBinder binder(duration, tracks.size());
    for (std::size_t joint = 0; joint < tracks.size(); ++joint) {
        if (tracks[joint].track != nullptr) binder.addTrack(joint, tracks[joint], tolerances[joint]);
    }
    return binder.finish();
}

}  // namespace s3d::detail
