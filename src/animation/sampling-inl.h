// SIMD code that samples a clip's frames into the local transforms of a group of joints.
// Highway includes this file once for each instruction set, which the toggling include guard allows.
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

/// As many local transforms as a vector has lanes.
struct Locals {
    std::array<Floats, 3> translation;
    std::array<Floats, 4> rotation;
    std::array<Floats, 3> scale;
};

// Arrays of vectors are always initialised from values, because GCC cannot compile their default constructor for NEON.

HWY_INLINE std::array<Floats, 3> loadLanes(const GroupOf<3>& group, std::size_t lane) {
    return {hn::Load(floats, &group[0][lane]), hn::Load(floats, &group[1][lane]), hn::Load(floats, &group[2][lane])};
}

HWY_INLINE std::array<Floats, 4> loadLanes(const GroupOf<4>& group, std::size_t lane) {
    return {hn::Load(floats, &group[0][lane]), hn::Load(floats, &group[1][lane]), hn::Load(floats, &group[2][lane]),
            hn::Load(floats, &group[3][lane])};
}

HWY_INLINE std::array<Floats, 4> loadRotationKeys(const std::int16_t* keys) {
    return {loadKeys(keys), loadKeys(keys + groupSize), loadKeys(keys + 2 * groupSize), loadKeys(keys + 3 * groupSize)};
}

HWY_INLINE Locals loadLocals(const LocalGroup& group, std::size_t lane) {
    return {loadLanes(group.translation, lane), loadLanes(group.rotation, lane), loadLanes(group.scale, lane)};
}

HWY_INLINE void storeLocals(const Locals& locals, LocalGroup& group, std::size_t lane) {
    for (std::size_t i = 0; i < 3; ++i) {
        hn::Store(locals.translation[i], floats, &group.translation[i][lane]);
        hn::Store(locals.scale[i], floats, &group.scale[i][lane]);
    }
    for (std::size_t i = 0; i < 4; ++i) hn::Store(locals.rotation[i], floats, &group.rotation[i][lane]);
}

HWY_INLINE Floats dotOf(const std::array<Floats, 4>& a, const std::array<Floats, 4>& b) {
    return hn::MulAdd(a[0], b[0], a[1] * b[1]) + hn::MulAdd(a[2], b[2], a[3] * b[3]);
}

HWY_INLINE std::array<Floats, 3> sampleVectors(const ClipMoment& frames, std::uint32_t keysAt, const GroupOf<3>& base,
                                               const GroupOf<3>& step, std::size_t lane) {
    std::array<Floats, 3> values = loadLanes(base, lane);
    if (keysAt == noIndex) return values;
    const Floats fraction = hn::Set(floats, frames.fraction);
    for (std::size_t component = 0; component < 3; ++component) {
        const std::size_t at = keysAt + component * groupSize + lane;
        const Floats from = loadKeys(frames.before + at);
        const Floats key = hn::MulAdd(loadKeys(frames.after + at) - from, fraction, from);
        values[component] = hn::MulAdd(key, hn::Load(floats, &step[component][lane]), values[component]);
    }
    return values;
}

/// Needs no sign check: `resample` has put neighbouring frames on the same hemisphere.
HWY_INLINE std::array<Floats, 4> sampleRotations(const ClipMoment& frames, std::uint32_t keysAt, const GroupOf<4>& base,
                                                 std::size_t lane) {
    if (keysAt == noIndex) return loadLanes(base, lane);
    const std::array<Floats, 4> from = loadRotationKeys(frames.before + keysAt + lane);
    std::array<Floats, 4> to = loadRotationKeys(frames.after + keysAt + lane);
    const float t = frames.fraction;
    const Floats gap = hn::NegMulAdd(dotOf(from, to), hn::Set(floats, 1 / (keyRange * keyRange)), hn::Set(floats, 1));
    const Floats strength = gap * hn::MulAdd(gap, hn::Set(floats, slerpSquare), hn::Set(floats, slerpLinear));
    const Floats fraction = hn::MulAdd(hn::Set(floats, t * (1 - t) * (1 - 2 * t)), strength, hn::Set(floats, t));
    for (std::size_t component = 0; component < 4; ++component)
        to[component] = hn::MulAdd(to[component] - from[component], fraction, from[component]);
    return to;
}

/// Samples the frames only. The group's sparse channels are left at their base values.
HWY_INLINE Locals sampleLanes(const ClipGroup& group, const ClipMoment& frames, std::size_t lane) {
    return {sampleVectors(frames, group.keysAt[0], group.base.translation, group.translationStep, lane),
            sampleRotations(frames, group.keysAt[1], group.base.rotation, lane),
            sampleVectors(frames, group.keysAt[2], group.base.scale, group.scaleStep, lane)};
}

HWY_INLINE void sampleGroup(const ClipGroup& group, const ClipMoment& frames, LocalGroup& out) {
    for (std::size_t lane = 0; lane < groupSize; lane += lanes)
        storeLocals(sampleLanes(group, frames, lane), out, lane);
    for (const SparseChannel& channel : group.sparse) sampleSparse(channel, frames.time, out);
}

}  // namespace s3d::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
