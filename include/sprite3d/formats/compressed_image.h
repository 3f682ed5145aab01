#pragma once

#include <sprite3d/formats/image.h>

namespace s3d {

/// A format of GPU-compressed textures. Desktop GPUs have the BC formats; phones have ETC2, and most have ASTC.
/// `Renderer::supports` tells which formats a driver has.
enum class BlockFormat : std::uint8_t {
    Bc1,         ///< BC1 (DXT1), without alpha.
    Bc1Alpha,    ///< BC1 (DXT1), with one bit of alpha.
    Bc2,         ///< BC2 (DXT3), with four bits of alpha.
    Bc3,         ///< BC3 (DXT5), with smooth alpha.
    Bc5,         ///< BC5, with two channels, for normal maps.
    Bc7,         ///< BC7, with smooth alpha.
    Etc2,        ///< ETC2 without alpha, which includes ETC1.
    Etc2Cutout,  ///< ETC2 with one bit of alpha.
    Etc2Alpha,   ///< ETC2 with smooth alpha (EAC).
    Astc,        ///< ASTC, with alpha and a choice of block sizes.
    Pvrtc,       ///< PVRTC without alpha, for PowerVR GPUs. The image's sides must be powers of two.
    PvrtcAlpha,  ///< PVRTC with alpha. The image's sides must be powers of two.
};

/// The name of a format's family, such as "BC1", "ETC2", "ASTC" or "PVRTC".
[[nodiscard]] std::string_view toString(BlockFormat format);

/// An image of compressed blocks, which a GPU samples directly. Colours are sRGB, and rows start at the top.
struct CompressedImage {
    BlockFormat format = BlockFormat::Bc1;  ///< The encoding of the blocks.
    glm::ivec2 blockSize{4};  ///< The pixels in a block: 4 by 4, except in ASTC, and 8 by 4 in 2-bit PVRTC.
    glm::ivec2 size{0};       ///< The width and height of level 0, in pixels.
    /// The blocks of the full image, followed by any of its mipmap levels.
    std::vector<std::vector<std::byte>> levels{};
    bool premultiplied = false;  ///< True if the colours are already multiplied by alpha.

    /// The width and height of a mipmap level in pixels, where level 0 is the full image.
    [[nodiscard]] glm::ivec2 sizeOfLevel(std::size_t level) const;
    /// The number of bytes that a mipmap level must have.
    [[nodiscard]] std::size_t bytesOfLevel(std::size_t level) const;
    /// True if the format can hold alpha.
    [[nodiscard]] bool hasAlpha() const;
    /// True if the image has at least one level, a block size that suits its format, and the right number of bytes in
    /// each level.
    [[nodiscard]] bool valid() const;
};

}  // namespace s3d
