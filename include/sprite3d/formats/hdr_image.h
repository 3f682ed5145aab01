#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <sprite3d/core/limits.h>
#include <sprite3d/core/math.h>

namespace s3d {

/// Linear light of any strength, row by row from the top.
struct HdrImage {
    glm::ivec2 size{0};
    std::vector<glm::vec3> pixels{};

    /// True if it has pixels, and as many as its size says.
    [[nodiscard]] bool valid() const {
        return size.x > 0 && size.y > 0 &&
               pixels.size() == static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
    }
};

/// Reads a Radiance .hdr file. `name` labels messages.
/// @throws Error if it is damaged, is of another kind, or exceeds `limits.textureSize`.
[[nodiscard]] HdrImage decodeHdrImage(std::span<const std::byte> bytes, std::string_view name,
                                      const Limits& limits = {});

}  // namespace s3d
