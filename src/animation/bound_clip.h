#pragma once

#include <algorithm>
#include <optional>

#include <sprite3d/core/aabb.h>
#include <sprite3d/formats/model_data.h>

#include "animation/clip_access.h"
#include "animation/frame_keys.h"
#include "animation/key_math.h"
#include "animation/pose.h"

namespace s3d::detail {

enum class ChannelKind : std::uint8_t { Translation, Rotation, Scale };

/// A channel that the 16-bit keys of the frames could not follow closely enough. It is sampled from its own keys.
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
    Lanes tracked{};  ///< `trackedLanes` as 0 and 1.
    /// By `ChannelKind`: where in a frame the group's keys start, or `noIndex` if no lane has any.
    std::array<std::uint32_t, 3> keysAt{noIndex, noIndex, noIndex};
    std::uint32_t trackedLanes = 0;  ///< A bit for each. The other joints keep their rest matrices.
    std::vector<SparseChannel> sparse{};
};

struct BoundClip;

/// A time in a clip, and the two frames around it.
struct ClipMoment {
    const BoundClip* clip = nullptr;
    const std::int16_t* before = nullptr;
    const std::int16_t* after = nullptr;
    float fraction = 0;
    float time = 0;
};

struct JointTravel {
    bool moves = false;
    bool turns = false;
};

/// How much further from the model's origin a clip can take a vertex than turning joints at rest could. Mixing clips
/// adds their `excess` and multiplies their `growth` at most.
struct BoundsPadding {
    float excess = 0;
    float growth = 1;

    void add(BoundsPadding other) {
        excess += other.excess;
        growth *= other.growth;
    }
};

/// A clip as the kernels play it, bound to one skeleton. It points into the `ClipData` that it was made from.
struct BoundClip : ClipInfo {
    std::vector<ClipGroup> groups;            ///< Only those with a track, in order.
    std::vector<std::uint32_t> placeOfGroup;  ///< For each group of the skeleton: in `groups`, or `noIndex`.
    FrameTimes frameTimes;
    std::size_t frameSize = 0;
    std::vector<std::int16_t> frames;
    /// Holds every vertex at every time, in model space. Nothing if no such box is known.
    std::optional<AABB> bounds;
    BoundsPadding padding;
    BoundsPadding additivePadding;  ///< When a layer adds it to another pose.

    std::vector<const TrackData*> tracks;              ///< By joint; null for one without.
    std::vector<JointTravel> travel;                   ///< By joint.
    std::vector<const Channel<float>*> morphChannels;  ///< By target, and null for one without; empty if all are.

    /// `time` must lie within the clip.
    [[nodiscard]] ClipMoment at(double time) const {
        const auto [frame, fraction] = frameTimes.find(static_cast<float>(time));
        const std::int16_t* before = frames.data() + frame * frameSize;
        return {this, before, before + frameSize, fraction, static_cast<float>(time)};
    }

    /// Null if it has no track in that group of the skeleton.
    [[nodiscard]] const ClipGroup* group(std::size_t ofSkeleton) const {
        return placeOfGroup[ofSkeleton] == noIndex ? nullptr : &groups[placeOfGroup[ofSkeleton]];
    }
};

/// `clip` must be of a 3D model.
[[nodiscard]] inline const BoundClip& keysOf(const Clip& clip) {
    return static_cast<const BoundClip&>(ClipAccess::info(clip));
}

}  // namespace s3d::detail
