#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <sprite3d/core/affine.h>

namespace s3d::detail {

/// Joints are sampled in groups of this many, one in each SIMD lane. It is the widest vector, AVX-512.
inline constexpr std::size_t groupSize = 16;

/// A vector or quaternion (x, y, z, w) for each joint of a group, component by component.
template <std::size_t Components>
using GroupOf = std::array<std::array<float, groupSize>, Components>;

struct alignas(64) LocalGroup {
    GroupOf<3> translation{};
    GroupOf<4> rotation{};  ///< Of any length but 0.
    GroupOf<3> scale{};
};

/// The local transforms of a group: first all top rows, then all middle rows, then all bottom rows.
struct alignas(64) MatrixGroup {
    std::array<std::array<glm::vec4, groupSize>, 3> rows{};
};

/// Fills one cache line and one widest vector, so that a child reads its parent straight from the store buffer.
struct alignas(64) JointMatrix {
    Affine affine{};
    glm::vec4 padding{0};
};

/// Everything is in model space. Each array ends in a spare element that the kernels use.
struct Pose {
    std::vector<JointMatrix> joints;
    std::vector<Affine> palette;  ///< Joint × inverse bind, for each bone of each skin.
};

/// The constant half of posing, in the kernels' layout.
struct PoseLayout {
    std::vector<std::uint32_t> parents;  ///< Roots name the spare joint, which is identity.
    std::vector<MatrixGroup> rest;
    std::vector<std::uint32_t> paletteJoints;
    std::vector<Affine> inverseBinds;

    [[nodiscard]] Pose allocatePose() const {
        return {std::vector<JointMatrix>(parents.size() + 1), std::vector<Affine>(paletteJoints.size() + 1)};
    }
};

}  // namespace s3d::detail
