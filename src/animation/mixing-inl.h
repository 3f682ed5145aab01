// SIMD code that mixes the clips, layers and overrides of a `PoseRecipe` into the local transforms of a group of
// joints.
// Highway includes this file once for each instruction set, which the toggling include guard allows.
#if defined(SPRITE3D_MIXING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SPRITE3D_MIXING_INL_H
#undef SPRITE3D_MIXING_INL_H
#else
#define SPRITE3D_MIXING_INL_H
#endif

#include <hwy/highway.h>

#include "animation/pose_recipe.h"
#include "animation/sampling-inl.h"

HWY_BEFORE_NAMESPACE();
namespace s3d::detail::HWY_NAMESPACE {

HWY_INLINE std::array<Floats, 4> productOf(const std::array<Floats, 4>& a, const std::array<Floats, 4>& b) {
    return {
        a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1], a[3] * b[1] + a[1] * b[3] + a[2] * b[0] - a[0] * b[2],
        a[3] * b[2] + a[2] * b[3] + a[0] * b[1] - a[1] * b[0], a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2]};
}

HWY_INLINE Floats rotationLength(const Locals& locals) {
    return hn::Sqrt(dotOf(locals.rotation, locals.rotation));
}

/// Adds `term` to a weighted sum. The rotation is first put on the sum's hemisphere, so that q and −q do not cancel.
HWY_INLINE void addScaled(Locals& sum, const Locals& term, Floats weight, Floats rotationWeight) {
    const Floats signedWeight = hn::CopySignToAbs(rotationWeight, dotOf(sum.rotation, term.rotation));
    for (std::size_t i = 0; i < 3; ++i) {
        sum.translation[i] = hn::MulAdd(term.translation[i], weight, sum.translation[i]);
        sum.scale[i] = hn::MulAdd(term.scale[i], weight, sum.scale[i]);
    }
    for (std::size_t i = 0; i < 4; ++i) sum.rotation[i] = hn::MulAdd(term.rotation[i], signedWeight, sum.rotation[i]);
}

HWY_INLINE Locals uniformLocals(float one) {
    const Floats zero = hn::Zero(floats);
    const Floats unit = hn::Set(floats, one);
    return {{zero, zero, zero}, {zero, zero, zero, unit}, {unit, unit, unit}};
}

/// The difference of two local transforms, such that `applyChange(from, difference)` gives `to`.
HWY_INLINE Locals changeBetween(const Locals& from, const Locals& to) {
    const std::array<Floats, 4>& turn = from.rotation;
    Locals change = to;
    change.rotation = productOf({hn::Neg(turn[0]), hn::Neg(turn[1]), hn::Neg(turn[2]), turn[3]}, to.rotation);
    for (std::size_t i = 0; i < 3; ++i) {
        change.translation[i] = to.translation[i] - from.translation[i];
        change.scale[i] =
            hn::IfThenElse(from.scale[i] == hn::Zero(floats), hn::Set(floats, 1), to.scale[i] / from.scale[i]);
    }
    return change;
}

HWY_INLINE Locals applyChange(const Locals& from, const Locals& change) {
    Locals to = from;
    to.rotation = productOf(from.rotation, change.rotation);
    for (std::size_t i = 0; i < 3; ++i) {
        to.translation[i] = from.translation[i] + change.translation[i];
        to.scale[i] = from.scale[i] * change.scale[i];
    }
    return to;
}

/// The weighted sum of one layer's clips. A clip counts only in the lanes in which it has a track.
struct LayerSum {
    LocalGroup locals;
    alignas(64) Lanes weights;
    std::uint32_t trackedLanes = 0;
};

/// Samples one clip for the group `index`, and adds it to `sum`.
HWY_INLINE void addClip(const ClipInput& input, LayerMode mode, std::size_t index, const LocalGroup& rest,
                        std::array<LocalGroup, 2>& scratch, LayerSum& sum) {
    const ClipGroup* group = input.moment.clip->group(index);
    if (group == nullptr) return;
    auto& [sampled, reference] = scratch;
    sampleGroup(*group, input.moment, sampled);
    if (mode == LayerMode::Add) sampleGroup(*group, input.reference, reference);
    if (input.root.joint / groupSize == index) {
        setLane(sampled.translation, input.root.joint % groupSize, input.root.translation);
        setLane(sampled.rotation, input.root.joint % groupSize, input.root.rotation);
    }
    for (std::size_t lane = 0; lane < groupSize; lane += lanes) {
        Locals term = loadLocals(sampled, lane);
        if (mode != LayerMode::Override)
            term = changeBetween(loadLocals(mode == LayerMode::Add ? reference : rest, lane), term);
        const Floats weight = hn::Load(floats, &group->tracked[lane]) * hn::Set(floats, input.weight);
        Locals total = sum.trackedLanes == 0 ? uniformLocals(0) : loadLocals(sum.locals, lane);
        addScaled(total, term, weight, weight / rotationLength(term));
        storeLocals(total, sum.locals, lane);
        hn::Store(sum.trackedLanes == 0 ? weight : weight + hn::Load(floats, &sum.weights[lane]), floats,
                  &sum.weights[lane]);
    }
    sum.trackedLanes |= group->trackedLanes;
}

/// Mixes a layer's sum into the pose `below`. Where the weights add up to less than 1, the remainder goes to the pose
/// below, or on an additive layer to the identity.
HWY_INLINE void applyLayer(const LayerInput& layer, std::size_t index, const LayerSum& sum, const LocalGroup& below,
                           LocalGroup& out) {
    const bool overrides = layer.mode == LayerMode::Override;
    for (std::size_t lane = 0; lane < groupSize; lane += lanes) {
        Floats strength = hn::Set(floats, layer.weight);
        if (!layer.mask.empty()) strength = strength * hn::Load(floats, &layer.mask[index].weights[lane]);
        const Floats left = hn::Max(hn::NegMulAdd(strength, hn::Load(floats, &sum.weights[lane]), hn::Set(floats, 1)),
                                    hn::Zero(floats));
        const Locals lower = loadLocals(below, lane);
        Locals mixed = uniformLocals(0);
        addScaled(mixed, loadLocals(sum.locals, lane), strength, strength);
        addScaled(mixed, overrides ? lower : uniformLocals(1), left, overrides ? left / rotationLength(lower) : left);
        storeLocals(overrides ? mixed : applyChange(lower, mixed), out, lane);
    }
}

/// If the group `index` is a plain weighted mean of all clips, as in most fades and blends, returns its tracked lanes;
/// otherwise 0. For such a group `blendLanes` does the work of a `GroupMixer` in registers.
HWY_INLINE std::uint32_t plainlyBlendedLanes(const PoseRecipe& recipe, std::size_t index) {
    if (recipe.layers.size() != 1 || !recipe.overrides.empty()) return 0;
    const LayerInput& layer = recipe.layers[0];
    const ClipGroup* first = recipe.clips[0].moment.clip->group(index);
    if (first == nullptr || layer.mode != LayerMode::Override || !layer.mask.empty()) return 0;
    float sum = 0;
    for (const ClipInput& input : recipe.clips) {
        const ClipGroup* group = input.moment.clip->group(index);
        if (group == nullptr || group->trackedLanes != first->trackedLanes || !group->sparse.empty() ||
            input.root.joint / groupSize == index) {
            return 0;
        }
        sum += input.weight;
    }
    return layer.weight * sum > 0.999999f ? first->trackedLanes : 0;
}

HWY_INLINE Locals blendLanes(const PoseRecipe& recipe, std::size_t index, std::size_t lane) {
    Locals sum = uniformLocals(0);
    for (const ClipInput& input : recipe.clips) {
        const Locals term = sampleLanes(*input.moment.clip->group(index), input.moment, lane);
        const Floats weight = hn::Set(floats, input.weight);
        addScaled(sum, term, weight, weight / rotationLength(term));
    }
    return sum;
}

/// Mixes the groups of any recipe. Groups must be asked for in ascending order.
class GroupMixer {
public:
    explicit GroupMixer(const PoseRecipe& recipe) : recipe_(&recipe) {}

    /// Returns a bit for each lane that a clip or an override affects. The other lanes of `out` are meaningless.
    HWY_INLINE std::uint32_t mix(std::size_t index, const LocalGroup& rest, LocalGroup& out) {
        std::uint32_t touched = 0;
        const ClipInput* clip = recipe_->clips.data();
        for (const LayerInput& layer : recipe_->layers) {
            const std::span<const ClipInput> clips(clip, layer.clipCount);
            clip += layer.clipCount;
            const std::uint32_t allowed = layer.mask.empty() ? ~0U : layer.mask[index].lanes;
            if (allowed == 0) continue;
            sum_.trackedLanes = 0;
            for (const ClipInput& input : clips) addClip(input, layer.mode, index, rest, scratch_, sum_);
            if ((sum_.trackedLanes & allowed) == 0) continue;
            applyLayer(layer, index, sum_, touched == 0 ? rest : out, out);
            touched |= sum_.trackedLanes & allowed;
        }
        const std::vector<OverriddenJoint>& overrides = recipe_->overrides;
        for (; nextOverride_ < overrides.size() && overrides[nextOverride_].joint / groupSize == index;
             ++nextOverride_) {
            const std::size_t lane = overrides[nextOverride_].joint % groupSize;
            if (touched == 0) out = rest;
            out.set(lane, overrides[nextOverride_].appliedTo(out.get(lane)));
            touched |= 1U << lane;
        }
        return touched;
    }

private:
    std::array<LocalGroup, 2> scratch_;
    LayerSum sum_;
    const PoseRecipe* recipe_;
    std::size_t nextOverride_ = 0;
};

}  // namespace s3d::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
