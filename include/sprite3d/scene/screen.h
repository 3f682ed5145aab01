#pragma once

#include <sprite3d/core/math.h>

namespace s3d {

enum class Projection { Perspective, Orthographic };

/// What a scene is drawn on. Places on it are pixels from its bottom left.
struct Screen {
    glm::vec2 size{0};
    float pixelRatio = 1;  ///< Pixels in one of the desktop's units: 2 on many high-DPI displays.
};

/// How a design size is brought to a screen of another shape.
enum class Fit {
    ShowAll,      ///< All of it shows, between bars of the background colour. The 3D world keeps within them too.
    NoBorder,     ///< It fills the screen, and its middle shows.
    ExactFit,     ///< It is stretched.
    FixedWidth,   ///< Its width fills the screen, and the height follows from the screen's shape.
    FixedHeight,  ///< The other way round.
};

/// The space of a scene's 2D layers.
struct Design {
    /// What the layers are laid out for. While it is 0, they are in the desktop's units and as large as the screen.
    glm::vec2 size{0};
    Fit fit = Fit::ShowAll;
    /// The perspective is 60° high. Either way, the plane z = 0 looks the same.
    Projection projection = Projection::Orthographic;
};

struct Rect {
    glm::vec2 origin{0};  ///< Its bottom left.
    glm::vec2 size{0};

    [[nodiscard]] glm::vec2 center() const { return origin + size / 2.0f; }
    [[nodiscard]] bool contains(glm::vec2 point) const {
        return point.x >= origin.x && point.y >= origin.y && point.x < origin.x + size.x && point.y < origin.y + size.y;
    }

    friend bool operator==(const Rect&, const Rect&) = default;
};

/// A design on one screen.
struct ScreenLayout {
    Rect pixels{};   ///< The part of the screen that is drawn on.
    Rect visible{};  ///< The same in design units. Keep a HUD within it.

    [[nodiscard]] static ScreenLayout of(const Design& design, const Screen& screen);

    [[nodiscard]] glm::vec2 toDesign(glm::vec2 pixel) const {
        return visible.origin + (pixel - pixels.origin) * visible.size / pixels.size;
    }
    [[nodiscard]] glm::vec2 toPixels(glm::vec2 point) const {
        return pixels.origin + (point - visible.origin) * pixels.size / visible.size;
    }
};

}  // namespace s3d
