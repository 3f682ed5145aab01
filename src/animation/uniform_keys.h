#pragma once

#include <optional>
#include <vector>

#include <glm/ext/vector_int4_sized.hpp>

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// One channel as evenly spaced 16-bit keys: a value is `middle` + key × `step`.
struct UniformKeys {
    std::vector<glm::i16vec4> keys;
    glm::vec3 middle{0};  ///< Not used for rotations, and nor is `step`.
    glm::vec3 step{0};
};

struct FrameGrid {
    double duration;
    std::size_t intervals;
};

// Both give nothing if, at one of the channel's own keys, the result is off by more than `tolerance`: a distance, or
// an angle in radians.
[[nodiscard]] std::optional<UniformKeys> resample(const Channel<glm::vec3>& channel, FrameGrid grid, float tolerance);
[[nodiscard]] std::optional<UniformKeys> resample(const Channel<glm::quat>& channel, FrameGrid grid, float tolerance);

[[nodiscard]] glm::i16vec4 quantizeRotation(glm::quat unit);

}  // namespace s3d::detail
