#include "core/diagnostics.h"
#include "formats/image/texture_container.h"
#include "formats/model/byte_reader.h"

namespace s3d::detail {

std::vector<TextureFace> readPkm(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    ByteReader reader(bytes, name);
    const auto header = reader.read<std::array<std::uint8_t, 16>>("header");
    const auto at = [name](std::size_t offset) { return Location{.file = std::string(name), .offset = offset}; };
    const auto bigEndianAt = [&header](std::size_t offset) { return header[offset] * 256U + header[offset + 1]; };

    // The types from 9 on are the same blocks, declared as sRGB.
    const unsigned type = bigEndianAt(6);
    Blocks blocks{BlockFormat::Etc2};
    if (type == 3 || type == 10) {
        blocks.format = BlockFormat::Etc2Alpha;
    } else if (type == 4 || type == 11) {
        blocks.format = BlockFormat::Etc2Cutout;
    } else if (type != 0 && type != 1 && type != 9) {
        throw Error(ErrorCode::Unsupported, at(6),
                    fmt::format("the PKM type {} is not read; ETC1, and ETC2 in RGB and RGBA are", type));
    }
    const glm::uvec2 padded(bigEndianAt(8), bigEndianAt(10));
    const glm::uvec2 size(bigEndianAt(12), bigEndianAt(14));
    if ((size + 3U) / 4U * 4U != padded) {
        throw Error(ErrorCode::Malformed, at(8),
                    fmt::format("{} by {} pixels do not fill blocks of {} by {}", size.x, size.y, padded.x, padded.y));
    }
    ContainerBuilder builder({size, 1, 1, false}, blocks, at(12), limits);
    builder.add(0, 0, reader.take(builder.bytesOfLevel(0), "texels"));
    return builder.finish();
}

}  // namespace s3d::detail
