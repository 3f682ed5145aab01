#include <optional>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/image/pixel_conversion.h"
#include "formats/image/texture_container.h"
#include "formats/model/byte_reader.h"

namespace s3d::detail {
namespace {

struct Pvr2Header {
    std::uint32_t size;
    std::uint32_t height;
    std::uint32_t width;
    std::uint32_t mipmaps;  ///< Not counting the base level.
    std::uint32_t flags;    ///< The lowest byte is the pixel type.
    std::array<std::uint32_t, 7> unused;
    std::uint32_t surfaces;
};

struct Pvr3Header {
    std::uint32_t version;
    std::uint32_t flags;
    /// A format number if `channelBits` is 0, and otherwise the channels' letters, such as "rgba".
    std::uint32_t format;
    std::uint32_t channelBits;  ///< The width in bits of each channel, one in each byte.
    std::uint32_t colorSpace;
    std::uint32_t channelType;
    std::uint32_t height;
    std::uint32_t width;
    std::uint32_t depth;
    std::uint32_t surfaces;
    std::uint32_t faces;
    std::uint32_t levels;
};

Blocks pvrtcBlocks(bool twoBits, bool hasAlpha) {
    return {hasAlpha ? BlockFormat::PvrtcAlpha : BlockFormat::Pvrtc, {twoBits ? 8 : 4, 4}};
}

/// The header's channel masks are ignored, because real files have them the wrong way round.
std::optional<TexelFormat> formatOfPvr2(std::uint32_t type, bool hasAlpha) {
    switch (type) {
        case 0x10: return PackedPixels{2, {0xF000, 0xF00, 0xF0, 0xF}};
        case 0x11: return PackedPixels{2, {0xF800, 0x7C0, 0x3E, 0x1}};
        case 0x12: return rgbaPixels;
        case 0x13: return PackedPixels{2, {0xF800, 0x7E0, 0x1F, 0}};
        case 0x15: return rgbPixels;
        case 0x16: return PackedPixels{1, {0xFF, 0xFF, 0xFF, 0}};
        case 0x17: return PackedPixels{2, {0xFF, 0xFF, 0xFF, 0xFF00}};
        case 0x0C:
        case 0x18: return pvrtcBlocks(true, hasAlpha);
        case 0x0D:
        case 0x19: return pvrtcBlocks(false, hasAlpha);
        case 0x1A: return bgraPixels;
        case 0x1B: return PackedPixels{1, {0, 0, 0, 0xFF}};
        case 0x20: return Blocks{hasAlpha ? BlockFormat::Bc1Alpha : BlockFormat::Bc1};
        case 0x22: return Blocks{BlockFormat::Bc2};
        case 0x24: return Blocks{BlockFormat::Bc3};
        case 0x36: return Blocks{BlockFormat::Etc2};
        default: return std::nullopt;
    }
}

std::optional<TexelFormat> blocksOfPvr3(std::uint32_t number) {
    constexpr std::uint32_t firstAstc = 27;
    if (number < 4) return pvrtcBlocks(number < 2, number % 2 == 1);
    if (number >= firstAstc && number - firstAstc < astcBlockSizes.size())
        return Blocks{BlockFormat::Astc, astcBlockSizes[number - firstAstc]};
    switch (number) {
        case 6:
        case 22: return Blocks{BlockFormat::Etc2};
        case 7: return Blocks{BlockFormat::Bc1Alpha};
        case 8:
        case 9: return Blocks{BlockFormat::Bc2};
        case 10:
        case 11: return Blocks{BlockFormat::Bc3};
        case 13: return Blocks{BlockFormat::Bc5};
        case 15: return Blocks{BlockFormat::Bc7};
        case 23: return Blocks{BlockFormat::Etc2Alpha};
        case 24: return Blocks{BlockFormat::Etc2Cutout};
        default: return std::nullopt;
    }
}

/// Channels of whole bytes follow each other in memory. Narrower ones share a 16-bit word, from its highest bit down.
std::optional<TexelFormat> pixelsOfPvr3(const Pvr3Header& header) {
    const glm::uvec4 widths(std::bit_cast<glm::u8vec4>(header.channelBits));
    const auto letters = std::bit_cast<std::array<char, 4>>(header.format);
    const unsigned total = widths.x + widths.y + widths.z + widths.w;
    const bool wholeBytes = (header.channelBits & ~0x08080808U) == 0;
    const bool isUnsigned = header.channelType <= 10 && header.channelType % 2 == 0;
    if (!isUnsigned || (!wholeBytes && total != 16)) return std::nullopt;

    PackedPixels pixels{total / 8, glm::uvec4(0)};
    unsigned before = 0;
    for (int i = 0; i < 4 && widths[i] > 0; before += widths[i++]) {
        const unsigned mask = ((1U << widths[i]) - 1) << (wholeBytes ? before : total - before - widths[i]);
        const char letter = letters[static_cast<std::size_t>(i)];
        if (const std::size_t channel = std::string_view("rgba").find(letter); channel != std::string_view::npos) {
            pixels.masks[static_cast<int>(channel)] = mask;
        } else if (letter == 'l' || letter == 'i') {
            pixels.masks = {mask, mask, mask, pixels.masks.a};
        } else if (letter != 'x') {
            return std::nullopt;
        }
    }
    return pixels;
}

/// Reads the metadata, which starts at `location`. @throws Error if it says that the rows run from the right.
bool startsAtBottom(ByteReader& reader, const Location& location) {
    constexpr std::uint32_t orientationKey = 3;
    const auto size = reader.read<std::uint32_t>("size of the metadata");
    const std::size_t end = reader.offset() + size;
    bool fromBottom = false;
    while (reader.offset() + 12 <= end) {
        const std::string_view owner = asText(reader.take(4, "metadata"));
        const auto key = reader.read<std::uint32_t>("metadata");
        const std::span value = reader.readArray(1, "metadata");
        if (owner != "PVR\3" || key != orientationKey || value.size() < 2) continue;
        if (value[0] != std::byte{0}) throw rightToLeftError(location);
        fromBottom = value[1] != std::byte{0};
    }
    reader.take(end - std::min(end, reader.offset()), "metadata");
    return fromBottom;
}

std::vector<TextureFace> flipped(std::vector<TextureFace> faces, const Location& location) {
    for (TextureFace& face : faces) {
        if (!std::holds_alternative<Image>(face)) throw bottomUpError(location);
        flipVertically(std::get<Image>(face));
    }
    return faces;
}

std::vector<TextureFace> readPvr2(ByteReader& reader, std::string_view name, const Limits& limits) {
    constexpr std::uint32_t isTwiddled = 0x200;
    constexpr std::uint32_t isCube = 0x1000;
    constexpr std::uint32_t hasAlpha = 0x8000;
    constexpr std::uint32_t isFlipped = 0x10000;
    const auto header = reader.read<Pvr2Header>("header");
    const Location flags{.file = std::string(name), .offset = 16};
    const std::optional format = formatOfPvr2(header.flags & 0xFFU, (header.flags & hasAlpha) != 0);
    if (!format) {
        throw Error(ErrorCode::Unsupported, flags,
                    fmt::format("the PVR pixel type {:#x} is not read", header.flags & 0xFFU));
    }
    if ((header.flags & isTwiddled) != 0 && std::holds_alternative<PackedPixels>(*format))
        throw Error(ErrorCode::Unsupported, flags, "twiddled pixels are not read; export it without twiddling");

    const std::uint32_t faces = (header.flags & isCube) != 0 ? 6 : 1;
    ContainerBuilder builder({{header.width, header.height}, header.mipmaps + 1, faces, header.surfaces > faces},
                             *format, {.file = std::string(name), .offset = 4}, limits);
    for (std::size_t face = 0; face < builder.faceCount(); ++face) {
        for (std::size_t level = 0; level < builder.levelCount(); ++level)
            builder.add(face, level, reader.take(builder.bytesOfLevel(level), "texels"));
    }
    return (header.flags & isFlipped) != 0 ? flipped(builder.finish(), flags) : builder.finish();
}

std::vector<TextureFace> readPvr3(ByteReader& reader, std::string_view name, const Limits& limits) {
    constexpr std::uint32_t isPremultiplied = 0x2;
    const auto at = [name](std::size_t offset) { return Location{.file = std::string(name), .offset = offset}; };
    const auto header = reader.read<Pvr3Header>("header");
    const bool hasBlocks = header.channelBits == 0;
    const std::optional format = hasBlocks ? blocksOfPvr3(header.format) : pixelsOfPvr3(header);
    if (!format) {
        throw Error(ErrorCode::Unsupported, at(8),
                    hasBlocks ? fmt::format("the PVR pixel format {} is not read", header.format)
                              : "its pixels are not read; unsigned channels of up to 8 bits are");
    }
    const bool isVolumeOrArray = header.depth > 1 || header.surfaces > 1;
    ContainerBuilder builder({{header.width, header.height}, header.levels, header.faces, isVolumeOrArray}, *format,
                             at(24), limits);
    const Location metadata = at(reader.offset());
    const bool fromBottom = startsAtBottom(reader, metadata);
    for (std::size_t level = 0; level < builder.levelCount(); ++level) {
        for (std::size_t face = 0; face < builder.faceCount(); ++face)
            builder.add(face, level, reader.take(builder.bytesOfLevel(level), "texels"));
    }
    // Formats 8 and 10 are DXT2 and DXT4, which are always premultiplied.
    const bool byFormat = hasBlocks && (header.format == 8 || header.format == 10);
    std::vector<TextureFace> faces = builder.finish(byFormat || (header.flags & isPremultiplied) != 0);
    return fromBottom ? flipped(std::move(faces), metadata) : faces;
}

}  // namespace

std::vector<TextureFace> readPvr(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    ByteReader reader(bytes, name);
    return asText(bytes).starts_with("PVR\3") ? readPvr3(reader, name, limits) : readPvr2(reader, name, limits);
}

}  // namespace s3d::detail
