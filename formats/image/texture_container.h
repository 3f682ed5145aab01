#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <variant>

#include <sprite3d/core/error.h>
#include <sprite3d/formats/compressed_image.h>

// Files that hold texels as a GPU takes them: KTX, DDS, PVR, PKM and ASTC.
namespace s3d::detail {

/// In the order in which GL and Vulkan number them.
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

/// Pixels that are not compressed: where red, green, blue and alpha lie in each.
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

/// One face. Pixels that were not compressed lose their mipmaps, which the renderer makes anew.
using Picture = std::variant<Image, CompressedImage>;

/// Collects the faces of a file, level by level.
class ContainerBuilder {
public:
    /// @throws Error, at `location`, for a header that cannot be right or asks for what is not read.
    ContainerBuilder(const ContainerHeader& header, const TexelFormat& format, const Location& location,
                     const Limits& limits);

    [[nodiscard]] std::size_t levelCount() const { return levels_; }
    [[nodiscard]] std::size_t faceCount() const { return faces_.size(); }
    /// Of one face.
    [[nodiscard]] std::size_t bytesOfLevel(std::size_t level) const;

    /// Each face's levels must come in order, and have that many bytes.
    void add(std::size_t face, std::size_t level, std::span<const std::byte> bytes);
    /// Pixels that the file declares `premultiplied` get straight alpha. Blocks cannot, and are marked.
    [[nodiscard]] std::vector<Picture> finish(bool premultiplied = false);

private:
    TexelFormat format_;
    glm::ivec2 size_{0};
    std::size_t levels_;
    std::vector<Picture> faces_;
};

/// Blocks cannot be flipped, so a picture that is stored from the bottom would show upside down.
[[nodiscard]] Error bottomUpError(const Location& location);

/// One picture, or the six of a cube map. None if the bytes have no container's signature.
/// @throws Error for damaged data, and for a format of texels that is not read, which it names.
[[nodiscard]] std::vector<Picture> readTextureContainer(std::span<const std::byte> bytes, std::string_view name,
                                                        const Limits& limits);

// The same for bytes that have that container's signature.
[[nodiscard]] std::vector<Picture> readKtx(std::span<const std::byte> bytes, std::string_view name,
                                           const Limits& limits);
[[nodiscard]] std::vector<Picture> readDds(std::span<const std::byte> bytes, std::string_view name,
                                           const Limits& limits);
[[nodiscard]] std::vector<Picture> readPvr(std::span<const std::byte> bytes, std::string_view name,
                                           const Limits& limits);
[[nodiscard]] std::vector<Picture> readPkm(std::span<const std::byte> bytes, std::string_view name,
                                           const Limits& limits);
[[nodiscard]] std::vector<Picture> readAstc(std::span<const std::byte> bytes, std::string_view name,
                                            const Limits& limits);

}  // namespace s3d::detail
