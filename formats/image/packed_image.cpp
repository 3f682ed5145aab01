#include "formats/image/packed_image.h"

#include <array>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/image/inflate.h"
#include "formats/model/byte_reader.h"

namespace s3d::detail {
namespace {

/// Where the zlib stream of a .ccz starts. The unpacked size in the header is not needed, and not trusted.
std::size_t skipCczHeader(std::span<const std::byte> bytes, std::string_view name) {
    if (asText(bytes).starts_with("CCZp")) {
        throw Error(ErrorCode::Unsupported, {.file = std::string(name), .offset = 0},
                    "it is an encrypted .ccz; export it without content protection");
    }
    ByteReader reader(bytes, name);
    const auto header = reader.read<std::array<std::uint8_t, 16>>("header");
    if (const unsigned method = header[4] * 256U + header[5]; method != 0) {
        throw Error(ErrorCode::Unsupported, {.file = std::string(name), .offset = 4},
                    fmt::format("the .ccz method {} is not read; 0, which is zlib, is", method));
    }
    return reader.offset();
}

}  // namespace

bool isPackedImage(std::span<const std::byte> bytes) {
    const std::string_view file = asText(bytes);
    return file.starts_with("\x1F\x8B") || file.starts_with("CCZ!") || file.starts_with("CCZp");
}

std::vector<std::byte> unpackImageFile(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    const std::size_t start = asText(bytes).starts_with("CCZ") ? skipCczHeader(bytes, name) : 0;
    const Location location{.file = std::string(name), .offset = start};
    std::vector<std::byte> unpacked = inflateStream(bytes.subspan(start), location, limits);
    // Each level of nesting would multiply the memory that a small file can demand.
    if (isPackedImage(unpacked)) throw Error(ErrorCode::Unsupported, location, "it is packed twice");
    return unpacked;
}

}  // namespace s3d::detail
