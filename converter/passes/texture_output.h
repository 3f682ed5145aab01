#pragma once

#include <sprite3d/core/limits.h>

#include "passes/draft.h"

namespace s3d::detail {

enum class TextureFormat : std::uint8_t { Png, Jpeg, Webp, Dds, Astc };

struct TextureOptions {
    std::optional<TextureFormat> format{};  ///< By default each texture keeps its format.
    int mostSize = 0;                       ///< The longest side in pixels; 0 for no limit.
    int quality = 90;                       ///< For JPEG and WebP, from 1 to 100.
    glm::ivec2 astcBlock{6};
    bool mipmaps = true;  ///< For DDS and ASTC.
};

/// The format or engine that will read the textures.
enum class TextureTarget : std::uint8_t { Gltf, Obj, Cocos, StockCocos };

/// The last pass over textures: shrinks and encodes them. A texture that would look wrong in the chosen format keeps
/// its own.
///
/// @throws Error if the target cannot read the format.
void encodeTextures(Draft& draft, const TextureOptions& options, TextureTarget target, const Limits& limits);

}  // namespace s3d::detail
