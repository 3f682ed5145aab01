#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "animation/joint_mask.h"
#include "formats/model/node_transforms.h"

namespace s3d::detail {

/// Joints are transformed to model space in blocks of this many. A block has enough joints that do not depend on each
/// other to keep the processor busy.
inline constexpr std::size_t blockSize = 4 * groupSize;

/// A vector or quaternion (x, y, z, w) for each joint of a group, component by component.
template <std::size_t Components>
using GroupOf = std::array<Lanes, Components>;

inline void setLane(GroupOf<3>& group, std::size_t lane, glm::vec3 value) {
    group[0][lane] = value.x;
    group[1][lane] = value.y;
    group[2][lane] = value.z;
}

inline void setLane(GroupOf<4>& group, std::size_t lane, glm::quat value) {
    group[0][lane] = value.x;
    group[1][lane] = value.y;
    group[2][lane] = value.z;
    group[3][lane] = value.w;
}

/// The local transforms of a group of joints. Left uninitialised, because the kernels create and fill one for each
/// pose.
struct alignas(64) LocalGroup {
    GroupOf<3> translation;
    GroupOf<4> rotation;  ///< Need not be normalised, but must not be zero.
    GroupOf<3> scale;

    [[nodiscard]] Trs get(std::size_t lane) const {
        return {{translation[0][lane], translation[1][lane], translation[2][lane]},
                {rotation[3][lane], rotation[0][lane], rotation[1][lane], rotation[2][lane]},
                {scale[0][lane], scale[1][lane], scale[2][lane]}};
    }
    void set(std::size_t lane, const Trs& local) {
        setLane(translation, lane, local.translation);
        setLane(rotation, lane, local.rotation);
        setLane(scale, lane, local.scale);
    }
};

/// The local matrices of a group of joints: all top rows, then all middle rows, then all bottom rows. Left
/// uninitialised, because the kernels create and fill them for each pose.
struct alignas(64) MatrixGroup {
    /// The index of a lane's row within each of the three arrays. Cheap shuffles, which stay within 128-bit blocks,
    /// give this order.
    [[nodiscard]] static constexpr std::size_t placeOf(std::size_t lane) { return lane % 4 * 4 + lane / 4; }

    std::array<std::array<glm::vec4, groupSize>, 3> rows;
};

/// A joint's transform, padded to one cache line and one AVX-512 vector, so that a child can read its parent straight
/// from the store buffer.
struct alignas(64) JointMatrix {
    Affine affine{};
    glm::vec4 padding{0};
};

/// A pose in model space. `joints` and `palette` each end in one spare element that the kernels use.
struct Pose {
    std::vector<JointMatrix> joints;
    std::vector<Affine> palette;  ///< The skinning matrices: joint × inverse bind, for each bone of the skins.
    std::vector<float> morphWeights;
};

/// The operands that take one joint from local to model space. They are byte offsets, to spare the kernels a
/// multiplication.
struct ChainStep {
    std::size_t parent;  ///< The parent's offset in `Pose::joints`.
    std::size_t joint;   ///< The joint's offset in `Pose::joints`.
    std::size_t local;   ///< The offset of the local matrix's top row in the `MatrixGroup`s of the joint's block.
};

/// The constant data that the kernels need to pose a model.
struct PoseLayout {
    std::vector<std::uint32_t> parents;  ///< A root's parent is the spare joint, which is the identity.
    /// One step for each joint. Each block is sorted by depth, so that a joint seldom has to wait for the preceding
    /// one.
    std::vector<ChainStep> chain;
    std::vector<MatrixGroup> rest;
    std::vector<LocalGroup> restLocals;  ///< `rest` decomposed for mixing, which loses any shear.
    std::vector<std::uint32_t> paletteJoints;
    std::vector<Affine> inverseBinds;
    std::vector<float> restMorphWeights;

    [[nodiscard]] Pose allocatePose() const {
        return {std::vector<JointMatrix>(parents.size() + 1), std::vector<Affine>(paletteJoints.size() + 1),
                restMorphWeights};
    }
};

}  // namespace s3d::detail
