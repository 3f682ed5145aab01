#pragma once

#include <sprite3d/formats/image.h>

namespace s3d::detail {

inline constexpr bool decodesWebp = SPRITE3D_HAS_WEBP != 0;

/// @throws Error if the image is damaged or too large, or if the build lacks libwebp.
[[nodiscard]] Image decodeWebp(std::span<const std::byte> bytes, std::string_view name, const Limits& limits);

}  // namespace s3d::detail
