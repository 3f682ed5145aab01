#pragma once

#include <array>
#include <cstdint>

namespace s3d::detail {

/// Joints are sampled in groups of this many, one in each SIMD lane. It is the widest vector, AVX-512.
inline constexpr std::size_t groupSize = 16;

using Lanes = std::array<float, groupSize>;

/// A layer's weights for one group of joints.
struct MaskGroup {
    alignas(64) Lanes weights{};
    std::uint32_t lanes = 0;  ///< A bit for each weight above 0.
};

}  // namespace s3d::detail
