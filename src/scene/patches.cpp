#include "scene/patches.h"

#include <algorithm>

namespace s3d::detail {
namespace {

/// One slice along one axis: where it starts and ends in the stored part of the picture, and in the node.
struct Span {
    glm::vec2 stored;
    glm::vec2 shown;
};

struct Axis {
    float sourceSize;
    float trimmedBefore;
    float storedSize;
    float shownSize;
    glm::vec2 borders;
    bool flipped;
};

std::size_t sliceAxis(const Axis& axis, std::array<Span, 3>& spans) {
    const float first = std::clamp(axis.borders.x, 0.0f, axis.sourceSize);
    const float last = std::clamp(axis.borders.y, 0.0f, axis.sourceSize - first);
    const float shrink = first + last > axis.shownSize && first + last > 0 ? axis.shownSize / (first + last) : 1;
    const std::array source{0.0f, first, axis.sourceSize - last, axis.sourceSize};
    const std::array shown{0.0f, first * shrink, axis.shownSize - last * shrink, axis.shownSize};

    std::size_t count = 0;
    for (std::size_t slice = 0; slice < spans.size(); ++slice) {
        const glm::vec2 kept(std::max(source[slice], axis.trimmedBefore),
                             std::min(source[slice + 1], axis.trimmedBefore + axis.storedSize));
        if (!(kept.x < kept.y)) continue;
        const float stretch = (shown[slice + 1] - shown[slice]) / (source[slice + 1] - source[slice]);
        const glm::vec2 placed = shown[slice] + (kept - source[slice]) * stretch;
        spans[count++] = {kept - axis.trimmedBefore, axis.flipped ? axis.shownSize - placed : placed};
    }
    return count;
}

}  // namespace

std::size_t fitFrame(const FrameLayout& layout, glm::vec2 textureSize, const FrameFit& fit,
                     std::array<Patch, 9>& patches) {
    if (!(layout.sourceSize.x > 0 && layout.sourceSize.y > 0)) return 0;
    const float trimmedBelow = layout.sourceSize.y - layout.trimOffset.y - layout.size.y;
    const Insets& borders = fit.borders;
    std::array<Span, 3> columns;
    std::array<Span, 3> rows;
    const std::size_t columnCount = sliceAxis({layout.sourceSize.x,
                                               layout.trimOffset.x,
                                               layout.size.x,
                                               fit.size.x,
                                               {borders.left, borders.right},
                                               fit.flipped.x},
                                              columns);
    const std::size_t rowCount = sliceAxis(
        {layout.sourceSize.y, trimmedBelow, layout.size.y, fit.size.y, {borders.bottom, borders.top}, fit.flipped.y},
        rows);

    const glm::vec4 corner(layout.position, layout.position);
    const glm::vec4 perPixel = 1.0f / glm::vec4(textureSize, textureSize);
    for (std::size_t i = 0; i < rowCount * columnCount; ++i) {
        const auto& [x, shownX] = columns[i % columnCount];
        const auto& [y, shownY] = rows[i / columnCount];
        const glm::vec2 origin(shownX[0], shownY[0]);
        const glm::vec2 right(shownX[1] - shownX[0], 0);
        const glm::vec2 up(0, shownY[1] - shownY[0]);
        // A rotated frame is stored a quarter turn clockwise, which puts the picture's bottom left at the top left.
        patches[i] =
            layout.rotated
                ? Patch{origin, up, right, (corner + glm::vec4(y[0], x[0], y[1], x[1])) * perPixel}
                : Patch{origin, right, up,
                        (corner + glm::vec4(x[0], layout.size.y - y[0], x[1], layout.size.y - y[1])) * perPixel};
    }
    return rowCount * columnCount;
}

}  // namespace s3d::detail
