#pragma once

#include <sprite3d/formats/image.h>

namespace s3d {

/// Desktops have the BC formats, which DDS also calls DXT; phones have ETC2, and most have ASTC.
enum class BlockFormat : std::uint8_t {
    Bc1,
    Bc1Alpha,  ///< With one bit of alpha.
    Bc2,
    Bc3,
    Bc5,  ///< Two channels, for normal maps.
    Bc7,
    Etc2,        ///< ETC1 is a part of it.
    Etc2Cutout,  ///< With one bit of alpha.
    Etc2Alpha,
    Astc,
    Pvrtc,  ///< For PowerVR's GPUs. Its sides are powers of two.
    PvrtcAlpha,
};

/// "BC1", "ETC2", "ASTC", "PVRTC".
[[nodiscard]] std::string_view toString(BlockFormat format);

/// Blocks that a GPU samples as they are. Colours are sRGB, and rows start at the top.
struct CompressedImage {
    BlockFormat format = BlockFormat::Bc1;
    glm::ivec2 blockSize{4};  ///< ASTC has others, and PVRTC of 2 bits a pixel has 8 by 4.
    glm::ivec2 size{0};
    std::vector<std::vector<std::byte>> levels{};  ///< The picture, and then any number of its mipmaps.
    bool premultiplied = false;                    ///< Its colours are multiplied by its alpha.

    [[nodiscard]] glm::ivec2 sizeOfLevel(std::size_t level) const;
    [[nodiscard]] std::size_t bytesOfLevel(std::size_t level) const;
    /// True if its format can hold alpha.
    [[nodiscard]] bool hasAlpha() const;
    /// True if it has a level, a block size of its format, and as many bytes as its size says.
    [[nodiscard]] bool valid() const;
};

}  // namespace s3d
