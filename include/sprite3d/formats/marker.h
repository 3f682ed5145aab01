#pragma once

#include <string>

namespace s3d {

/// A named moment in a clip, which a `ClipPlayer` reports as an `AnimationEvent` when playback passes it. The members
/// after `name` are the payload of a Spine event.
struct Marker {
    double time = 0;     ///< The marker's time, in seconds from the clip's start.
    std::string name{};  ///< The name that `AnimationEvent::name` reports.

    int integer = 0;      ///< The integer value of a Spine event.
    float number = 0;     ///< The float value of a Spine event.
    std::string text{};   ///< The string value of a Spine event.
    std::string audio{};  ///< The path of a Spine event's sound. The library does not play sounds.
    float volume = 1;     ///< The volume of a Spine event's sound, where 1 is full.
    float balance = 0;    ///< The stereo balance of a Spine event's sound, from −1 (left) to 1 (right).
};

}  // namespace s3d
