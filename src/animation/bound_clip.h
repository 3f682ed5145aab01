#pragma once

#include <optional>

#include <sprite3d/core/aabb.h>
#include <sprite3d/formats/model_data.h>

#include "animation/pose.h"

namespace s3d::detail {

/// The largest stored key. A rotation's components are stored times this.
inline constexpr float keyRange = 32767;

/// Turns a linear blend of unit quaternions whose dot product is 1 − `gap` into nearly a slerp: the blend's fraction
/// t grows by t(1 − t)(1 − 2t) × gap × (`slerpLinear` + `slerpSquare` × gap).
inline constexpr float slerpLinear = 1.0f / 3;
inline constexpr float slerpSquare = 0.09f;

enum class ChannelKind : std::uint8_t { Translation, Rotation, Scale };

/// A channel that evenly spaced 16-bit keys could not follow closely enough. It is sampled from its own keys.
struct SparseChannel {
    const TrackData* track;
    ChannelKind kind;
    std::uint8_t lane;
};

/// Writes the channel's exact value at `time` into its lane.
void sampleSparse(const SparseChannel& channel, float time, LocalGroup& group);

/// The tracks of one group of joints.
struct ClipGroup {
    /// The value of a channel that is not in the frames, and the middle of a translation or scale that is.
    LocalGroup base{};
    alignas(64) GroupOf<3> translationStep{};  ///< What one unit of a stored key adds.
    GroupOf<3> scaleStep{};
    /// By `ChannelKind`: where in a frame the group's keys start, or `noIndex` if no lane has any.
    std::array<std::uint32_t, 3> keysAt{noIndex, noIndex, noIndex};
    std::uint32_t index = 0;
    std::uint32_t trackedLanes = 0;  ///< A bit for each. The other joints keep their rest matrices.
    std::vector<SparseChannel> sparse{};
};

/// A clip as the kernels play it, bound to one skeleton. It points into the `ClipData` that it was made from.
struct BoundClip {
    double duration = 0;
    std::vector<ClipGroup> groups;  ///< Only those with a track, in order.
    std::size_t intervals = 1;      ///< Frames are evenly spaced, and there is one more than this.
    std::size_t frameSize = 0;
    std::vector<std::int16_t> frames;
    /// Holds every vertex at every time, in model space. Nothing if no such box is known.
    std::optional<AABB> bounds;
};

}  // namespace s3d::detail
