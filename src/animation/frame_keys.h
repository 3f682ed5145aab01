#pragma once

#include <glm/ext/vector_int4_sized.hpp>

#include "animation/frame_times.h"

namespace s3d::detail {

/// The largest 16-bit key. A rotation's components are stored multiplied by this number.
inline constexpr float keyRange = 32767;

/// One channel, resampled to a 16-bit key for each frame.
struct FrameKeys {
    std::vector<glm::i16vec4> keys;
    glm::vec3 middle{0};  ///< A translation or a scale is `middle` + key × `step`.
    glm::vec3 step{0};
};

// Samples a channel at the frame times. Both overloads return nothing if 16 bits are too coarse for `tolerance`, which
// is a distance or an angle in radians.
[[nodiscard]] std::optional<FrameKeys> resample(const Channel<glm::vec3>& channel, const FrameTimes& frames,
                                                float tolerance);
[[nodiscard]] std::optional<FrameKeys> resample(const Channel<glm::quat>& channel, const FrameTimes& frames,
                                                float tolerance);

// True if the resampled channel is within `tolerance` at every source key. This check is needed when the frame times do
// not include all key times.
[[nodiscard]] bool followsSource(const FrameKeys& resampled, const Channel<glm::vec3>& channel,
                                 const FrameTimes& frames, float tolerance);
[[nodiscard]] bool followsSource(const FrameKeys& resampled, const Channel<glm::quat>& channel,
                                 const FrameTimes& frames, float tolerance);

[[nodiscard]] glm::i16vec4 quantizeRotation(glm::quat unit);

}  // namespace s3d::detail
