#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include <sprite3d/formats/image.h>

namespace s3d::detail {

/// The format by its signature: "PNG", "JPEG", "PVR" and so on, or a format that is not read, such as "GIF". Empty for
/// all else, TGA and BMP included.
[[nodiscard]] std::string_view imageFormatOf(std::span<const std::byte> bytes);

/// Describes a JPEG or BMP of a kind that stb refuses, such as "a BMP of OS/2". Empty for all else.
[[nodiscard]] std::string_view describeUnreadVariant(std::span<const std::byte> bytes);

/// True if a TGA or BMP file, whose header declares `size`, ends before its last pixel.
[[nodiscard]] bool lacksPixels(std::span<const std::byte> bytes, glm::ivec2 size);

/// As `encodePng`, but an opaque image gets no alpha channel.
[[nodiscard]] std::vector<std::byte> encodeCompactPng(const Image& image);

}  // namespace s3d::detail
