#pragma once

#include <string>
#include <vector>

#include <sprite3d/core/math.h>

// KTX and DDS files, written from their specifications. Each entry of `levels` has the bytes of all faces.
namespace s3d::test {

[[nodiscard]] std::string ktx1File(std::uint32_t glFormat, glm::uvec2 size, const std::vector<std::string>& levels,
                                   std::uint32_t faces = 1, const std::string& orientation = "S=r,T=d");
[[nodiscard]] std::string ktx2File(std::uint32_t vulkanFormat, glm::uvec2 size, const std::vector<std::string>& levels,
                                   std::uint32_t faces = 1);
/// `code` is such as "DXT1", or empty for 16-bit RGB. DDS has all levels of one face before the next face.
[[nodiscard]] std::string ddsFile(const std::string& code, glm::uvec2 size, std::uint32_t levels,
                                  const std::string& texels, bool cube = false);

// Blocks of one colour, in which each channel is either 0 or full.
[[nodiscard]] std::string bc1Block(glm::bvec3 color);
[[nodiscard]] std::string etc2Block(glm::bvec3 color);
[[nodiscard]] std::string astcBlock(glm::vec4 color);

[[nodiscard]] std::string repeated(const std::string& block, std::size_t count);

}  // namespace s3d::test
