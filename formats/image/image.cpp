#include <sprite3d/formats/image.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <mutex>
#include <stdexcept>

#include <glm/ext/vector_int2_sized.hpp>

#include "core/diagnostics.h"
#include "core/files.h"
#include "core/text.h"
#include "formats/image/image_format.h"
#include "formats/image/packed_image.h"
#include "formats/image/stb.h"
#include "formats/image/texture_container.h"
#include "formats/image/webp.h"
#include "formats/text/file_signatures.h"

namespace s3d {
namespace {

std::string failureReason() {
    const char* reason = stbi_failure_reason();
    return detail::printable(reason == nullptr ? "no reason given" : reason);
}

std::size_t areaOf(glm::ivec2 size) {
    return static_cast<std::size_t>(std::max(size.x, 0)) * static_cast<std::size_t>(std::max(size.y, 0));
}

std::uint32_t bigEndianAt(std::span<const std::byte> bytes, std::size_t at) {
    std::uint32_t value = 0;
    for (const std::byte byte : bytes.subspan(at, 4)) value = value << 8U | std::to_integer<std::uint32_t>(byte);
    return value;
}

/// stb allocates as much as a PNG's data chunk declares, before it finds that the bytes are not there.
void checkPngChunks(std::span<const std::byte> bytes, const std::string& file) {
    constexpr std::size_t headerSize = 8;
    constexpr std::size_t checksumSize = 4;
    for (std::size_t at = 8; at + headerSize <= bytes.size();) {
        if (detail::asText(bytes).substr(at + 4, 4) == "IEND") return;
        const std::size_t declared = bigEndianAt(bytes, at);
        const std::size_t left = bytes.size() - at - headerSize;
        if (declared > left) {
            throw Error(ErrorCode::Malformed, {.file = file, .offset = at},
                        fmt::format("damaged image: a chunk declares {} bytes, and {} are left", declared, left));
        }
        at += headerSize + declared + checksumSize;
    }
}

/// The size in the image's header. Empty if the bytes do not start like a format that is read.
std::optional<glm::i64vec2> declaredSize(std::span<const std::byte> bytes, int length) {
    glm::ivec2 size(0);
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), length, &size.x, &size.y, nullptr) != 0)
        return glm::abs(glm::i64vec2(size));  // A top-down BMP has a negative height.
    // stb fails alike for a PNG that is too large and for bytes that are no image, so read a PNG's size here.
    constexpr std::size_t sizeAt = 16;
    if (bytes.size() < sizeAt + 8 || detail::asText(bytes).substr(sizeAt - 4, 4) != "IHDR") return std::nullopt;
    return glm::i64vec2(bigEndianAt(bytes, sizeAt), bigEndianAt(bytes, sizeAt + 4));
}

Error decodeError(std::span<const std::byte> bytes, const Error& otherwise) {
    std::string kind(detail::describeUnreadVariant(bytes));
    if (kind.empty() && detail::imageFormatOf(bytes).empty()) kind = detail::describeBySignature(bytes);
    if (kind.empty()) return otherwise;
    return {ErrorCode::Unsupported, otherwise.location(),
            fmt::format("it is {}, which is not read as a picture", kind)};
}

/// stb ignores two things in a TGA's header: that its rows run from the right, and that its fourth byte is padding.
void applyTgaDescriptor(std::span<const std::byte> bytes, Image& image) {
    constexpr std::size_t descriptorAt = 17;
    const auto descriptor = bytes.size() > descriptorAt ? std::to_integer<unsigned>(bytes[descriptorAt]) : 0;
    if ((descriptor & 0x10U) != 0) {
        for (auto row = image.pixels.begin(); row != image.pixels.end(); row += image.size.x)
            std::reverse(row, row + image.size.x);
    }
    // Many programs write real alpha but declare no alpha bits.
    if ((descriptor & 0xFU) != 0 || std::ranges::any_of(image.pixels, [](Pixel pixel) { return pixel.a != 0; })) return;
    for (Pixel& pixel : image.pixels) pixel.a = 255;
}

Image plainImageOf(std::vector<detail::TextureFace> faces, std::string_view format, const Location& location) {
    if (faces.size() == 1 && std::holds_alternative<Image>(faces.front()))
        return std::get<Image>(std::move(faces.front()));
    throw Error(ErrorCode::Unsupported, location,
                fmt::format("{} images that are compressed, or cube maps, are read only as textures", format));
}

}  // namespace

Image Image::filled(glm::ivec2 size, Pixel pixel) {
    return {.size = glm::max(size, 0), .pixels = std::vector<Pixel>(areaOf(size), pixel)};
}

Image decodeImage(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    const Location location{.file = std::string(name)};
    if (detail::isPackedImage(bytes)) return decodeImage(detail::unpackImageFile(bytes, name, limits), name, limits);
    const std::string_view format = detail::imageFormatOf(bytes);
    if (format == "WebP") return detail::decodeWebp(bytes, name, limits);
    if (std::vector faces = detail::readTextureContainer(bytes, name, limits); !faces.empty())
        return plainImageOf(std::move(faces), format, location);
    if (!format.empty() && format != "PNG" && format != "JPEG") {
        throw Error(
            ErrorCode::Unsupported, location,
            fmt::format("{} images are not read; PNG, JPEG, WebP, TGA, BMP, KTX, DDS, PVR, PKM and ASTC are", format));
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(std::min<std::size_t>(bytes.size(), std::numeric_limits<int>::max()));
    const std::optional declared = declaredSize(bytes, length);
    if (!declared)
        throw decodeError(bytes, {ErrorCode::Unsupported, location, "not a readable PNG, JPEG, TGA or BMP image"});
    const std::int64_t side = std::max(declared->x, declared->y);
    if (side > limits.textureSize) {
        throw detail::limitError(location, "pixels a side", side, "textureSize", limits.textureSize);
    }
    // stb allocates by the header alone, so refuse a size that the bytes cannot hold. The densest real data, a blank
    // 1-bit PNG, has 8,256 pixels a byte. stb also invents the pixels that a truncated TGA or BMP lacks.
    constexpr std::size_t mostPixelsPerByte = 8256;
    glm::ivec2 size(*declared);
    if (areaOf(size) / mostPixelsPerByte > bytes.size() || (format.empty() && detail::lacksPixels(bytes, size))) {
        throw Error(ErrorCode::Truncated, {.file = location.file, .offset = bytes.size()},
                    fmt::format("{} bytes cannot hold {} by {} pixels", bytes.size(), size.x, size.y));
    }
    if (format == "PNG") checkPngChunks(bytes, location.file);

    // Xcode turns the PNG files of an app into premultiplied BGRA, and stb undoes that only if it is asked to.
    static std::once_flag configured;
    std::call_once(configured, [] {
        stbi_convert_iphone_png_to_rgb(1);
        stbi_set_unpremultiply_on_load(1);
    });
    int channelsInFile = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_memory(data, length, &size.x, &size.y, &channelsInFile, 4), &stbi_image_free);
    if (!decoded) throw decodeError(bytes, {ErrorCode::Malformed, location, "damaged image: " + failureReason()});
    if (areaOf(size) == 0) throw Error(ErrorCode::Malformed, location, "the image has no pixels");
    const auto* pixels = reinterpret_cast<const Pixel*>(decoded.get());
    Image image{.size = size, .pixels = {pixels, pixels + areaOf(size)}};
    if (format.empty() && !detail::asText(bytes).starts_with("BM")) applyTgaDescriptor(bytes, image);
    return image;
}

namespace {

/// `texels` holds the image's pixels with `channels` bytes each.
std::vector<std::byte> writePng(const Image& image, const void* texels, int channels) {
    if (!image.valid()) {
        throw std::invalid_argument("encodePng: the image is empty, or its pixels do not match its size");
    }
    // stb counts its buffers in an int, and doubles them as they grow.
    if (image.pixels.size() > std::size_t{16'384} * 16'384) {
        throw Error(ErrorCode::LimitExceeded, {},
                    fmt::format("{} by {} pixels are more than a PNG is written with", image.size.x, image.size.y));
    }
    int length = 0;
    const std::unique_ptr<unsigned char, decltype(&stbi_image_free)> encoded(
        stbi_write_png_to_mem(static_cast<const unsigned char*>(texels), 0, image.size.x, image.size.y, channels,
                              &length),
        &stbi_image_free);
    if (!encoded) throw std::bad_alloc();
    const auto* bytes = reinterpret_cast<const std::byte*>(encoded.get());
    return {bytes, bytes + length};
}

}  // namespace

std::vector<std::byte> encodePng(const Image& image) {
    return writePng(image, image.pixels.data(), 4);
}

std::vector<std::byte> detail::encodeCompactPng(const Image& image) {
    if (std::ranges::any_of(image.pixels, [](Pixel pixel) { return pixel.a != 255; })) return encodePng(image);
    std::vector<std::uint8_t> colors;
    colors.reserve(3 * image.pixels.size());
    for (const Pixel pixel : image.pixels) colors.insert(colors.end(), {pixel.r, pixel.g, pixel.b});
    return writePng(image, colors.data(), 3);
}

void savePng(const Image& image, std::string_view path) {
    detail::writeFileAtomically(path, encodePng(image));
}

}  // namespace s3d
