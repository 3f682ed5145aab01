#include "core/diagnostics.h"
#include "formats/image/texture_container.h"
#include "formats/model/byte_reader.h"

namespace s3d::detail {

std::vector<TextureFace> readAstc(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    ByteReader reader(bytes, name);
    const auto header = reader.read<std::array<std::uint8_t, 16>>("header");
    const auto sideAt = [&header](std::size_t at) {
        return header[at] + header[at + 1] * 256U + header[at + 2] * 65'536U;
    };
    const glm::ivec2 block(header[4], header[5]);
    const bool isVolume = header[6] > 1 || sideAt(13) > 1;
    if (!isVolume && std::ranges::count(astcBlockSizes, block) == 0) {
        throw Error(ErrorCode::Malformed, {.file = std::string(name), .offset = 4},
                    fmt::format("ASTC has no blocks of {} by {} pixels", block.x, block.y));
    }
    ContainerBuilder builder({{sideAt(7), sideAt(10)}, 1, 1, isVolume}, Blocks{BlockFormat::Astc, block},
                             {.file = std::string(name), .offset = 7}, limits);
    builder.add(0, 0, reader.take(builder.bytesOfLevel(0), "texels"));
    return builder.finish();
}

}  // namespace s3d::detail
