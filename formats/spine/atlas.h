#pragma once

#include <map>
#include <span>
#include <vector>

#include <sprite3d/core/error.h>
#include <sprite3d/core/limits.h>

#include "formats/spine/transform2.h"

namespace s3d::detail::spine {

struct AtlasPage {
    std::string file;
    glm::vec2 size{0};  ///< 0 where the image has to say.
    bool smooth = false;
    bool mipmaps = false;
    std::optional<bool> premultiplied{};  ///< Atlases before 4.0 do not say.
};

/// In pixels, from the top left.
struct AtlasRegion {
    std::size_t page = 0;
    glm::vec2 position{0};
    glm::vec2 size{0};        ///< Upright, of the pixels that were kept.
    int quarterTurns = 0;     ///< Counter-clockwise, from 0 to 3.
    glm::vec2 sourceSize{0};  ///< Before trimming.
    glm::vec2 trimOffset{0};  ///< From the top left of the untrimmed picture to that of the kept pixels.
};

struct Atlas {
    std::string file;
    std::vector<AtlasPage> pages;
    std::map<std::string, AtlasRegion> regions;  ///< The first of each name.
};

/// Reads both the form of Spine 3 and that of 4. `name` labels messages and is never opened.
/// @throws Error if it is malformed or exceeds `limits`.
[[nodiscard]] Atlas readAtlas(std::span<const std::byte> bytes, std::string_view name, const Limits& limits);

/// The file names that a skeleton's atlas may have, the likeliest first.
[[nodiscard]] std::vector<std::string> atlasNamesFor(std::string_view skeletonPath);

}  // namespace s3d::detail::spine
