#pragma once

#include <cstdint>

#include <sprite3d/core/math.h>

// Fingers and their gestures. All positions are in pixels of the screen, with Y up from the bottom left.
namespace s3d {

/// Tells the fingers apart while they are down. Those below 0 are the library's, for the mouse and for scripts.
using TouchId = std::int64_t;

/// A finger that is down, or has lifted since the last frame.
struct Touch {
    TouchId id = 0;
    glm::vec2 position{0};
    glm::vec2 start{0};   ///< Where the finger came down.
    glm::vec2 motion{0};  ///< Since the last frame.
    double seconds = 0;   ///< How long the finger has been down.
    bool began = false;   ///< The finger has come down since the last frame. It may have ended too.
    bool ended = false;   ///< This is the finger's last frame.
    /// The system has taken the finger away, as for a phone call. It has `ended`, and is no tap.
    bool cancelled = false;
    bool dragging = false;  ///< The finger has been further from `start` than `InputOptions::dragDistance`.
};

/// A finger that has lifted soon and without dragging.
struct Tap {
    glm::vec2 position{0};
    int count = 1;  ///< 2 for the second tap of a double tap, and so on.
};

/// The only finger that is down, once it drags.
struct Drag {
    glm::vec2 position{0};
    glm::vec2 start{0};   ///< Where the finger came down.
    glm::vec2 motion{0};  ///< Since the last frame. In a drag's first frame, it includes the way to `dragDistance`.
};

/// The only two fingers that are down, once either drags. The changes are since the last frame.
struct Pinch {
    glm::vec2 center{0};  ///< Halfway between the fingers.
    glm::vec2 motion{0};  ///< Of the centre.
    float scale = 1;      ///< The factor by which the distance between the fingers has grown.
    float rotation = 0;   ///< Radians, counter-clockwise, by which the line between the fingers has turned.
};

}  // namespace s3d
