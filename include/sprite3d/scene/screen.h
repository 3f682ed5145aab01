#pragma once

#include <sprite3d/core/math.h>

namespace s3d {

/// How a camera or a 2D layer projects space onto the screen.
enum class Projection {
    Perspective,   ///< Distant things look smaller.
    Orthographic,  ///< Things have the same size at any distance.
};

/// The surface on which a scene is drawn. Positions on a screen are in pixels from its bottom left.
struct Screen {
    glm::vec2 size{0};     ///< The width and height in pixels.
    float pixelRatio = 1;  ///< The pixels in one of the desktop's units, which is 2 on many high-DPI displays.
};

/// How a design resolution is fitted to a screen of another shape.
enum class Fit {
    ShowAll,      ///< The whole design shows, between bars of the background colour, which also bound the 3D world.
    NoBorder,     ///< The design fills the screen, and its edges are cropped evenly.
    ExactFit,     ///< The design is stretched to fill the screen.
    FixedWidth,   ///< The design's width fills the screen, and its height follows from the screen's shape.
    FixedHeight,  ///< The design's height fills the screen, and its width follows from the screen's shape.
};

/// The design resolution: the coordinate space of a scene's 2D layers; see `Scene::setDesign`.
struct Design {
    /// The size for which the layers are laid out. While the size is 0, layers are in the desktop's units and as large
    /// as the screen.
    glm::vec2 size{0};
    Fit fit = Fit::ShowAll;  ///< How the design is fitted to a screen of another shape.
    /// The layers' projection. The perspective has a vertical field of view of 60°, and the plane z = 0 looks the same
    /// in both projections.
    Projection projection = Projection::Orthographic;
};

/// An axis-aligned rectangle, with Y up.
struct Rect {
    glm::vec2 origin{0};  ///< The bottom left corner.
    glm::vec2 size{0};    ///< The width and height.

    /// The middle of the rectangle.
    [[nodiscard]] glm::vec2 center() const { return origin + size / 2.0f; }
    /// True if a point lies in the rectangle. The left and bottom edges count as inside, and the other two do not.
    [[nodiscard]] bool contains(glm::vec2 point) const {
        return point.x >= origin.x && point.y >= origin.y && point.x < origin.x + size.x && point.y < origin.y + size.y;
    }

    /// Compares all members.
    friend bool operator==(const Rect&, const Rect&) = default;
};

/// The mapping between a design resolution and one screen; see `Scene::layout`.
struct ScreenLayout {
    Rect pixels{};   ///< The part of the screen that is drawn on, in pixels.
    Rect visible{};  ///< The part of the design that shows, in design units. Keep a HUD within this rectangle.

    /// Computes the layout of a design on a screen.
    [[nodiscard]] static ScreenLayout of(const Design& design, const Screen& screen);

    /// Converts a pixel of the screen to design units.
    [[nodiscard]] glm::vec2 toDesign(glm::vec2 pixel) const {
        return visible.origin + (pixel - pixels.origin) * visible.size / pixels.size;
    }
    /// Converts a point in design units to a pixel of the screen.
    [[nodiscard]] glm::vec2 toPixels(glm::vec2 point) const {
        return pixels.origin + (point - visible.origin) * pixels.size / visible.size;
    }
};

}  // namespace s3d
