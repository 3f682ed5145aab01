#pragma once

#include <memory>
#include <string_view>

#include <sprite3d/input/input.h>

namespace s3d {

/// The thresholds by which an `InputCollector` interprets fingers and sticks. No number may be negative.
struct InputOptions {
    /// How far a finger must move from its start to drag instead of tapping, in pixels at a pixel ratio of 1.
    float dragDistance = 10;
    double longestTap = 0.5;    ///< The most seconds that a finger may stay down and still tap.
    double doubleTapGap = 0.3;  ///< The most seconds from one tap to the start of the next for `Tap::count` to grow.
    float deadZone = 0.15f;     ///< The share of a stick's travel that counts as rest. Must be below 1.
    /// Reports the left mouse button as a finger too, so that a game for phones can be played on a desktop.
    bool mouseTouches = false;
};

/// Gathers events into one `Input` for each frame, and recognises gestures.
///
/// A `Director` has its own collector. A host program that owns the window makes one, reports each event to it, and
/// calls `nextFrame` before updating its scene. A collector is not thread-safe, and stops allocating when its buffers
/// have grown to fit.
///
/// Positions are in pixels, with Y up from the bottom left. Functions throw `std::invalid_argument` for a number that
/// is not finite, and for a player index of `maxGamepads` or more.
class InputCollector {
public:
    /// The maximum number of gamepads. Player indices run from 0 to one less than this number.
    static constexpr std::size_t maxGamepads = 16;

    /// Makes a collector in which nothing is pressed.
    /// @throws std::invalid_argument for an option that is out of range.
    explicit InputCollector(const InputOptions& options = {});
    ~InputCollector();
    InputCollector(const InputCollector&) = delete;
    InputCollector& operator=(const InputCollector&) = delete;

    /// Turns the events since the last call into the new `input()`, and returns that. `seconds` is the time since the
    /// last call, by which taps are timed.
    const Input& nextFrame(double seconds);
    /// The result of the last `nextFrame`. The reference is valid for as long as the collector lives.
    [[nodiscard]] const Input& input() const;
    /// Sets the `Screen::pixelRatio` that scales `InputOptions::dragDistance`. The ratio must be above 0, and is 1 by
    /// default.
    void setPixelRatio(float ratio);

    /// Reports that a key went down or up. Reporting the key's current state again has no effect.
    void setKey(Key key, bool down);
    /// Reports that the system auto-repeated a held key.
    void repeatKey(Key key);
    /// Reports typed text, in UTF-8.
    void typeText(std::string_view text);

    /// Reports that a mouse button went down or up.
    void setButton(MouseButton button, bool down);
    /// Reports that the mouse moved to a pixel.
    void moveMouse(glm::vec2 pixel);
    /// Sets the mouse's position without adding to `Input::mouseMotion`: use it at the start, and after a jump.
    void placeMouse(glm::vec2 pixel);
    /// Reports that the wheel turned; positive is away from the user.
    void addScroll(float notches);
    /// Reports that a file was dropped on the window.
    void dropFile(std::string file);

    /// Reports that a finger came down. A finger with the same id that is still down is cancelled.
    void touchDown(TouchId finger, glm::vec2 pixel);
    /// Reports that a finger moved to a pixel. A finger that is not down is ignored.
    void touchMove(TouchId finger, glm::vec2 pixel);
    /// Reports that a finger lifted. A finger that is not down is ignored.
    void touchUp(TouchId finger);
    /// Ends all touches without a tap, as when the program loses the screen.
    void cancelTouches();

    /// Reports that a player's gamepad was connected. The first button or axis event also connects a gamepad, without a
    /// name.
    void connectGamepad(std::size_t player, std::string_view name);
    /// Reports that a player's gamepad was disconnected, which releases its buttons and centres its sticks.
    void disconnectGamepad(std::size_t player);
    /// Reports that a gamepad's button went down or up.
    void setButton(GamepadButton button, bool down, std::size_t player = 0);
    /// Reports the new position of a stick or a trigger. Pass the device's raw value: the collector clamps the value
    /// and applies the dead zone.
    void moveAxis(GamepadAxis axis, float value, std::size_t player = 0);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace s3d
