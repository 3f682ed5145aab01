#include "support/texture_files.h"

#include <array>

#include <glm/ext/vector_uint4_sized.hpp>

#include "formats/model/byte_writer.h"

namespace s3d::test {

std::string ktx1File(std::uint32_t glFormat, glm::uvec2 size, const std::vector<std::string>& levels,
                     std::uint32_t faces, const std::string& orientation) {
    const bool isRgb = glFormat == 0x1907;
    detail::ByteWriter pairs;
    pairs.writeString(std::string("KTXorientation") + '\0' + orientation + '\0');
    pairs.padToFour(0);
    detail::ByteWriter file{"\xABKTX 11\xBB\r\n\x1A\n"};
    file.write(0x04030201, isRgb ? 0x1401 : 0, 1, isRgb ? glFormat : 0U, glFormat, 0x1908, size, 0, 0, faces);
    file.writeCount(levels.size());
    file.writeString(pairs.bytes);
    for (const std::string& level : levels) {
        file.writeCount(level.size() / faces);
        file.bytes += level;
    }
    return file.bytes;
}

std::string ktx2File(std::uint32_t vulkanFormat, glm::uvec2 size, const std::vector<std::string>& levels,
                     std::uint32_t faces) {
    detail::ByteWriter file{"\xABKTX 20\xBB\r\n\x1A\n"};
    file.write(vulkanFormat, 1, size, 0, 0, faces);
    file.writeCount(levels.size());
    file.write(0, std::array<std::uint32_t, 8>{});
    // The smallest level comes first.
    std::string texels;
    for (const std::string& level : levels) texels.insert(0, level);
    std::uint64_t offset = 80 + 24 * levels.size() + texels.size();
    for (const std::string& level : levels) {
        offset -= level.size();
        file.write(offset, std::uint64_t{level.size()}, std::uint64_t{level.size()});
    }
    return file.bytes + texels;
}

std::string ddsFile(const std::string& code, glm::uvec2 size, std::uint32_t levels, const std::string& texels,
                    bool cube) {
    detail::ByteWriter file{"DDS "};
    file.write(124, 0x21007, size.y, size.x, 0, 0, levels, std::array<std::uint32_t, 11>{}, 32,
               code.empty() ? 0x40 : 0x4);
    file.bytes += code.empty() ? std::string(4, '\0') : code;
    file.write(16, 0xF800, 0x7E0, 0x1F, 0, 0x1000, cube ? 0xFE00 : 0, 0, 0, 0);
    return file.bytes + texels;
}

std::string bc1Block(glm::bvec3 color) {
    detail::ByteWriter block;
    block.write((color.r ? 0xF800 : 0) | (color.g ? 0x7E0 : 0) | (color.b ? 0x1F : 0), 0);
    return block.bytes;
}

std::string etc2Block(glm::bvec3 color) {
    // Two halves of four bits a channel, to which the first table adds 2.
    detail::ByteWriter block;
    block.write(glm::u8vec4(glm::ivec3(color) * 255, 0), 0);
    return block.bytes;
}

std::string astcBlock(glm::vec4 color) {
    // A "void extent".
    detail::ByteWriter block;
    block.write(std::uint64_t{0xFFFF'FFFF'FFFF'FDFC}, glm::u16vec4(color * 65535.0f));
    return block.bytes;
}

std::string repeated(const std::string& block, std::size_t count) {
    std::string all;
    while (count-- > 0) all += block;
    return all;
}

}  // namespace s3d::test
