// From the keys of a clip to the local transforms of a group of joints.
// Highway includes this once for each instruction set, which the toggle allows.
#if defined(SPRITE3D_SAMPLING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SPRITE3D_SAMPLING_INL_H
#undef SPRITE3D_SAMPLING_INL_H
#else
#define SPRITE3D_SAMPLING_INL_H
#endif

#include <hwy/highway.h>

#include "animation/bound_clip.h"

HWY_BEFORE_NAMESPACE();
namespace s3d::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, groupSize>;
using Floats = hn::Vec<FloatTag>;
inline constexpr FloatTag floats;
inline constexpr std::size_t lanes = hn::MaxLanes(floats);

HWY_INLINE Floats loadKeys(const std::int16_t* keys) {
    const hn::Rebind<std::int16_t, FloatTag> shorts;
    const hn::Rebind<std::int32_t, FloatTag> ints;
    return hn::ConvertTo(floats, hn::PromoteTo(ints, hn::LoadU(shorts, keys)));
}

HWY_INLINE void sampleVectors(const ClipMoment& frames, std::uint32_t keysAt, const GroupOf<3>& base,
                              const GroupOf<3>& step, GroupOf<3>& out) {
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
HWY_INLINE void sampleRotations(const ClipMoment& frames, std::uint32_t keysAt, const GroupOf<4>& base,
                                GroupOf<4>& out) {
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

HWY_INLINE void sampleGroup(const ClipGroup& group, const ClipMoment& frames, LocalGroup& out) {
    sampleVectors(frames, group.keysAt[0], group.base.translation, group.translationStep, out.translation);
    sampleRotations(frames, group.keysAt[1], group.base.rotation, out.rotation);
    sampleVectors(frames, group.keysAt[2], group.base.scale, group.scaleStep, out.scale);
    for (const SparseChannel& channel : group.sparse) sampleSparse(channel, frames.time, out);
}

}  // namespace s3d::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
