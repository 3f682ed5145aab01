#pragma once

#include <string>

namespace s3d {

/// A named moment of a clip, which a `ClipPlayer` reports as it passes.
struct Marker {
    double time = 0;  ///< Seconds from the clip's start.
    std::string name{};

    // What an event of a Spine skeleton carries.
    int integer = 0;
    float number = 0;
    std::string text{};
    std::string audio{};  ///< The path of a sound, for the program to play.
    float volume = 1;
    float balance = 0;
};

}  // namespace s3d
