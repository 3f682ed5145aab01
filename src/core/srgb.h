#pragma once

#include <cmath>

#include <sprite3d/core/math.h>

// The sRGB transfer function. Unlike glm's, it does not clamp, and a round trip is exact but for rounding.
namespace s3d::detail {

[[nodiscard]] inline float srgbToLinear(float encoded) {
    const auto value = static_cast<double>(encoded);
    return static_cast<float>(value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4));
}

[[nodiscard]] inline float linearToSrgb(float linear) {
    const auto value = static_cast<double>(linear);
    return static_cast<float>(value <= 0.0031308 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055);
}

[[nodiscard]] inline glm::vec3 srgbToLinear(glm::vec3 color) {
    return {srgbToLinear(color.r), srgbToLinear(color.g), srgbToLinear(color.b)};
}

[[nodiscard]] inline glm::vec3 linearToSrgb(glm::vec3 color) {
    return {linearToSrgb(color.r), linearToSrgb(color.g), linearToSrgb(color.b)};
}

/// Multiplies an sRGB colour by `factor` in linear space, and returns sRGB.
[[nodiscard]] inline glm::vec3 scaleLight(glm::vec3 color, float factor) {
    return factor == 1 ? color : linearToSrgb(srgbToLinear(color) * factor);
}

}  // namespace s3d::detail
