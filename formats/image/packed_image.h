#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include <sprite3d/core/limits.h>

// True for a .gz file, or a .ccz file, which is cocos2d's wrapper around a zlib stream.
namespace s3d::detail {

[[nodiscard]] bool isPackedImage(std::span<const std::byte> bytes);

/// Returns the image file inside a .gz or .ccz. That file must not be packed again.
///
/// @throws Error for an encrypted .ccz, for damaged data, and past `limits`.
[[nodiscard]] std::vector<std::byte> unpackImageFile(std::span<const std::byte> bytes, std::string_view name,
                                                     const Limits& limits);

}  // namespace s3d::detail
