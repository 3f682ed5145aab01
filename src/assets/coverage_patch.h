#pragma once

#include <cstdint>
#include <vector>

#include <sprite3d/formats/image.h>

namespace s3d::detail {

/// A rectangle that was added to a font's page. Each value is the alpha of a white, premultiplied pixel.
struct CoveragePatch {
    glm::ivec2 corner;
    glm::ivec2 size;
    std::vector<std::uint8_t> values;

    void paint(Image& image, glm::ivec2 at) const {
        auto value = values.begin();
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) image.at(at.x + x, at.y + y) = Pixel(*value++);
        }
    }
};

}  // namespace s3d::detail
