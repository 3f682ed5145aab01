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
    glm::vec2 size{0};  ///< 0 if the atlas gives no size; the image's own size then counts.
    bool smooth = false;
    bool mipmaps = false;
    std::optional<bool> premultiplied{};  ///< Atlases before 4.0 do not say.
};

/// A rectangle of an atlas page. All lengths are in pixels, from the top left.
struct AtlasRegion {
    std::size_t page = 0;
    glm::vec2 position{0};
    glm::vec2 size{0};        ///< The size after trimming, and before any rotation.
    int quarterTurns = 0;     ///< The rotation in the page, counter-clockwise, from 0 to 3.
    glm::vec2 sourceSize{0};  ///< The size before trimming.
    glm::vec2 trimOffset{0};  ///< From the top left of the untrimmed picture to that of the kept pixels.
};

struct Atlas {
    std::string file;
    std::vector<AtlasPage> pages;
    std::map<std::string, AtlasRegion> regions;  ///< Of regions with one name, the first is kept.
};

/// Reads the atlas formats of Spine 3 and Spine 4. `name` labels messages and is never opened.
///
/// @throws Error if the atlas is malformed or exceeds `limits`.
[[nodiscard]] Atlas readAtlas(std::span<const std::byte> bytes, std::string_view name, const Limits& limits);

/// The file names that a skeleton's atlas may have, the likeliest first.
[[nodiscard]] std::vector<std::string> atlasNamesFor(std::string_view skeletonPath);

}  // namespace s3d::detail::spine
