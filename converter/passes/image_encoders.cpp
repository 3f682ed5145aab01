#include "passes/image_encoders.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include <sprite3d/core/error.h>

#include "formats/image/texture_container.h"
#include "formats/model/byte_writer.h"

// Private copies of stb's functions, so that a host program can have its own.
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#define STB_DXT_STATIC
#define STB_DXT_IMPLEMENTATION
#include <stb_dxt.h>
#include <stb_image_write.h>

#if SPRITE3D_HAS_WEBP
#include <webp/encode.h>
#endif
#if SPRITE3D_HAS_ASTC
#include <astcenc.h>
#endif

namespace s3d::detail {
namespace {

std::vector<std::byte> fileOf(std::string_view content) {
    const std::span bytes = std::as_bytes(std::span(content));
    return {bytes.begin(), bytes.end()};
}

std::string compressBc(const Image& image, bool hasAlpha) {
    std::string blocks;
    for (int top = 0; top < image.size.y; top += 4) {
        for (int left = 0; left < image.size.x; left += 4) {
            std::array<Pixel, 16> texels{};
            for (int i = 0; i < 16; ++i) {
                texels[static_cast<std::size_t>(i)] =
                    image.at(std::min(left + i % 4, image.size.x - 1), std::min(top + i / 4, image.size.y - 1));
            }
            std::array<unsigned char, 16> block{};
            stb_compress_dxt_block(block.data(), &texels[0].r, hasAlpha ? 1 : 0, STB_DXT_HIGHQUAL);
            blocks.append(block.begin(), block.begin() + (hasAlpha ? 16 : 8));
        }
    }
    return blocks;
}

#if SPRITE3D_HAS_ASTC

/// The blocks of each level.
std::vector<std::string> compressAstc(std::span<const Image> levels, glm::ivec2 blockSize) {
    const auto check = [](astcenc_error status) {
        if (status != ASTCENC_SUCCESS)
            throw Error(ErrorCode::Unsupported, {}, std::string("astcenc fails: ") + astcenc_get_error_string(status));
    };
    const glm::uvec2 block(blockSize);
    astcenc_config config{};
    check(astcenc_config_init(ASTCENC_PRF_LDR, block.x, block.y, 1, ASTCENC_PRE_MEDIUM, 0, &config));
    astcenc_context* made = nullptr;
    check(astcenc_context_alloc(&config, 1, &made));
    const std::unique_ptr<astcenc_context, decltype(&astcenc_context_free)> context(made, &astcenc_context_free);

    std::vector<std::string> result;
    for (Image level : levels) {
        const glm::uvec2 size(level.size);
        const glm::uvec2 count = (size - 1U) / block + 1U;
        std::string& blocks = result.emplace_back(std::size_t{16} * count.x * count.y, '\0');
        void* slice = level.pixels.data();
        astcenc_image image{size.x, size.y, 1, ASTCENC_TYPE_U8, &slice};
        const astcenc_swizzle swizzle{ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};
        check(astcenc_compress_image(context.get(), &image, &swizzle, reinterpret_cast<std::uint8_t*>(blocks.data()),
                                     blocks.size(), 0));
        check(astcenc_compress_reset(context.get()));
    }
    return result;
}

#else

std::vector<std::string> compressAstc(std::span<const Image> /*levels*/, glm::ivec2 /*blockSize*/) {
    throw Error(ErrorCode::Unsupported, {}, "ASTC is not written by a build without SPRITE3D_ASTC");
}

#endif

}  // namespace

std::vector<std::byte> encodeJpeg(const Image& image, int quality) {
    std::string file;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    stbi_write_jpg_to_func(append, &file, image.size.x, image.size.y, 4, image.pixels.data(), quality);
    return fileOf(file);
}

#if SPRITE3D_HAS_WEBP

std::vector<std::byte> encodeWebp(const Image& image, int quality) {
    WebPConfig config{};
    WebPPicture picture{};
    WebPMemoryWriter writer{};
    WebPMemoryWriterInit(&writer);
    bool done = WebPConfigInit(&config) != 0 && WebPPictureInit(&picture) != 0;
    config.lossless = quality == 100 ? 1 : 0;
    if (quality < 100) config.quality = static_cast<float>(quality);
    // Keep the colours under an alpha of 0, which an opaque material shows.
    config.exact = 1;
    picture.use_argb = 1;
    picture.width = image.size.x;
    picture.height = image.size.y;
    picture.writer = &WebPMemoryWrite;
    picture.custom_ptr = &writer;
    done = done && WebPPictureImportRGBA(&picture, &image.pixels[0].r, 4 * image.size.x) != 0 &&
           WebPEncode(&config, &picture) != 0;
    WebPPictureFree(&picture);
    const std::unique_ptr<std::uint8_t, decltype(&WebPFree)> bytes(writer.mem, &WebPFree);
    if (!done) throw Error(ErrorCode::Unsupported, {}, "libwebp cannot encode it; WebP ends at 16,383 pixels a side");
    return fileOf({reinterpret_cast<const char*>(bytes.get()), writer.size});
}

#else

std::vector<std::byte> encodeWebp(const Image& /*image*/, int /*quality*/) {
    throw Error(ErrorCode::Unsupported, {}, "WebP is not written by a build without SPRITE3D_WEBP");
}

#endif

std::vector<std::byte> encodeDds(std::span<const Image> levels, bool hasAlpha) {
    constexpr std::uint32_t statedMembers = 0xA1007;  // Capabilities, size, pixel format, levels and byte count.
    constexpr std::uint32_t hasCode = 0x4;
    const std::uint32_t capabilities = levels.size() > 1 ? 0x401008 : 0x1000;
    std::string blocks = compressBc(levels[0], hasAlpha);
    const glm::uvec2 size(levels[0].size);
    ByteWriter out;
    out.write('D', 'D', 'S', ' ', 124U, statedMembers, size.y, size.x, static_cast<std::uint32_t>(blocks.size()), 0U,
              static_cast<std::uint32_t>(levels.size()), std::array<std::uint32_t, 11>{});
    out.write(32U, hasCode, 'D', 'X', 'T', hasAlpha ? '5' : '1', std::array<std::uint32_t, 5>{});
    out.write(capabilities, std::array<std::uint32_t, 4>{});
    for (const Image& level : levels.subspan(1)) blocks += compressBc(level, hasAlpha);
    return fileOf(out.bytes + blocks);
}

std::vector<std::byte> encodeAstcKtx(std::span<const Image> levels, glm::ivec2 blockSize) {
    constexpr std::uint32_t firstAstcFormat = 0x93B0;
    constexpr std::uint32_t rgba = 0x1908;
    const auto index =
        static_cast<std::uint32_t>(std::ranges::find(astcBlockSizes, blockSize) - astcBlockSizes.begin());
    ByteWriter out{"\xABKTX 11\xBB\r\n\x1A\n"};
    out.write(0x04030201U, 0U, 1U, 0U, firstAstcFormat + index, rgba, glm::uvec2(levels[0].size), 0U, 0U, 1U,
              static_cast<std::uint32_t>(levels.size()), 0U);
    for (const std::string& blocks : compressAstc(levels, blockSize)) out.writeString(blocks);
    return fileOf(out.bytes);
}

std::vector<std::byte> encodeAstc(const Image& image, glm::ivec2 blockSize) {
    ByteWriter out{"\x13\xAB\xA1\x5C"};
    out.write(static_cast<std::uint8_t>(blockSize.x), static_cast<std::uint8_t>(blockSize.y), std::uint8_t{1});
    for (const int side : {image.size.x, image.size.y, 1})
        out.write(static_cast<std::uint16_t>(side), static_cast<std::uint8_t>(side / 0x10000));
    return fileOf(out.bytes + compressAstc(std::span(&image, 1), blockSize)[0]);
}

}  // namespace s3d::detail
