#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <sprite3d/core/limits.h>
#include <sprite3d/core/math.h>

namespace s3d {

/// A high dynamic range image, whose pixels are linear light and may be brighter than 1.
struct HdrImage {
    glm::ivec2 size{0};               ///< The width and height in pixels.
    std::vector<glm::vec3> pixels{};  ///< Linear red, green and blue, row by row from the top left.

    /// True if the image is not empty, and has as many pixels as `size` says.
    [[nodiscard]] bool valid() const {
        return size.x > 0 && size.y > 0 &&
               pixels.size() == static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
    }
};

/// Decodes the bytes of a Radiance .hdr file. `name` labels messages and is never opened.
/// @throws Error if the data is damaged, is in another format, or exceeds `limits.textureSize`.
[[nodiscard]] HdrImage decodeHdrImage(std::span<const std::byte> bytes, std::string_view name,
                                      const Limits& limits = {});

}  // namespace s3d
