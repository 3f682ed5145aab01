#include <sprite3d/formats/compressed_image.h>

#include <algorithm>

#include "formats/image/texture_container.h"

namespace s3d {
namespace {

struct BlockFacts {
    std::string_view name;
    std::size_t bytes;
    bool hasAlpha;
};

const BlockFacts& factsOf(BlockFormat format) {
    static constexpr std::array<BlockFacts, 10> facts{{{"BC1", 8, false},
                                                       {"BC1", 8, true},
                                                       {"BC2", 16, true},
                                                       {"BC3", 16, true},
                                                       {"BC5", 16, false},
                                                       {"BC7", 16, true},
                                                       {"ETC2", 8, false},
                                                       {"ETC2", 8, true},
                                                       {"ETC2", 16, true},
                                                       {"ASTC", 16, true}}};
    return facts.at(static_cast<std::size_t>(format));
}

}  // namespace

std::string_view toString(BlockFormat format) {
    return factsOf(format).name;
}

glm::ivec2 CompressedImage::sizeOfLevel(std::size_t level) const {
    return detail::mipmapSize(size, level);
}

std::size_t CompressedImage::bytesOfLevel(std::size_t level) const {
    const glm::ivec2 blocks = (sizeOfLevel(level) - 1) / blockSize + 1;
    return static_cast<std::size_t>(blocks.x) * static_cast<std::size_t>(blocks.y) * factsOf(format).bytes;
}

bool CompressedImage::hasAlpha() const {
    return factsOf(format).hasAlpha;
}

bool CompressedImage::valid() const {
    const bool blockFits = format == BlockFormat::Astc ? std::ranges::count(detail::astcBlockSizes, blockSize) > 0
                                                       : blockSize == glm::ivec2(4);
    if (!blockFits || size.x < 1 || size.y < 1 || levels.empty() || levels.size() > detail::mostLevels(size))
        return false;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        if (levels[level].size() != bytesOfLevel(level)) return false;
    }
    return true;
}

}  // namespace s3d
