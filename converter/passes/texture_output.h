#pragma once

#include <sprite3d/core/limits.h>

#include "passes/draft.h"

namespace s3d::detail {

enum class TextureFormat : std::uint8_t { Png, Jpeg, Webp, Dds, Astc };

struct TextureOptions {
    std::optional<TextureFormat> format{};  ///< By default each keeps its own.
    int mostSize = 0;                       ///< Pixels a side; 0 for no cap.
    int quality = 90;                       ///< Of JPEG and WebP.
    glm::ivec2 astcBlock{6};
    bool mipmaps = true;  ///< In DDS and ASTC.
};

/// What will read the textures.
enum class TextureTarget : std::uint8_t { Gltf, Obj, Cocos, StockCocos };

/// The last pass over textures: shrinks and encodes them. One that would look wrong in the format keeps its own.
/// @throws Error if the target cannot read the format.
void encodeTextures(Draft& draft, const TextureOptions& options, TextureTarget target, const Limits& limits);

}  // namespace s3d::detail
