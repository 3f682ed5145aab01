#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <glm/ext/vector_uint4_sized.hpp>

#include <sprite3d/core/limits.h>
#include <sprite3d/core/math.h>

namespace s3d {

/// One pixel: red, green and blue in sRGB, and straight alpha, each from 0 to 255.
using Pixel = glm::u8vec4;

/// An uncompressed image in memory, with 8 bits for each of four channels.
struct Image {
    glm::ivec2 size{0};           ///< The width and height in pixels.
    std::vector<Pixel> pixels{};  ///< The pixels, row by row from the top left.

    /// Makes an image of one colour.
    [[nodiscard]] static Image filled(glm::ivec2 size, Pixel pixel);

    /// True if the image is not empty, and has as many pixels as `size` says.
    [[nodiscard]] bool valid() const { return size.x > 0 && size.y > 0 && pixels.size() == indexOf(0, size.y); }

    /// The pixel in column `x` and row `y`, counted from the top left, for writing. The range is not checked.
    [[nodiscard]] Pixel& at(int x, int y) { return pixels[indexOf(x, y)]; }
    /// The pixel in column `x` and row `y`, counted from the top left. The range is not checked.
    [[nodiscard]] Pixel at(int x, int y) const { return pixels[indexOf(x, y)]; }

    /// Compares all members.
    friend bool operator==(const Image&, const Image&) = default;

private:
    [[nodiscard]] std::size_t indexOf(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(x);
    }
};

/// Decodes PNG, JPEG, WebP, TGA or BMP, or a KTX, DDS or PVR file of uncompressed pixels. Each may be packed in a .gz
/// or .ccz file. `name` labels messages and is never opened.
/// @throws Error for damaged data, for a size over `limits.textureSize`, and for any other format.
[[nodiscard]] Image decodeImage(std::span<const std::byte> bytes, std::string_view name, const Limits& limits = {});

/// Encodes an image as the bytes of a PNG file.
/// @throws std::invalid_argument unless the image is `valid()`.
/// @throws Error if the image has more pixels than 16,384 squared.
[[nodiscard]] std::vector<std::byte> encodePng(const Image& image);

/// Writes an image to disk as a PNG file, which appears whole or not at all. The image must be `valid()`.
/// @throws Error if the file cannot be written.
void savePng(const Image& image, std::string_view path);

}  // namespace s3d
