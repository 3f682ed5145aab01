#include "formats/image/webp.h"

#include "core/diagnostics.h"

#if SPRITE3D_HAS_WEBP
#include <webp/decode.h>
#endif

namespace s3d::detail {

#if SPRITE3D_HAS_WEBP

Image decodeWebp(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    const Location location{.file = std::string(name)};
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    WebPBitstreamFeatures header{};
    if (WebPGetFeatures(data, bytes.size(), &header) != VP8_STATUS_OK)
        throw Error(ErrorCode::Malformed, location, "damaged image: not a WebP header");
    if (header.has_animation != 0) throw Error(ErrorCode::Unsupported, location, "animated WebP is not read");
    if (const int side = std::max(header.width, header.height); side > limits.textureSize)
        throw limitError(location, "pixels a side", side, "textureSize", limits.textureSize);
    // Let libwebp allocate the pixels, so that a damaged file fails before that much memory is touched.
    glm::ivec2 size(0);
    const std::unique_ptr<std::uint8_t, decltype(&WebPFree)> decoded(
        WebPDecodeRGBA(data, bytes.size(), &size.x, &size.y), &WebPFree);
    if (!decoded) throw Error(ErrorCode::Malformed, location, "damaged image: libwebp cannot decode it");
    const auto* pixels = reinterpret_cast<const Pixel*>(decoded.get());
    return {.size = size, .pixels = {pixels, pixels + std::ptrdiff_t{size.x} * size.y}};
}

#else

Image decodeWebp(std::span<const std::byte> /*bytes*/, std::string_view name, const Limits& /*limits*/) {
    throw Error(ErrorCode::Unsupported, {.file = std::string(name)},
                "WebP images are not read by a build without SPRITE3D_WEBP");
}

#endif

}  // namespace s3d::detail
