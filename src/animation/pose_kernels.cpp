#include "animation/pose_kernels.h"

#include <algorithm>
#include <bit>
#include <utility>

// Highway compiles this file once for each instruction set. Sets whose vectors have no fixed size are left out.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "animation/pose_kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Highway requires these includes to follow foreach_target.h.
#include "animation/mixing-inl.h"

HWY_BEFORE_NAMESPACE();
namespace s3d::detail::HWY_NAMESPACE {
namespace {

/// Transposes and stores one matrix row for the joints from `lane` on. `x` to `w` hold the row's four columns, with one
/// joint in each lane.
HWY_INLINE void storeRow(Floats x, Floats y, Floats z, Floats w, std::size_t lane,
                         std::array<glm::vec4, groupSize>& row) {
    const auto at = [&row, lane](std::size_t next) { return &row[MatrixGroup::placeOf(lane + next)].x; };
#if HWY_TARGET == HWY_SCALAR
    hn::StoreInterleaved4(x, y, z, w, floats, at(0));
#else
    const Floats lowXz = hn::InterleaveLower(floats, x, z);
    const Floats lowYw = hn::InterleaveLower(floats, y, w);
    const Floats highXz = hn::InterleaveUpper(floats, x, z);
    const Floats highYw = hn::InterleaveUpper(floats, y, w);
    hn::Store(hn::InterleaveLower(floats, lowXz, lowYw), floats, at(0));
    hn::Store(hn::InterleaveUpper(floats, lowXz, lowYw), floats, at(1));
    hn::Store(hn::InterleaveLower(floats, highXz, highYw), floats, at(2));
    hn::Store(hn::InterleaveUpper(floats, highXz, highYw), floats, at(3));
#endif
}

HWY_INLINE void toMatrices(const Locals& locals, std::size_t lane, MatrixGroup& out) {
    const auto& [x, y, z, w] = locals.rotation;
    const auto& [sx, sy, sz] = locals.scale;
    // Dividing by the squared length here saves normalising the quaternion.
    const Floats twice = hn::Set(floats, 2) / dotOf(locals.rotation, locals.rotation);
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
    storeRow((one - yy - zz) * sx, hn::MulSub(x, y2, wz) * sy, hn::MulAdd(x, z2, wy) * sz, locals.translation[0], lane,
             out.rows[0]);
    storeRow(hn::MulAdd(x, y2, wz) * sx, (one - xx - zz) * sy, hn::MulSub(y, z2, wx) * sz, locals.translation[1], lane,
             out.rows[1]);
    storeRow(hn::MulSub(x, z2, wy) * sx, hn::MulAdd(y, z2, wx) * sy, (one - xx - yy) * sz, locals.translation[2], lane,
             out.rows[2]);
}

HWY_INLINE void toMatrices(const LocalGroup& local, MatrixGroup& out) {
    for (std::size_t lane = 0; lane < groupSize; lane += lanes) toMatrices(loadLocals(local, lane), lane, out);
}

#if HWY_TARGET != HWY_SCALAR
/// The three rows of a matrix, each repeated in every 128-bit block of a vector.
using SpreadRows = std::array<Floats, 3>;

HWY_INLINE SpreadRows spread(const glm::vec4& top, const glm::vec4& middle, const glm::vec4& bottom) {
    return {hn::LoadDup128(floats, &top.x), hn::LoadDup128(floats, &middle.x), hn::LoadDup128(floats, &bottom.x)};
}

/// Each 128-bit block of `outer` holds one row of the outer matrix, and yields the same row of the product.
HWY_INLINE Floats multiplyRows(Floats outer, const SpreadRows& inner) {
    alignas(16) static constexpr std::array<std::uint32_t, 4> lastColumn{0, 0, 0, ~0U};
    const Floats mask = hn::BitCast(floats, hn::LoadDup128(hn::RebindToUnsigned<FloatTag>(), lastColumn.data()));
    const Floats first = hn::MulAdd(hn::Broadcast<0>(outer), inner[0], hn::And(outer, mask));
    return hn::MulAdd(hn::Broadcast<2>(outer), inner[2], hn::MulAdd(hn::Broadcast<1>(outer), inner[1], first));
}
#endif

/// Writes outer × inner, where `top`, `middle` and `bottom` are the inner matrix's rows. May overwrite one row beyond
/// `out`.
HWY_INLINE void multiply(const JointMatrix& outer, const glm::vec4& top, const glm::vec4& middle,
                         const glm::vec4& bottom, Affine& out) {
#if HWY_TARGET == HWY_SCALAR
    out = outer.affine * Affine{{top, middle, bottom}};
#else
    const SpreadRows inner = spread(top, middle, bottom);
    for (std::size_t at = 0; at < 12; at += lanes) {
        const Floats rows = hn::Load(floats, reinterpret_cast<const float*>(&outer) + at);
        hn::StoreU(multiplyRows(rows, inner), floats, reinterpret_cast<float*>(&out) + at);
    }
#endif
}

#if HWY_TARGET == HWY_AVX2
/// Computes two products in three AVX2 vectors. A single product would leave half of its second vector idle.
HWY_INLINE void multiplyTwo(const JointMatrix& first, const JointMatrix& second, const Affine* inner, Affine* out) {
    const hn::Half<FloatTag> row;
    const auto* const a = reinterpret_cast<const float*>(&first);
    const auto* const b = reinterpret_cast<const float*>(&second);
    const SpreadRows innerA = spread(inner[0].rows[0], inner[0].rows[1], inner[0].rows[2]);
    const SpreadRows innerB = spread(inner[1].rows[0], inner[1].rows[1], inner[1].rows[2]);
    SpreadRows both;
    for (std::size_t i = 0; i < 3; ++i) both[i] = hn::ConcatUpperLower(floats, innerB[i], innerA[i]);

    auto* const rows = reinterpret_cast<float*>(out);
    hn::StoreU(multiplyRows(hn::Load(floats, a), innerA), floats, rows);
    hn::StoreU(multiplyRows(hn::Combine(floats, hn::Load(row, b), hn::Load(row, a + 8)), both), floats, rows + 8);
    hn::StoreU(multiplyRows(hn::LoadU(floats, b + 4), innerB), floats, rows + 16);
}
#endif

/// Takes local transforms to model space, one group after another.
class Chain {
public:
    Chain(const PoseLayout& layout, Pose& pose) : layout_(&layout), pose_(&pose) {}

    /// The storage into which the caller writes the local matrices of group `index`.
    HWY_INLINE MatrixGroup& locals(std::size_t index) {
        // Prefetch the group's joints, because the poses of a crowd do not fit in the cache.
        const std::size_t first = index * groupSize;
        for (std::size_t i = first; i < std::min(first + groupSize, pose_->joints.size()); ++i)
            hwy::Prefetch(&pose_->joints[i]);
        return locals_[index % locals_.size()];
    }

    /// Gives the lanes outside `trackedLanes` their rest matrices. If the group completes a block, takes that block to
    /// model space.
    HWY_INLINE void finishGroup(std::size_t index, std::uint32_t trackedLanes) {
        MatrixGroup& own = locals_[index % locals_.size()];
        const MatrixGroup& rest = layout_->rest[index];
        const std::size_t end = std::min((index + 1) * groupSize, layout_->parents.size());
        const std::uint32_t usedLanes = (1U << (end - index * groupSize)) - 1;
        if (trackedLanes == 0) own = rest;
        for (std::uint32_t left = ~trackedLanes & usedLanes; trackedLanes != 0 && left != 0; left &= left - 1) {
            const std::size_t place = MatrixGroup::placeOf(static_cast<std::size_t>(std::countr_zero(left)));
            for (std::size_t row = 0; row < 3; ++row) own.rows[row][place] = rest.rows[row][place];
        }
        if (end % blockSize == 0 || end == layout_->parents.size())
            finishBlock(index * groupSize / blockSize * blockSize, end);
    }

private:
    HWY_INLINE void finishBlock(std::size_t first, std::size_t end) {
        const auto* const rows = reinterpret_cast<const std::byte*>(locals_.data());
        auto* const joints = reinterpret_cast<std::byte*>(pose_->joints.data());
        const Affine* nextBone = end <= pose_->palette.size() ? &pose_->palette[first] : &pose_->joints[first].affine;
        for (const ChainStep& step : std::span(layout_->chain).subspan(first, end - first)) {
            hwy::Prefetch(nextBone++);
            const auto* const local = reinterpret_cast<const glm::vec4*>(rows + step.local);
            multiply(*reinterpret_cast<const JointMatrix*>(joints + step.parent), local[0], local[groupSize],
                     local[2 * groupSize], reinterpret_cast<JointMatrix*>(joints + step.joint)->affine);
        }
    }

    std::array<MatrixGroup, blockSize / groupSize> locals_;
    const PoseLayout* layout_;
    Pose* pose_;
};

}  // namespace

void computePaletteOnTarget(const PoseLayout& layout, Pose& pose) {
    const JointMatrix* const joints = pose.joints.data();
    const Affine* const binds = layout.inverseBinds.data();
    const std::span<const std::uint32_t> bones = layout.paletteJoints;
    Affine* const palette = pose.palette.data();
    std::size_t i = 0;
#if HWY_TARGET == HWY_AVX2
    for (; i + 1 < bones.size(); i += 2) multiplyTwo(joints[bones[i]], joints[bones[i + 1]], binds + i, palette + i);
#endif
    for (; i < bones.size(); ++i)
        multiply(joints[bones[i]], binds[i].rows[0], binds[i].rows[1], binds[i].rows[2], palette[i]);
}

void computePoseOnTarget(const PoseLayout& layout, const BoundClip& clip, double time, Pose& pose) {
    const ClipMoment moment = clip.at(time);
    LocalGroup sampled;
    Chain chain(layout, pose);
    for (std::size_t index = 0; index < layout.rest.size(); ++index) {
        MatrixGroup& locals = chain.locals(index);
        const ClipGroup* group = clip.group(index);
        if (group != nullptr && group->sparse.empty()) {
            for (std::size_t lane = 0; lane < groupSize; lane += lanes)
                toMatrices(sampleLanes(*group, moment, lane), lane, locals);
        } else if (group != nullptr) {
            sampleGroup(*group, moment, sampled);
            toMatrices(sampled, locals);
        }
        chain.finishGroup(index, group == nullptr ? 0 : group->trackedLanes);
    }
    computePaletteOnTarget(layout, pose);
}

void mixJointsOnTarget(const PoseLayout& layout, const PoseRecipe& recipe, Pose& pose) {
    GroupMixer mixer(recipe);
    LocalGroup mixed;
    Chain chain(layout, pose);
    for (std::size_t index = 0; index < layout.rest.size(); ++index) {
        MatrixGroup& locals = chain.locals(index);
        std::uint32_t touched = plainlyBlendedLanes(recipe, index);
        if (touched != 0) {
            for (std::size_t lane = 0; lane < groupSize; lane += lanes)
                toMatrices(blendLanes(recipe, index, lane), lane, locals);
        } else {
            touched = mixer.mix(index, layout.restLocals[index], mixed);
            if (touched != 0) toMatrices(mixed, locals);
        }
        chain.finishGroup(index, touched);
    }
}

void transformJointsOnTarget(const Affine& transform, std::span<const std::uint32_t> joints, Pose& pose) {
    const JointMatrix outer{transform};
    for (const std::uint32_t joint : joints) {
        const Affine inner = pose.joints[joint].affine;
        multiply(outer, inner.rows[0], inner.rows[1], inner.rows[2], pose.joints[joint].affine);
    }
}

}  // namespace s3d::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace s3d::detail {

HWY_EXPORT(computePaletteOnTarget);
HWY_EXPORT(computePoseOnTarget);
HWY_EXPORT(mixJointsOnTarget);
HWY_EXPORT(transformJointsOnTarget);

void computePose(const PoseLayout& layout, const BoundClip& clip, double time, Pose& pose) {
    HWY_DYNAMIC_DISPATCH(computePoseOnTarget)(layout, clip, time, pose);
}

void mixJoints(const PoseLayout& layout, const PoseRecipe& recipe, Pose& pose) {
    HWY_DYNAMIC_DISPATCH(mixJointsOnTarget)(layout, recipe, pose);
}

void transformJoints(const Affine& transform, std::span<const std::uint32_t> joints, Pose& pose) {
    HWY_DYNAMIC_DISPATCH(transformJointsOnTarget)(transform, joints, pose);
}

void computePalette(const PoseLayout& layout, Pose& pose) {
    HWY_DYNAMIC_DISPATCH(computePaletteOnTarget)(layout, pose);
}

}  // namespace s3d::detail
#endif
