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

/// Red, green and blue in sRGB, and straight alpha.
using Pixel = glm::u8vec4;

struct Image {
    glm::ivec2 size{0};
    std::vector<Pixel> pixels{};  ///< Row by row from the top left.

    [[nodiscard]] static Image filled(glm::ivec2 size, Pixel pixel);

    /// True if it has pixels, and as many as its size says.
    [[nodiscard]] bool valid() const { return size.x > 0 && size.y > 0 && pixels.size() == indexOf(0, size.y); }

    [[nodiscard]] Pixel& at(int x, int y) { return pixels[indexOf(x, y)]; }
    [[nodiscard]] Pixel at(int x, int y) const { return pixels[indexOf(x, y)]; }

    friend bool operator==(const Image&, const Image&) = default;

private:
    [[nodiscard]] std::size_t indexOf(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(x);
    }
};

/// Decodes PNG, JPEG, WebP, TGA or BMP, or a KTX, DDS or PVR file of plain pixels; each also in a .gz or .ccz.
/// `name` labels messages and is never opened.
/// @throws Error for damaged data, for a size over `limits.textureSize`, and for another format, which it names.
[[nodiscard]] Image decodeImage(std::span<const std::byte> bytes, std::string_view name, const Limits& limits = {});

/// The image must be `valid()`. @throws Error if it has more pixels than 16,384 squared.
[[nodiscard]] std::vector<std::byte> encodePng(const Image& image);

/// Writes to disk, whole or not at all. @throws Error if it cannot.
void savePng(const Image& image, std::string_view path);

}  // namespace s3d
