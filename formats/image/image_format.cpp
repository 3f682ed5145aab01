#include "formats/image/image_format.h"

#include <algorithm>
#include <array>
#include <utility>

#include <glm/ext/vector_uint2_sized.hpp>

#include "core/text.h"

namespace s3d::detail {
namespace {

unsigned byteAt(std::string_view file, std::size_t at) {
    return at < file.size() ? static_cast<unsigned char>(file[at]) : 0;
}

/// The start-of-frame marker says how a JPEG is coded.
std::string_view describeJpeg(std::string_view file) {
    for (std::size_t at = 2; byteAt(file, at) == 0xFF; at += 2 + byteAt(file, at + 2) * 256 + byteAt(file, at + 3)) {
        const unsigned marker = byteAt(file, at + 1);
        if (marker < 0xC0 || marker > 0xCF || marker == 0xC4 || marker == 0xC8) continue;
        if (marker > 0xC8) return "a JPEG with arithmetic coding";
        if (marker > 0xC2) return "a lossless or hierarchical JPEG";
        return byteAt(file, at + 4) == 12 ? "a JPEG with 12 bits a sample" : "";
    }
    return "";
}

std::string_view describeBmp(std::string_view file) {
    const unsigned headerSize = byteAt(file, 14);
    if (headerSize == 16 || headerSize == 64) return "a BMP of OS/2";
    const unsigned compression = headerSize < 40 ? 0 : byteAt(file, 30);
    if (compression == 1 || compression == 2) return "a BMP with run-length encoding (RLE)";
    return compression == 4 || compression == 5 ? "a BMP that wraps a JPEG or a PNG" : "";
}

std::uint64_t littleEndianAt(std::string_view file, std::size_t at, std::size_t length) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < length; ++i) value |= std::uint64_t{byteAt(file, at + i)} << (8 * i);
    return value;
}

/// The padding of the last row does not count, since it holds no pixel.
std::uint64_t endOfBmpPixels(std::string_view file, glm::u64vec2 size) {
    const bool hasShortHeader = byteAt(file, 14) == 12;
    const std::uint64_t row = (size.x * byteAt(file, hasShortHeader ? 24 : 28) + 7) / 8;
    const std::uint64_t paddedRow = (row + 3) / 4 * 4;
    return littleEndianAt(file, 10, 4) + paddedRow * size.y - (paddedRow - row);
}

std::uint64_t endOfTgaPixels(std::string_view file, glm::u64vec2 size) {
    constexpr std::uint64_t headerSize = 18;
    const std::uint64_t palette = byteAt(file, 1) * littleEndianAt(file, 5, 2) * ((byteAt(file, 7) + 7) / 8);
    const std::uint64_t pixelSize = (byteAt(file, 16) + 7) / 8;
    const bool isRunLength = byteAt(file, 2) >= 8;
    std::uint64_t end = headerSize + byteAt(file, 0) + palette;
    if (!isRunLength) return end + size.x * size.y * pixelSize;
    for (std::uint64_t left = size.x * size.y; left > 0 && end <= file.size();) {
        const unsigned packet = byteAt(file, static_cast<std::size_t>(end));
        const std::uint64_t count = std::min<std::uint64_t>((packet & 0x7FU) + 1, left);
        end += 1 + (packet >= 0x80 ? 1 : count) * pixelSize;
        left -= count;
    }
    return end;
}

}  // namespace

bool lacksPixels(std::span<const std::byte> bytes, glm::ivec2 size) {
    const std::string_view file = asText(bytes);
    return (file.starts_with("BM") ? endOfBmpPixels(file, size) : endOfTgaPixels(file, size)) > file.size();
}

std::string_view imageFormatOf(std::span<const std::byte> bytes) {
    using namespace std::string_view_literals;
    constexpr std::array<std::pair<std::string_view, std::string_view>, 14> signatures{{
        {"\x89PNG", "PNG"},
        {"\xFF\xD8\xFF", "JPEG"},
        {"DDS ", "DDS"},
        {"\xABKTX", "KTX"},
        {"PVR\3", "PVR"},
        {"CCZ", "CCZ"},
        {"PKM ", "PKM"},
        {"\x13\xAB\xA1\x5C", "ASTC"},
        {"RIFF", "WebP"},
        {"GIF8", "GIF"},
        {"II*\0"sv, "TIFF"},
        {"MM\0*"sv, "TIFF"},
        {"8BPS", "PSD"},
        {"\x76\x2F\x31\x01", "OpenEXR"},
    }};
    for (const auto& [signature, format] : signatures) {
        if (asText(bytes).starts_with(signature)) return format;
    }
    // Version 2 of PVR has its signature near the end of its header.
    constexpr std::size_t pvr2SignatureAt = 44;
    return bytes.size() > pvr2SignatureAt && asText(bytes).substr(pvr2SignatureAt).starts_with("PVR!") ? "PVR" : "";
}

std::string_view describeUnreadVariant(std::span<const std::byte> bytes) {
    const std::string_view file = asText(bytes);
    if (imageFormatOf(bytes) == "JPEG") return describeJpeg(file);
    return file.starts_with("BM") ? describeBmp(file) : "";
}

}  // namespace s3d::detail
