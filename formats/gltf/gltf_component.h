#pragma once

#include <cstdint>

namespace s3d::detail {

/// glTF's numbers for the type of a component.
enum class GltfComponent : std::uint16_t {
    Byte = 5120,
    UnsignedByte = 5121,
    Short = 5122,
    UnsignedShort = 5123,
    UnsignedInt = 5125,
    Float = 5126,
};

}  // namespace s3d::detail
