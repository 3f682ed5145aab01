#pragma once

#include <cstdint>

#include <sprite3d/core/math.h>

namespace s3d {

/// Identifies a finger while it is down. Negative ids are reserved for the mouse and for `InputScript` gestures.
using TouchId = std::int64_t;

/// A finger that is down, or has lifted since the last frame. Positions are in pixels, with Y up from the bottom left.
struct Touch {
    TouchId id = 0;         ///< The finger's id, which stays the same until the finger lifts.
    glm::vec2 position{0};  ///< Where the finger is now.
    glm::vec2 start{0};     ///< Where the finger came down.
    glm::vec2 motion{0};    ///< The finger's movement since the last frame.
    double seconds = 0;     ///< How long the finger has been down.
    bool began = false;     ///< True if the finger came down since the last frame. It may have `ended` too.
    bool ended = false;     ///< True in the finger's last frame.
    /// True if the system took the touch away, as for a phone call. A cancelled touch has `ended`, and is not a tap.
    bool cancelled = false;
    bool dragging = false;  ///< True after the finger has left `start` by more than `InputOptions::dragDistance`.
};

/// A tap gesture: a finger that lifted within `InputOptions::longestTap`, without dragging.
struct Tap {
    glm::vec2 position{0};  ///< Where the finger tapped, in pixels with Y up from the bottom left.
    int count = 1;          ///< 1 for a single tap, 2 for the second tap of a double tap, and so on.
};

/// A drag gesture: exactly one finger is down, and is `Touch::dragging`. Positions are in pixels, with Y up from the
/// bottom left.
struct Drag {
    glm::vec2 position{0};  ///< Where the finger is now.
    glm::vec2 start{0};     ///< Where the finger came down.
    /// The finger's movement since the last frame. A drag's first frame includes the movement before the finger began
    /// to drag.
    glm::vec2 motion{0};
};

/// A pinch gesture: exactly two fingers are down, and either is `Touch::dragging`. Positions are in pixels, with Y up
/// from the bottom left.
struct Pinch {
    glm::vec2 center{0};  ///< The point halfway between the fingers.
    glm::vec2 motion{0};  ///< The movement of `center` since the last frame.
    float scale = 1;      ///< The factor by which the fingers' distance has grown since the last frame.
    float rotation = 0;   ///< The fingers' turn since the last frame, in radians counter-clockwise.
};

}  // namespace s3d
