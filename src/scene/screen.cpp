#include <sprite3d/scene/screen.h>

#include <algorithm>

namespace s3d {

ScreenLayout ScreenLayout::of(const Design& design, const Screen& screen) {
    const glm::vec2 size = glm::max(screen.size, 1.0f);
    const Rect whole{.size = size};
    if (!(design.size.x > 0 && design.size.y > 0))
        return {whole, {.size = size / (screen.pixelRatio > 0 ? screen.pixelRatio : 1)}};

    const glm::vec2 scale = size / design.size;
    switch (design.fit) {
        case Fit::ShowAll: {
            const glm::vec2 used = glm::max(glm::round(design.size * std::min(scale.x, scale.y)), 1.0f);
            return {{glm::floor((size - used) / 2.0f), used}, {.size = design.size}};
        }
        case Fit::NoBorder: {
            const glm::vec2 shown = size / std::max(scale.x, scale.y);
            return {whole, {(design.size - shown) / 2.0f, shown}};
        }
        case Fit::FixedWidth: return {whole, {.size = size / scale.x}};
        case Fit::FixedHeight: return {whole, {.size = size / scale.y}};
        case Fit::ExactFit: break;
    }
    return {whole, {.size = design.size}};
}

}  // namespace s3d
