#pragma once

#include <cstdint>

namespace s3d::detail {

/// How a glTF file that is written stores its numbers.
enum class GltfPacking : std::uint8_t {
    None,        ///< As floats.
    Quantized,   ///< Directions, weights, colours, rotations and most UVs as integers, by KHR_mesh_quantization.
    Compressed,  ///< Quantized, and all but images compressed, by EXT_meshopt_compression.
};

}  // namespace s3d::detail
