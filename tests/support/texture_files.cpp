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

std::string pvr2File(std::uint32_t flags, glm::uvec2 size, const std::string& texels) {
    detail::ByteWriter file;
    file.write(52, size.y, size.x, 0, flags, std::array<std::uint32_t, 6>{}, 'P', 'V', 'R', '!', 1);
    return file.bytes + texels;
}

std::string pvr3File(const std::string& format, glm::uvec2 size, const std::string& texels, bool premultiplied,
                     const std::string& metadata) {
    detail::ByteWriter file{"PVR\3"};
    file.write(premultiplied ? 2 : 0);
    file.bytes += format;
    file.write(0, 0, size.y, size.x, 1, 1, 1, 1);
    file.writeString(metadata);
    return file.bytes + texels;
}

std::string pkmFile(std::uint8_t type, glm::uvec2 size, const std::string& blocks) {
    const glm::u8vec4 sides(0, size.x, 0, size.y);
    detail::ByteWriter file{type == 0 ? "PKM 10" : "PKM 20"};
    file.write('\0', type, sides, sides);
    return file.bytes + blocks;
}

std::string astcFile(glm::uvec2 blockSize, glm::uvec2 size, const std::string& blocks) {
    detail::ByteWriter file{"\x13\xAB\xA1\x5C"};
    file.write(glm::u8vec3(blockSize, 1), glm::u8vec3(size.x, 0, 0), glm::u8vec3(size.y, 0, 0), glm::u8vec3(1, 0, 0));
    return file.bytes + blocks;
}

std::string cczFile(const std::string& file) {
    // The two sums of Adler-32.
    glm::uvec2 sums(1, 0);
    for (const char byte : file) {
        sums.x = (sums.x + static_cast<std::uint8_t>(byte)) % 65'521;
        sums.y = (sums.y + sums.x) % 65'521;
    }
    detail::ByteWriter packed{"CCZ!"};
    packed.write(0x02000000, 0, 0, glm::u8vec3(0x78, 1, 1), glm::u16vec2(file.size(), ~file.size()));
    packed.bytes += file;
    packed.write(glm::u8vec4(sums.y >> 8U, sums.y, sums.x >> 8U, sums.x));
    return packed.bytes;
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
