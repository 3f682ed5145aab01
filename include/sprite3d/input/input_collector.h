#pragma once

#include <memory>
#include <string_view>

#include <sprite3d/input/input.h>

namespace s3d {

/// How an `InputCollector` reads fingers and sticks. No number may be below 0.
struct InputOptions {
    /// A finger that gets this far from where it came down drags, and is no tap. In pixels at a pixel ratio of 1.
    float dragDistance = 10;
    double longestTap = 0.5;    ///< Seconds for which a finger may stay down and still tap.
    double doubleTapGap = 0.3;  ///< Seconds from one tap to the start of the next, for `Tap::count` to grow.
    float deadZone = 0.15f;     ///< The share of a stick's way, below 1, that counts as rest.
    /// The left mouse button is also a finger, so that a game for phones can be played on a desktop.
    bool mouseTouches = false;
};

/// Gathers events into one `Input` for each frame, and finds the gestures in them. A `Director` has one. A host that
/// owns the window makes its own, tells it each event, and calls `nextFrame` before it updates its scene.
///
/// Positions are in pixels, with Y up from the bottom left. A number that is not finite, and a player from
/// `mostGamepads` on, throw `std::invalid_argument`. Once warm, it allocates nothing.
class InputCollector {
public:
    /// Players count from 0 up to below this.
    static constexpr std::size_t mostGamepads = 16;

    /// @throws std::invalid_argument for an option that is out of range.
    explicit InputCollector(const InputOptions& options = {});
    ~InputCollector();
    InputCollector(const InputCollector&) = delete;
    InputCollector& operator=(const InputCollector&) = delete;

    /// Makes `input()` of the events since the last call. `seconds` is the time since then, by which taps are judged.
    const Input& nextFrame(double seconds);
    /// What the last `nextFrame` made. The object stays the same.
    [[nodiscard]] const Input& input() const;
    /// Pixels for each of the desktop's units, above 0, which scales `InputOptions::dragDistance`. 1 by default.
    void setPixelRatio(float ratio);

    /// A key goes down or up. To say the same again does nothing.
    void key(Key key, bool down);
    /// The system repeats a key that is held.
    void repeatKey(Key key);
    /// Text in UTF-8 has been typed.
    void type(std::string_view text);

    /// A mouse button goes down or up.
    void button(MouseButton button, bool down);
    /// The mouse has moved to a pixel.
    void moveMouse(glm::vec2 pixel);
    /// The mouse is at a pixel, which counts as no motion: for the start, and after a jump.
    void placeMouse(glm::vec2 pixel);
    /// The wheel has turned; positive is away from the user.
    void scroll(float notches);
    /// A file has been dropped on the window.
    void drop(std::string file);

    /// A finger comes down. One with the same id that is still down is cancelled.
    void touchDown(TouchId finger, glm::vec2 pixel);
    /// A finger has moved to a pixel. One that is not down is ignored.
    void touchMove(TouchId finger, glm::vec2 pixel);
    /// A finger lifts. One that is not down is ignored.
    void touchUp(TouchId finger);
    /// Ends all fingers without a tap, as when the program loses the screen.
    void cancelTouches();

    /// A player has got a gamepad. Its first button or axis says so too, without a name.
    void connectGamepad(std::size_t player, std::string_view name);
    /// A player's gamepad has gone, which releases its buttons and centres its sticks.
    void disconnectGamepad(std::size_t player);
    /// A gamepad's button goes down or up.
    void button(GamepadButton button, bool down, std::size_t player = 0);
    /// A stick or a trigger has moved. The value is the device's own, without a dead zone, and is clamped.
    void moveAxis(GamepadAxis axis, float value, std::size_t player = 0);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace s3d
