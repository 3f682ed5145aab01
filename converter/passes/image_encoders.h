#pragma once

#include <span>

#include <sprite3d/formats/image.h>

// Encoders for the image formats that the converter can write, apart from PNG. An encoder whose library is not in the
// build throws Error. `levels` holds the image and then its mipmaps.
namespace s3d::detail {

/// Alpha is dropped. `quality` is from 1 to 100.
[[nodiscard]] std::vector<std::byte> encodeJpeg(const Image& image, int quality);
/// Lossless at a `quality` of 100.
[[nodiscard]] std::vector<std::byte> encodeWebp(const Image& image, int quality);
/// BC1, or BC3 with alpha.
[[nodiscard]] std::vector<std::byte> encodeDds(std::span<const Image> levels, bool hasAlpha);
/// ASTC in a KTX 1.1 file. `blockSize` is one of `astcBlockSizes`.
[[nodiscard]] std::vector<std::byte> encodeAstcKtx(std::span<const Image> levels, glm::ivec2 blockSize);
/// ASTC in ARM's own .astc file, which holds no mipmaps.
[[nodiscard]] std::vector<std::byte> encodeAstc(const Image& image, glm::ivec2 blockSize);

}  // namespace s3d::detail
