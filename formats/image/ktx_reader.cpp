#include <optional>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/image/texture_container.h"
#include "formats/model/byte_reader.h"

namespace s3d::detail {
namespace {

/// The GL and Vulkan numbers of a block format. A format's sRGB variant is listed with it, because the shaders decode
/// sRGB themselves.
struct KtxCodes {
    BlockFormat format;
    std::array<std::uint32_t, 3> gl;
    std::array<std::uint32_t, 2> vulkan;
};

constexpr std::array<KtxCodes, 9> ktxCodes{{{BlockFormat::Bc1, {0x83F0, 0x8C4C}, {131, 132}},
                                            {BlockFormat::Bc1Alpha, {0x83F1, 0x8C4D}, {133, 134}},
                                            {BlockFormat::Bc2, {0x83F2, 0x8C4E}, {135, 136}},
                                            {BlockFormat::Bc3, {0x83F3, 0x8C4F}, {137, 138}},
                                            {BlockFormat::Bc5, {0x8DBD}, {141}},
                                            {BlockFormat::Bc7, {0x8E8C, 0x8E8D}, {145, 146}},
                                            {BlockFormat::Etc2, {0x9274, 0x9275, 0x8D64}, {147, 148}},
                                            {BlockFormat::Etc2Cutout, {0x9276, 0x9277}, {149, 150}},
                                            {BlockFormat::Etc2Alpha, {0x9278, 0x9279}, {151, 152}}}};

template <typename Member>
std::optional<TexelFormat> blocksOf(std::uint32_t code, Member codes, std::uint32_t astcIndex) {
    if (astcIndex < astcBlockSizes.size()) return Blocks{BlockFormat::Astc, astcBlockSizes[astcIndex]};
    for (const KtxCodes& entry : ktxCodes) {
        if (code != 0 && std::ranges::count(entry.*codes, code) > 0) return Blocks{entry.format};
    }
    return std::nullopt;
}

std::optional<TexelFormat> formatOfGl(std::uint32_t type, std::uint32_t layout, std::uint32_t internal) {
    constexpr std::uint32_t unsignedByte = 0x1401;
    if (type == 0) return blocksOf(internal, &KtxCodes::gl, internal - (internal < 0x93D0 ? 0x93B0 : 0x93D0));
    if (type != unsignedByte) return std::nullopt;
    switch (layout) {
        case 0x1907: return PackedPixels{rgbPixels.bytes, rgbPixels.masks, 4};
        case 0x1908: return rgbaPixels;
        case 0x80E1: return bgraPixels;
        default: return std::nullopt;
    }
}

std::optional<TexelFormat> formatOfVulkan(std::uint32_t code) {
    if (code == 23 || code == 29) return rgbPixels;
    if (code == 37 || code == 43) return rgbaPixels;
    if (code == 44 || code == 50) return bgraPixels;
    return blocksOf(code, &KtxCodes::vulkan, (code - 157) / 2);
}

class KtxReader {
public:
    KtxReader(std::span<const std::byte> bytes, std::string_view name, const Limits& limits)
        : bytes_(bytes), name_(name), limits_(&limits), reader_(bytes, name) {}

    std::vector<TextureFace> read() {
        const std::string_view signature = asText(reader_.take(12, "signature"));
        if (signature == "\xABKTX 11\xBB\r\n\x1A\n") return readVersion1();
        if (signature == "\xABKTX 20\xBB\r\n\x1A\n") return readVersion2();
        throw Error(ErrorCode::Unsupported, at(0), "the signature is neither that of KTX 1.1 nor of KTX 2.0");
    }

private:
    [[nodiscard]] Location at(std::size_t offset) const { return {.file = std::string(name_), .offset = offset}; }

    [[nodiscard]] Error unknownFormat(std::size_t offset, const std::string& what) const {
        return {ErrorCode::Unsupported, at(offset),
                what + " is not read; ETC, ASTC, BC1 to 3, 5 and 7, and 8-bit RGB(A) are"};
    }

    ContainerBuilder readShape(const TexelFormat& format) {
        const std::size_t start = reader_.offset();
        const auto [width, height, depth, layers, faces, levels] = reader_.read<std::array<std::uint32_t, 6>>("size");
        return {{{width, height}, levels, faces, depth > 1 || layers > 1}, format, at(start), *limits_};
    }

    void checkOrientation(std::span<const std::byte> pairs) const {
        using namespace std::string_view_literals;
        constexpr std::string_view key = "KTXorientation\0"sv;
        const std::size_t found = asText(pairs).find(key);
        if (found == std::string_view::npos) return;
        const std::string_view value = asText(pairs).substr(found + key.size());
        const Location location = at(static_cast<std::size_t>(pairs.data() - bytes_.data()) + found);
        if (value.starts_with("S=l") || value.starts_with('l')) throw rightToLeftError(location);
        if (value.starts_with("S=r,T=u") || value.starts_with("ru")) throw bottomUpError(location);
    }

    std::vector<TextureFace> readVersion1() {
        if (reader_.read<std::uint32_t>("byte order") != 0x04030201)
            throw Error(ErrorCode::Unsupported, at(12), "big-endian KTX files are not read");
        const auto [type, typeSize, layout, internal, base] = reader_.read<std::array<std::uint32_t, 5>>("format");
        const std::optional format = formatOfGl(type, layout, internal);
        if (!format) throw unknownFormat(28, fmt::format("the GL format {:#x}", internal));
        ContainerBuilder builder = readShape(*format);
        checkOrientation(reader_.readArray(1, "key and value data"));

        for (std::size_t level = 0; level < builder.levelCount(); ++level) {
            const std::size_t size = builder.bytesOfLevel(level);
            const std::size_t entry = reader_.offset();
            checkLength(entry, reader_.read<std::uint32_t>("size of a level"), size);
            for (std::size_t face = 0; face < builder.faceCount(); ++face)
                builder.add(face, level, reader_.take(size, "texels"));
        }
        return builder.finish();
    }

    std::vector<TextureFace> readVersion2() {
        const auto [code, typeSize] = reader_.read<std::array<std::uint32_t, 2>>("format");
        const std::optional format = formatOfVulkan(code);
        if (!format) throw unknownFormat(12, code == 0 ? "Basis Universal" : fmt::format("the Vulkan format {}", code));
        ContainerBuilder builder = readShape(*format);
        if (reader_.read<std::uint32_t>("supercompression") != 0)
            throw Error(ErrorCode::Unsupported, at(44),
                        "supercompressed KTX files are not read; export it without Zstandard or ZLIB");
        const auto index = reader_.read<std::array<std::uint32_t, 8>>("index");
        checkOrientation(section(index[2], index[3], "key and value data"));

        for (std::size_t level = 0; level < builder.levelCount(); ++level) {
            const std::size_t entry = reader_.offset();
            const auto [offset, length, unpacked] = reader_.read<std::array<std::uint64_t, 3>>("level index");
            const std::size_t size = builder.bytesOfLevel(level);
            checkLength(entry, length, size * builder.faceCount());
            const std::span texels = section(offset, size * builder.faceCount(), "texels");
            for (std::size_t face = 0; face < builder.faceCount(); ++face)
                builder.add(face, level, texels.subspan(face * size, size));
        }
        // The lowest flag of the data format descriptor declares premultiplied alpha.
        constexpr std::size_t flagsAt = 15;
        const std::span descriptor = section(index[0], index[1], "data format descriptor");
        return builder.finish(descriptor.size() > flagsAt && (descriptor[flagsAt] & std::byte{1}) != std::byte{0});
    }

    [[nodiscard]] std::span<const std::byte> section(std::uint64_t offset, std::size_t length,
                                                     std::string_view what) const {
        return ByteReader(bytes_, name_, static_cast<std::size_t>(std::min<std::uint64_t>(offset, bytes_.size())))
            .take(length, what);
    }

    void checkLength(std::size_t offset, std::uint64_t declared, std::size_t needed) const {
        if (declared == needed) return;
        throw Error(ErrorCode::Malformed, at(offset),
                    fmt::format("a level declares {} bytes, and its size needs {}", declared, needed));
    }

    std::span<const std::byte> bytes_;
    std::string_view name_;
    const Limits* limits_;
    ByteReader reader_;
};

}  // namespace

std::vector<TextureFace> readKtx(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    return KtxReader(bytes, name, limits).read();
}

}  // namespace s3d::detail
