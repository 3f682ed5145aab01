#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include <sprite3d/formats/image.h>

namespace s3d::detail {

/// By its signature: "PNG", "JPEG", or a format that games use and that is not decoded, such as "PVR".
/// Empty for all else, TGA and BMP included.
[[nodiscard]] std::string_view imageFormatOf(std::span<const std::byte> bytes);

/// For a picture that stb has refused: what it is, such as "an AVIF image", or empty if that is not known.
[[nodiscard]] std::string_view describeUnreadImage(std::span<const std::byte> bytes);

/// As `encodePng`, but an opaque image gets no alpha channel.
[[nodiscard]] std::vector<std::byte> encodeCompactPng(const Image& image);

}  // namespace s3d::detail
