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

/// A channel that the clip's 16-bit frames cannot follow within its tolerance, and that is sampled from its source
/// keys.
struct SparseChannel {
    const TrackData* track;
    ChannelKind kind;
    std::uint8_t lane;
};

/// Writes the channel's exact value at `time` into the channel's lane of `group`.
void sampleSparse(const SparseChannel& channel, float time, LocalGroup& group);

/// A clip's tracks for one SIMD group of joints.
struct ClipGroup {
    /// The constant value of each channel that is not stored in the frames, and the middle of the range of each
    /// translation or scale that is stored in them.
    LocalGroup base{};
    alignas(64) GroupOf<3> translationStep{};  ///< The translation that one unit of a 16-bit key stands for.
    GroupOf<3> scaleStep{};
    Lanes tracked{};  ///< 1 in each lane of `trackedLanes`, and 0 in the others.
    /// For each `ChannelKind`, the offset of the group's keys within a frame, or `noIndex` if no lane has such keys.
    std::array<std::uint32_t, 3> keysAt{noIndex, noIndex, noIndex};
    /// One bit for each joint that has a track. The other joints keep their rest matrices.
    std::uint32_t trackedLanes = 0;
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

/// Whether a clip changes a joint's translation and its rotation, by which root motion finds the root.
struct JointTravel {
    bool moves = false;
    bool turns = false;
};

/// How much a clip can enlarge the model's bounding sphere, compared with merely rotating the joints of the rest pose:
/// the radius becomes (radius + `excess`) × `growth`. A mix of clips is bounded by the sum of their excesses and the
/// product of their growths.
struct BoundsPadding {
    float excess = 0;
    float growth = 1;

    void add(BoundsPadding other) {
        excess += other.excess;
        growth *= other.growth;
    }
};

/// A clip in the form that the kernels play, bound to one skeleton. It points into its source `ClipData`.
struct BoundClip : ClipInfo {
    std::vector<ClipGroup> groups;  ///< The groups that have at least one track, in the order of their joints.
    std::vector<std::uint32_t> placeOfGroup;  ///< For each group of the skeleton, an index into `groups`, or `noIndex`.
    FrameTimes frameTimes;
    std::size_t frameSize = 0;
    std::vector<std::int16_t> frames;
    /// A box in model space that bounds every vertex at every time of the clip. Empty if no bound is known.
    std::optional<AABB> bounds;
    BoundsPadding padding;
    BoundsPadding additivePadding;  ///< Replaces `padding` when the clip plays on an additive layer.

    std::vector<const TrackData*> tracks;  ///< Indexed by joint; null for a joint without a track.
    std::vector<JointTravel> travel;       ///< Indexed by joint.
    /// Indexed by morph target; null for a target that the clip does not drive. Empty if the clip drives none.
    std::vector<const Channel<float>*> morphChannels;

    /// Finds the two frames around `time`, which must lie within the clip.
    [[nodiscard]] ClipMoment at(double time) const {
        const auto [frame, fraction] = frameTimes.find(static_cast<float>(time));
        const std::int16_t* before = frames.data() + frame * frameSize;
        return {this, before, before + frameSize, fraction, static_cast<float>(time)};
    }

    /// The clip's tracks for one group of the skeleton; null if no joint of that group has a track.
    [[nodiscard]] const ClipGroup* group(std::size_t ofSkeleton) const {
        return placeOfGroup[ofSkeleton] == noIndex ? nullptr : &groups[placeOfGroup[ofSkeleton]];
    }
};

/// The bound keys of a clip, which must belong to a 3D model.
[[nodiscard]] inline const BoundClip& keysOf(const Clip& clip) {
    return static_cast<const BoundClip&>(ClipAccess::info(clip));
}

}  // namespace s3d::detail
