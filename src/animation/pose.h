#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "animation/joint_mask.h"
#include "formats/model/node_transforms.h"

namespace s3d::detail {

/// Joints are taken to model space in blocks of this many, in which enough of them do not wait for each other.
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

/// It and the next are left uninitialised, since the kernels make them for each pose.
struct alignas(64) LocalGroup {
    GroupOf<3> translation;
    GroupOf<4> rotation;  ///< Of any length but 0.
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

/// The local transforms of a group: first all top rows, then all middle rows, then all bottom rows.
struct alignas(64) MatrixGroup {
    /// Where in each of the three a lane's row lies. Shuffles within 128-bit blocks, the cheap kind, give this order.
    [[nodiscard]] static constexpr std::size_t placeOf(std::size_t lane) { return lane % 4 * 4 + lane / 4; }

    std::array<std::array<glm::vec4, groupSize>, 3> rows;
};

/// Fills one cache line and one widest vector, so that a child reads its parent straight from the store buffer.
struct alignas(64) JointMatrix {
    Affine affine{};
    glm::vec4 padding{0};
};

/// Everything is in model space. Joints and palette end in a spare element that the kernels use.
struct Pose {
    std::vector<JointMatrix> joints;
    std::vector<Affine> palette;  ///< Joint × inverse bind, for each bone of each skin.
    std::vector<float> morphWeights;
};

/// One joint's step from local to model space, as offsets in bytes, which the kernels need not multiply.
struct ChainStep {
    std::size_t parent;  ///< In `Pose::joints`.
    std::size_t joint;   ///< In `Pose::joints`.
    std::size_t local;   ///< Its top row, in the `MatrixGroup`s of its block.
};

/// The constant half of posing, in the kernels' layout.
struct PoseLayout {
    std::vector<std::uint32_t> parents;  ///< Roots name the spare joint, which is identity.
    /// Those of each block by depth, so that a joint seldom waits for the one before it.
    std::vector<ChainStep> chain;
    std::vector<MatrixGroup> rest;
    std::vector<LocalGroup> restLocals;  ///< The same without shear, to mix with.
    std::vector<std::uint32_t> paletteJoints;
    std::vector<Affine> inverseBinds;
    std::vector<float> restMorphWeights;

    [[nodiscard]] Pose allocatePose() const {
        return {std::vector<JointMatrix>(parents.size() + 1), std::vector<Affine>(paletteJoints.size() + 1),
                restMorphWeights};
    }
};

}  // namespace s3d::detail
