#include <optional>

#include "core/diagnostics.h"
#include "formats/image/texture_container.h"
#include "formats/model/byte_reader.h"

namespace s3d::detail {
namespace {

struct DdsHeader {
    std::array<char, 4> signature;
    std::uint32_t headerSize;
    std::uint32_t flags;
    std::uint32_t height;
    std::uint32_t width;
    std::uint32_t pitch;
    std::uint32_t depth;
    std::uint32_t levels;
    std::array<std::uint32_t, 12> unused;
    std::uint32_t pixelFlags;
    std::array<char, 4> code;
    std::uint32_t bitsPerPixel;
    glm::uvec4 masks;
    std::uint32_t capabilities;
    std::uint32_t shape;
    std::array<std::uint32_t, 3> unusedAtEnd;
};
static_assert(sizeof(DdsHeader) == 128);

std::optional<TexelFormat> formatOfDxgi(std::uint32_t code) {
    const auto isOneOf = [code](auto... codes) { return ((code == codes) || ...); };
    if (isOneOf(28U, 29U)) return rgbaPixels;
    if (isOneOf(87U, 91U)) return bgraPixels;
    if (isOneOf(71U, 72U)) return Blocks{BlockFormat::Bc1};
    if (isOneOf(74U, 75U)) return Blocks{BlockFormat::Bc2};
    if (isOneOf(77U, 78U)) return Blocks{BlockFormat::Bc3};
    if (isOneOf(83U)) return Blocks{BlockFormat::Bc5};
    if (isOneOf(98U, 99U)) return Blocks{BlockFormat::Bc7};
    return std::nullopt;
}

std::optional<TexelFormat> formatOfCode(std::string_view code) {
    if (code == "DXT1") return Blocks{BlockFormat::Bc1};
    if (code == "DXT2" || code == "DXT3") return Blocks{BlockFormat::Bc2};
    if (code == "DXT4" || code == "DXT5") return Blocks{BlockFormat::Bc3};
    if (code == "ATI2" || code == "BC5U") return Blocks{BlockFormat::Bc5};
    return std::nullopt;
}

/// Describes pixels whose masks do not select colour channels. Empty for all others.
std::string_view describeNonColorPixels(std::uint32_t pixelFlags) {
    constexpr std::uint32_t hasPalette = 0x1838;
    constexpr std::uint32_t isYuv = 0x200;
    constexpr std::uint32_t isSigned = 0xC0000;
    if ((pixelFlags & hasPalette) != 0) return "a pixel with a palette";
    if ((pixelFlags & isYuv) != 0) return "a pixel in YUV";
    return (pixelFlags & isSigned) != 0 ? "a pixel with signed channels" : "";
}

std::optional<TexelFormat> formatOfMasks(const DdsHeader& header) {
    constexpr std::uint32_t hasAlpha = 0x3;
    constexpr std::uint32_t isGrey = 0x20000;
    if (header.bitsPerPixel % 8 != 0 || header.bitsPerPixel == 0 || header.bitsPerPixel > 32) return std::nullopt;
    glm::uvec4 masks = header.masks;
    if ((header.pixelFlags & isGrey) != 0) masks.g = masks.b = masks.r;
    if ((header.pixelFlags & hasAlpha) == 0) masks.a = 0;
    return PackedPixels{header.bitsPerPixel / 8, masks};
}

/// DDS has one name for BC1 with and without alpha. In a block whose first colour is not the greater, index 3 means a
/// transparent texel.
bool hasTransparentTexels(std::span<const std::byte> blocks) {
    for (ByteReader reader(blocks, ""); reader.remaining() > 0;) {
        const auto colors = reader.read<std::array<std::uint16_t, 2>>("colours");
        const auto indices = reader.read<std::uint32_t>("indices");
        if (colors[0] <= colors[1] && (indices & (indices >> 1U) & 0x55555555U) != 0) return true;
    }
    return false;
}

void detectBc1Alpha(std::vector<TextureFace>& faces) {
    const auto hasAlpha = [](const TextureFace& face) {
        const auto* image = std::get_if<CompressedImage>(&face);
        return image != nullptr && image->format == BlockFormat::Bc1 && hasTransparentTexels(image->levels.front());
    };
    if (std::ranges::none_of(faces, hasAlpha)) return;
    for (TextureFace& face : faces) std::get<CompressedImage>(face).format = BlockFormat::Bc1Alpha;
}

}  // namespace

std::vector<TextureFace> readDds(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    constexpr std::uint32_t hasCode = 0x4;
    constexpr std::uint32_t isPremultiplied = 0x8000;
    constexpr std::uint32_t cubeFaces = 0xFC00;
    constexpr std::uint32_t isVolume = 0x200000;
    ByteReader reader(bytes, name);
    const auto header = reader.read<DdsHeader>("header");
    const auto faces = static_cast<std::uint32_t>(std::max(std::popcount(header.shape & cubeFaces), 1));
    ContainerHeader shape{{header.width, header.height}, header.levels, faces, (header.shape & isVolume) != 0};

    const std::string_view code(header.code.data(), header.code.size());
    std::string described = fmt::format("a pixel of {} bits", header.bitsPerPixel);
    std::optional format = formatOfMasks(header);
    bool premultiplied = (header.pixelFlags & isPremultiplied) != 0;
    if ((header.pixelFlags & hasCode) != 0 && code == "DX10") {
        const auto [dxgi, dimension, flags, layers, alphaMode] =
            reader.read<std::array<std::uint32_t, 5>>("DX10 header");
        shape.faces = (flags & 0x4U) != 0 ? 6 : 1;
        shape.isVolumeOrArray = dimension == 4 || layers > 1;
        described = fmt::format("the DXGI format {}", dxgi);
        format = formatOfDxgi(dxgi);
        premultiplied = (alphaMode & 0x7U) == 2;
    } else if ((header.pixelFlags & hasCode) != 0) {
        described = "the format " + quote(code);
        format = formatOfCode(code);
        premultiplied = premultiplied || code == "DXT2" || code == "DXT4";
    } else if (const std::string_view kind = describeNonColorPixels(header.pixelFlags); !kind.empty()) {
        described = kind;
        format.reset();
    }
    if (!format) {
        throw Error(ErrorCode::Unsupported, {.file = std::string(name), .offset = 84},
                    described + " is not read; BC1 to 3 (DXT1 to 5), BC5, BC7 and plain RGB(A) are");
    }

    ContainerBuilder builder(shape, *format, {.file = std::string(name), .offset = 12}, limits);
    for (std::size_t face = 0; face < builder.faceCount(); ++face) {
        for (std::size_t level = 0; level < builder.levelCount(); ++level)
            builder.add(face, level, reader.take(builder.bytesOfLevel(level), "texels"));
    }
    std::vector<TextureFace> decoded = builder.finish(premultiplied);
    detectBc1Alpha(decoded);
    return decoded;
}

}  // namespace s3d::detail
