#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <variant>

#include <sprite3d/core/error.h>
#include <sprite3d/formats/compressed_image.h>

// Files that hold texels as a GPU takes them: KTX, DDS, PVR, PKM and ASTC.
namespace s3d::detail {

/// ASTC's block sizes, in the order in which GL and Vulkan number them.
inline constexpr std::array<glm::ivec2, 14> astcBlockSizes{{{4, 4},
                                                            {5, 4},
                                                            {5, 5},
                                                            {6, 5},
                                                            {6, 6},
                                                            {8, 5},
                                                            {8, 6},
                                                            {8, 8},
                                                            {10, 5},
                                                            {10, 6},
                                                            {10, 8},
                                                            {10, 10},
                                                            {12, 10},
                                                            {12, 12}}};

[[nodiscard]] inline glm::ivec2 mipmapSize(glm::ivec2 size, std::size_t level) {
    return glm::max(size >> static_cast<int>(std::min<std::size_t>(level, 31)), 1);
}

[[nodiscard]] inline std::size_t mostLevels(glm::ivec2 size) {
    return static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y))));
}

[[nodiscard]] inline bool isPvrtc(BlockFormat format) {
    return format == BlockFormat::Pvrtc || format == BlockFormat::PvrtcAlpha;
}

/// An uncompressed pixel format: the bytes of a pixel, and the bit masks of red, green, blue and alpha.
struct PackedPixels {
    std::size_t bytes;
    glm::uvec4 masks;
    std::size_t rowAlignment = 1;
};

inline constexpr PackedPixels rgbPixels{3, {0xFF, 0xFF00, 0xFF0000, 0}};
inline constexpr PackedPixels rgbaPixels{4, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}};
inline constexpr PackedPixels bgraPixels{4, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}};

struct Blocks {
    BlockFormat format;
    glm::ivec2 size{4};
};

using TexelFormat = std::variant<PackedPixels, Blocks>;

/// The numbers of a header, not yet checked.
struct ContainerHeader {
    glm::uvec2 size;
    std::uint32_t levels;  ///< 0 counts as 1.
    std::uint32_t faces;
    bool isVolumeOrArray;
};

/// One face of a texture. Uncompressed faces lose their mipmaps, which the renderer generates again.
using TextureFace = std::variant<Image, CompressedImage>;

/// Collects the faces of a file, level by level.
class ContainerBuilder {
public:
    /// @throws Error, at `location`, for a header that is invalid or describes a kind of texture that is not read.
    ContainerBuilder(const ContainerHeader& header, const TexelFormat& format, const Location& location,
                     const Limits& limits);

    [[nodiscard]] std::size_t levelCount() const { return levels_; }
    [[nodiscard]] std::size_t faceCount() const { return faces_.size(); }
    /// The size of one mipmap level of one face.
    [[nodiscard]] std::size_t bytesOfLevel(std::size_t level) const;

    /// Each face's levels must come in order, and have `bytesOfLevel(level)` bytes.
    void add(std::size_t face, std::size_t level, std::span<const std::byte> bytes);
    /// If `premultiplied`, uncompressed pixels are converted to straight alpha. Compressed blocks cannot be, and are
    /// marked as premultiplied.
    [[nodiscard]] std::vector<TextureFace> finish(bool premultiplied = false);

private:
    TexelFormat format_;
    glm::ivec2 size_{0};
    std::size_t levels_;
    std::vector<TextureFace> faces_;
};

/// The error for a texture whose rows start at the bottom. Compressed blocks cannot be flipped, so it would show upside
/// down.
[[nodiscard]] Error bottomUpError(const Location& location);

/// The error for a texture whose rows run from the right, which would show mirrored.
[[nodiscard]] Error rightToLeftError(const Location& location);

/// Returns one face, or the six of a cube map; none if the bytes have no container's signature.
///
/// @throws Error for damaged data, and for a texel format that is not read, which the message names.
[[nodiscard]] std::vector<TextureFace> readTextureContainer(std::span<const std::byte> bytes, std::string_view name,
                                                            const Limits& limits);

// The reader of each container, for bytes that have its signature.
[[nodiscard]] std::vector<TextureFace> readKtx(std::span<const std::byte> bytes, std::string_view name,
                                               const Limits& limits);
[[nodiscard]] std::vector<TextureFace> readDds(std::span<const std::byte> bytes, std::string_view name,
                                               const Limits& limits);
[[nodiscard]] std::vector<TextureFace> readPvr(std::span<const std::byte> bytes, std::string_view name,
                                               const Limits& limits);
[[nodiscard]] std::vector<TextureFace> readPkm(std::span<const std::byte> bytes, std::string_view name,
                                               const Limits& limits);
[[nodiscard]] std::vector<TextureFace> readAstc(std::span<const std::byte> bytes, std::string_view name,
                                                const Limits& limits);

}  // namespace s3d::detail
