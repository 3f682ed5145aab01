#include "animation/pose_kernels.h"

#include <algorithm>

// Highway compiles this file once for each instruction set. Those whose vectors have no fixed size are left out.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "animation/pose_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace s3d::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, groupSize>;
using Floats = hn::Vec<FloatTag>;
constexpr FloatTag floats;
constexpr std::size_t lanes = hn::MaxLanes(floats);

/// The two frames around a time.
struct FramePair {
    const std::int16_t* before;
    const std::int16_t* after;
    float fraction;
};

HWY_INLINE Floats loadKeys(const std::int16_t* keys) {
    const hn::Rebind<std::int16_t, FloatTag> shorts;
    const hn::Rebind<std::int32_t, FloatTag> ints;
    return hn::ConvertTo(floats, hn::PromoteTo(ints, hn::LoadU(shorts, keys)));
}

HWY_INLINE void sampleVectors(FramePair frames, std::uint32_t keysAt, const GroupOf<3>& base, const GroupOf<3>& step,
                              GroupOf<3>& out) {
    if (keysAt == noIndex) {
        out = base;
        return;
    }
    const Floats fraction = hn::Set(floats, frames.fraction);
    for (std::size_t component = 0; component < 3; ++component) {
        for (std::size_t lane = 0; lane < groupSize; lane += lanes) {
            const std::size_t at = keysAt + component * groupSize + lane;
            const Floats from = loadKeys(frames.before + at);
            const Floats key = hn::MulAdd(loadKeys(frames.after + at) - from, fraction, from);
            const Floats value =
                hn::MulAdd(key, hn::Load(floats, &step[component][lane]), hn::Load(floats, &base[component][lane]));
            hn::Store(value, floats, &out[component][lane]);
        }
    }
}

/// Neighbouring frames were put on the same hemisphere when they were made.
HWY_INLINE void sampleRotations(FramePair frames, std::uint32_t keysAt, const GroupOf<4>& base, GroupOf<4>& out) {
    if (keysAt == noIndex) {
        out = base;
        return;
    }
    const float t = frames.fraction;
    const Floats bend = hn::Set(floats, t * (1 - t) * (1 - 2 * t));
    for (std::size_t lane = 0; lane < groupSize; lane += lanes) {
        std::array<Floats, 4> from;
        std::array<Floats, 4> to;
        Floats dot = hn::Zero(floats);
        for (std::size_t component = 0; component < 4; ++component) {
            from[component] = loadKeys(frames.before + keysAt + component * groupSize + lane);
            to[component] = loadKeys(frames.after + keysAt + component * groupSize + lane);
            dot = hn::MulAdd(from[component], to[component], dot);
        }
        const Floats gap = hn::NegMulAdd(dot, hn::Set(floats, 1 / (keyRange * keyRange)), hn::Set(floats, 1));
        const Floats strength = gap * hn::MulAdd(gap, hn::Set(floats, slerpSquare), hn::Set(floats, slerpLinear));
        const Floats fraction = hn::MulAdd(bend, strength, hn::Set(floats, t));
        for (std::size_t component = 0; component < 4; ++component) {
            hn::Store(hn::MulAdd(to[component] - from[component], fraction, from[component]), floats,
                      &out[component][lane]);
        }
    }
}

HWY_INLINE void sampleGroup(const ClipGroup& group, FramePair frames, float time, LocalGroup& out) {
    sampleVectors(frames, group.keysAt[0], group.base.translation, group.translationStep, out.translation);
    sampleRotations(frames, group.keysAt[1], group.base.rotation, out.rotation);
    sampleVectors(frames, group.keysAt[2], group.base.scale, group.scaleStep, out.scale);
    for (const SparseChannel& channel : group.sparse) sampleSparse(channel, time, out);
}

HWY_INLINE void toMatrices(const LocalGroup& local, MatrixGroup& out) {
    for (std::size_t lane = 0; lane < groupSize; lane += lanes) {
        const Floats x = hn::Load(floats, &local.rotation[0][lane]);
        const Floats y = hn::Load(floats, &local.rotation[1][lane]);
        const Floats z = hn::Load(floats, &local.rotation[2][lane]);
        const Floats w = hn::Load(floats, &local.rotation[3][lane]);
        // Dividing by the squared length here saves normalising.
        const Floats twice = hn::Set(floats, 2) / hn::MulAdd(x, x, hn::MulAdd(y, y, hn::MulAdd(z, z, w * w)));
        const Floats x2 = x * twice;
        const Floats y2 = y * twice;
        const Floats z2 = z * twice;
        const Floats one = hn::Set(floats, 1);
        const Floats xx = x * x2;
        const Floats yy = y * y2;
        const Floats zz = z * z2;
        const Floats wx = w * x2;
        const Floats wy = w * y2;
        const Floats wz = w * z2;
        const Floats sx = hn::Load(floats, &local.scale[0][lane]);
        const Floats sy = hn::Load(floats, &local.scale[1][lane]);
        const Floats sz = hn::Load(floats, &local.scale[2][lane]);

        hn::StoreInterleaved4((one - yy - zz) * sx, hn::MulSub(x, y2, wz) * sy, hn::MulAdd(x, z2, wy) * sz,
                              hn::Load(floats, &local.translation[0][lane]), floats, &out.rows[0][lane].x);
        hn::StoreInterleaved4(hn::MulAdd(x, y2, wz) * sx, (one - xx - zz) * sy, hn::MulSub(y, z2, wx) * sz,
                              hn::Load(floats, &local.translation[1][lane]), floats, &out.rows[1][lane].x);
        hn::StoreInterleaved4(hn::MulSub(x, z2, wy) * sx, hn::MulAdd(y, z2, wx) * sy, (one - xx - yy) * sz,
                              hn::Load(floats, &local.translation[2][lane]), floats, &out.rows[2][lane].x);
    }
}

/// Writes outer × inner, whose rows are given, and may write one row of padding behind it.
HWY_INLINE void multiply(const JointMatrix& outer, const glm::vec4& top, const glm::vec4& middle,
                         const glm::vec4& bottom, Affine& out) {
#if HWY_TARGET == HWY_SCALAR
    out = outer.affine * Affine{{top, middle, bottom}};
#else
    // Each 128-bit block of a vector works on one row of the result.
    alignas(16) static constexpr std::array<float, 4> lastRow{0, 0, 0, 1};
    for (std::size_t at = 0; at < 12; at += lanes) {
        const Floats rows = hn::Load(floats, reinterpret_cast<const float*>(&outer) + at);
        const Floats partial = hn::MulAdd(hn::Broadcast<0>(rows), hn::LoadDup128(floats, &top.x),
                                          rows * hn::LoadDup128(floats, lastRow.data()));
        const Floats rest = hn::MulAdd(hn::Broadcast<1>(rows), hn::LoadDup128(floats, &middle.x),
                                       hn::Broadcast<2>(rows) * hn::LoadDup128(floats, &bottom.x));
        hn::StoreU(partial + rest, floats, reinterpret_cast<float*>(&out) + at);
    }
#endif
}

HWY_INLINE FramePair framesAround(const BoundClip& clip, double time) {
    const double position = clip.duration > 0 ? time / clip.duration * static_cast<double>(clip.intervals) : 0;
    const std::size_t frame = std::min(static_cast<std::size_t>(position), clip.intervals - 1);
    const std::int16_t* before = clip.frames.data() + frame * clip.frameSize;
    return {before, before + clip.frameSize, static_cast<float>(position - static_cast<double>(frame))};
}

}  // namespace

void computePoseOnTarget(const PoseLayout& layout, const BoundClip& clip, double time, Pose& pose) {
    const FramePair frames = framesAround(clip, time);
    const std::uint32_t* const parents = layout.parents.data();
    const std::size_t jointCount = layout.parents.size();
    JointMatrix* const joints = pose.joints.data();
    LocalGroup local;
    MatrixGroup sampled;

    auto group = clip.groups.begin();
    for (std::size_t first = 0; first < jointCount; first += groupSize) {
        std::uint32_t trackedLanes = 0;
        if (group != clip.groups.end() && group->index == first / groupSize) {
            sampleGroup(*group, frames, static_cast<float>(time), local);
            toMatrices(local, sampled);
            trackedLanes = (group++)->trackedLanes;
        }
        const MatrixGroup& rest = layout.rest[first / groupSize];
        const std::size_t count = std::min(groupSize, jointCount - first);
        for (std::size_t lane = 0; lane < count; ++lane) {
            const auto& rows = (((trackedLanes >> lane) & 1U) != 0 ? sampled : rest).rows;
            multiply(joints[parents[first + lane]], rows[0][lane], rows[1][lane], rows[2][lane],
                     joints[first + lane].affine);
        }
    }

    const Affine* bind = layout.inverseBinds.data();
    Affine* palette = pose.palette.data();
    for (const std::uint32_t joint : layout.paletteJoints) {
        multiply(joints[joint], bind->rows[0], bind->rows[1], bind->rows[2], *palette++);
        ++bind;
    }
}

}  // namespace s3d::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace s3d::detail {

HWY_EXPORT(computePoseOnTarget);

void computePose(const PoseLayout& layout, const BoundClip& clip, double time, Pose& pose) {
    HWY_DYNAMIC_DISPATCH(computePoseOnTarget)(layout, clip, time, pose);
}

}  // namespace s3d::detail
#endif
