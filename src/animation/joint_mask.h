#pragma once

#include <array>
#include <cstdint>

namespace s3d::detail {

/// Joints are sampled in groups of this many, one in each SIMD lane. Sixteen floats fill the widest vector, AVX-512's.
inline constexpr std::size_t groupSize = 16;

using Lanes = std::array<float, groupSize>;

/// A layer's weights for one group of joints.
struct MaskGroup {
    alignas(64) Lanes weights{};
    std::uint32_t lanes = 0;  ///< One bit for each lane whose weight is above 0.
};

}  // namespace s3d::detail
