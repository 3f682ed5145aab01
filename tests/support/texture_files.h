#pragma once

#include <string>
#include <vector>

#include <sprite3d/core/math.h>

// Texture files, written from their specifications. Each entry of `levels` has the bytes of all faces.
namespace s3d::test {

[[nodiscard]] std::string ktx1File(std::uint32_t glFormat, glm::uvec2 size, const std::vector<std::string>& levels,
                                   std::uint32_t faces = 1, const std::string& orientation = "S=r,T=d");
[[nodiscard]] std::string ktx2File(std::uint32_t vulkanFormat, glm::uvec2 size, const std::vector<std::string>& levels,
                                   std::uint32_t faces = 1);
/// `code` is such as "DXT1", or empty for 16-bit RGB. DDS has all levels of one face before the next face.
[[nodiscard]] std::string ddsFile(const std::string& code, glm::uvec2 size, std::uint32_t levels,
                                  const std::string& texels, bool cube = false);

/// The lowest byte of `flags` is the pixel type.
[[nodiscard]] std::string pvr2File(std::uint32_t flags, glm::uvec2 size, const std::string& texels);
/// `format` has eight bytes: a number, or four letters and their widths.
[[nodiscard]] std::string pvr3File(const std::string& format, glm::uvec2 size, const std::string& texels,
                                   bool premultiplied = false, const std::string& metadata = "");
/// The sides must be multiples of 4, and below 256.
[[nodiscard]] std::string pkmFile(std::uint8_t type, glm::uvec2 size, const std::string& blocks);
[[nodiscard]] std::string astcFile(glm::uvec2 blockSize, glm::uvec2 size, const std::string& blocks);
/// Wraps up to 65,535 bytes, without making them smaller.
[[nodiscard]] std::string cczFile(const std::string& file);

// Blocks of one colour, in which each channel is either 0 or full.
[[nodiscard]] std::string bc1Block(glm::bvec3 color);
[[nodiscard]] std::string etc2Block(glm::bvec3 color);
[[nodiscard]] std::string astcBlock(glm::vec4 color);

[[nodiscard]] std::string repeated(const std::string& block, std::size_t count);

}  // namespace s3d::test
