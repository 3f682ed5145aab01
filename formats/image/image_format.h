#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace s3d::detail {

/// By its signature: "PNG", "JPEG", or a format that games use and that is not decoded, such as "PVR".
/// Empty for all else, TGA and BMP included.
[[nodiscard]] std::string_view imageFormatOf(std::span<const std::byte> bytes);

}  // namespace s3d::detail
