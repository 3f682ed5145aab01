#include "formats/image/texture_container.h"

#include <cstring>

#include "core/diagnostics.h"
#include "formats/image/image_format.h"
#include "formats/image/pixel_conversion.h"

namespace s3d::detail {
namespace {

std::size_t rowBytes(const PackedPixels& format, int width) {
    const std::size_t used = format.bytes * static_cast<std::size_t>(width);
    return (used + format.rowAlignment - 1) / format.rowAlignment * format.rowAlignment;
}

std::uint8_t channelOf(std::uint32_t bits, std::uint32_t mask, std::uint8_t ifAbsent) {
    return mask == 0 ? ifAbsent : static_cast<std::uint8_t>((std::uint64_t{bits & mask} * 255 + mask / 2) / mask);
}

Image unpackPixels(std::span<const std::byte> bytes, const PackedPixels& format, glm::ivec2 size) {
    Image image = Image::filled(size, Pixel(0));
    for (int y = 0; y < size.y; ++y) {
        const std::byte* at = bytes.data() + static_cast<std::size_t>(y) * rowBytes(format, size.x);
        for (int x = 0; x < size.x; ++x, at += format.bytes) {
            std::uint32_t bits = 0;
            std::memcpy(&bits, at, format.bytes);
            for (int i = 0; i < 4; ++i) image.at(x, y)[i] = channelOf(bits, format.masks[i], i == 3 ? 255 : 0);
        }
    }
    return image;
}

}  // namespace

ContainerBuilder::ContainerBuilder(const ContainerHeader& header, const TexelFormat& format, const Location& location,
                                   const Limits& limits)
    : format_(format), levels_(std::max(header.levels, 1U)) {
    if (header.isVolumeOrArray)
        throw Error(ErrorCode::Unsupported, location, "volumes and arrays of textures are not read");
    const std::uint32_t side = std::max(header.size.x, header.size.y);
    if (std::cmp_greater(side, limits.textureSize))
        throw limitError(location, "pixels a side", side, "textureSize", limits.textureSize);
    size_ = header.size;
    if (size_.x == 0 || size_.y == 0) throw Error(ErrorCode::Malformed, location, "the image has no pixels");
    if (levels_ > mostLevels(size_)) {
        throw Error(ErrorCode::Malformed, location,
                    fmt::format("{} by {} pixels cannot have {} mipmap levels", size_.x, size_.y, levels_));
    }
    if (header.faces != 1 && (header.faces != 6 || size_.x != size_.y)) {
        throw Error(ErrorCode::Malformed, location,
                    fmt::format("a cube map needs six square faces, not {} of {} by {} pixels", header.faces, size_.x,
                                size_.y));
    }
    const Blocks* blocks = std::get_if<Blocks>(&format);
    if (blocks != nullptr && isPvrtc(blocks->format) &&
        !(std::has_single_bit(header.size.x) && std::has_single_bit(header.size.y))) {
        throw Error(ErrorCode::Malformed, location,
                    fmt::format("the sides of a PVRTC texture must be powers of two, not {} by {}", size_.x, size_.y));
    }
    faces_.resize(header.faces,
                  blocks == nullptr ? TextureFace() : CompressedImage{blocks->format, blocks->size, size_});
}

std::size_t ContainerBuilder::bytesOfLevel(std::size_t level) const {
    const PackedPixels* packed = std::get_if<PackedPixels>(&format_);
    if (packed == nullptr) return std::get<CompressedImage>(faces_.front()).bytesOfLevel(level);
    const glm::ivec2 size = mipmapSize(size_, level);
    return rowBytes(*packed, size.x) * static_cast<std::size_t>(size.y);
}

void ContainerBuilder::add(std::size_t face, std::size_t level, std::span<const std::byte> bytes) {
    if (auto* compressed = std::get_if<CompressedImage>(&faces_[face])) {
        compressed->levels.emplace_back(bytes.begin(), bytes.end());
    } else if (level == 0) {
        faces_[face] = unpackPixels(bytes, std::get<PackedPixels>(format_), size_);
    }
}

std::vector<TextureFace> ContainerBuilder::finish(bool premultiplied) {
    for (TextureFace& face : faces_) {
        if (auto* compressed = std::get_if<CompressedImage>(&face)) {
            compressed->premultiplied = premultiplied;
        } else if (premultiplied) {
            unpremultiplyAlpha(std::get<Image>(face));
        }
    }
    return std::move(faces_);
}

Error bottomUpError(const Location& location) {
    return {ErrorCode::Unsupported, location,
            "its rows start at the bottom; export it with the origin at the top left"};
}

Error rightToLeftError(const Location& location) {
    return {ErrorCode::Unsupported, location, "its rows run from the right; export it with the origin at the top left"};
}

std::vector<TextureFace> readTextureContainer(std::span<const std::byte> bytes, std::string_view name,
                                              const Limits& limits) {
    const std::string_view format = imageFormatOf(bytes);
    if (format == "KTX") return readKtx(bytes, name, limits);
    if (format == "DDS") return readDds(bytes, name, limits);
    if (format == "PVR") return readPvr(bytes, name, limits);
    if (format == "PKM") return readPkm(bytes, name, limits);
    if (format == "ASTC") return readAstc(bytes, name, limits);
    return {};
}

}  // namespace s3d::detail
