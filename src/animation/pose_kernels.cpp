#include "animation/pose_kernels.h"

#include <algorithm>
#include <utility>

// Highway compiles this file once for each instruction set. Those whose vectors have no fixed size are left out.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "animation/pose_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// After foreach_target.h, as Highway asks.
#include "animation/mixing-inl.h"

HWY_BEFORE_NAMESPACE();
namespace s3d::detail::HWY_NAMESPACE {
namespace {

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

/// From local to model space, for one group. The lanes that are not in `trackedLanes` keep their rest matrices.
HWY_INLINE void chainGroup(const PoseLayout& layout, std::size_t index, const LocalGroup& local,
                           std::uint32_t trackedLanes, MatrixGroup& scratch, JointMatrix* joints) {
    if (trackedLanes != 0) toMatrices(local, scratch);
    const MatrixGroup& rest = layout.rest[index];
    const std::size_t first = index * groupSize;
    const std::uint32_t* const parents = layout.parents.data() + first;
    const std::size_t count = std::min(groupSize, layout.parents.size() - first);
    for (std::size_t lane = 0; lane < count; ++lane) {
        const auto& rows = (((trackedLanes >> lane) & 1U) != 0 ? scratch : rest).rows;
        multiply(joints[parents[lane]], rows[0][lane], rows[1][lane], rows[2][lane], joints[first + lane].affine);
    }
}

}  // namespace

void computePaletteOnTarget(const PoseLayout& layout, Pose& pose) {
    const JointMatrix* const joints = pose.joints.data();
    const Affine* bind = layout.inverseBinds.data();
    Affine* palette = pose.palette.data();
    for (const std::uint32_t joint : layout.paletteJoints) {
        multiply(joints[joint], bind->rows[0], bind->rows[1], bind->rows[2], *palette++);
        ++bind;
    }
}

void computePoseOnTarget(const PoseLayout& layout, const BoundClip& clip, double time, Pose& pose) {
    const ClipMoment moment = clip.at(time);
    LocalGroup local;
    MatrixGroup scratch;
    for (std::size_t index = 0; index < layout.rest.size(); ++index) {
        const ClipGroup* group = clip.group(index);
        if (group != nullptr) sampleGroup(*group, moment, local);
        chainGroup(layout, index, local, group == nullptr ? 0 : group->trackedLanes, scratch, pose.joints.data());
    }
    computePaletteOnTarget(layout, pose);
}

void mixJointsOnTarget(const PoseLayout& layout, const PoseRecipe& recipe, Pose& pose) {
    GroupMixer mixer(recipe);
    LocalGroup local;
    MatrixGroup scratch;
    for (std::size_t index = 0; index < layout.rest.size(); ++index) {
        const std::uint32_t touched = mixer.mix(index, layout.restLocals[index], local);
        chainGroup(layout, index, local, touched, scratch, pose.joints.data());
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
