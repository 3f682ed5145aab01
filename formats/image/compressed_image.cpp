#include <sprite3d/formats/compressed_image.h>

#include <algorithm>

#include "formats/image/texture_container.h"

namespace s3d {
namespace {

struct BlockInfo {
    std::string_view name;
    std::size_t bytes;
    bool hasAlpha;
};

const BlockInfo& infoOf(BlockFormat format) {
    static constexpr std::array<BlockInfo, 12> infos{{{"BC1", 8, false},
                                                      {"BC1", 8, true},
                                                      {"BC2", 16, true},
                                                      {"BC3", 16, true},
                                                      {"BC5", 16, false},
                                                      {"BC7", 16, true},
                                                      {"ETC2", 8, false},
                                                      {"ETC2", 8, true},
                                                      {"ETC2", 16, true},
                                                      {"ASTC", 16, true},
                                                      {"PVRTC", 8, false},
                                                      {"PVRTC", 8, true}}};
    return infos.at(static_cast<std::size_t>(format));
}

bool shapeFitsFormat(const CompressedImage& image) {
    if (image.format == BlockFormat::Astc) return std::ranges::count(detail::astcBlockSizes, image.blockSize) > 0;
    if (!detail::isPvrtc(image.format)) return image.blockSize == glm::ivec2(4);
    const glm::uvec2 size(image.size);
    return std::has_single_bit(size.x) && std::has_single_bit(size.y) &&
           (image.blockSize == glm::ivec2(4) || image.blockSize == glm::ivec2(8, 4));
}

}  // namespace

std::string_view toString(BlockFormat format) {
    return infoOf(format).name;
}

glm::ivec2 CompressedImage::sizeOfLevel(std::size_t level) const {
    return detail::mipmapSize(size, level);
}

std::size_t CompressedImage::bytesOfLevel(std::size_t level) const {
    // PVRTC blends neighbouring blocks, so its smallest levels have two each way.
    const glm::ivec2 blocks = glm::max((sizeOfLevel(level) - 1) / blockSize + 1, detail::isPvrtc(format) ? 2 : 1);
    return static_cast<std::size_t>(blocks.x) * static_cast<std::size_t>(blocks.y) * infoOf(format).bytes;
}

bool CompressedImage::hasAlpha() const {
    return infoOf(format).hasAlpha;
}

bool CompressedImage::valid() const {
    if (!shapeFitsFormat(*this) || size.x < 1 || size.y < 1 || levels.empty() ||
        levels.size() > detail::mostLevels(size))
        return false;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        if (levels[level].size() != bytesOfLevel(level)) return false;
    }
    return true;
}

}  // namespace s3d
