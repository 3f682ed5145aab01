#pragma once

#include <sprite3d/core/math.h>

#include "core/fast_math.h"

// SIMD arithmetic on single keys. Binding a clip processes tens of thousands of them.
namespace s3d::detail {

/// Coefficients that correct a linear blend of unit quaternions to nearly a slerp. With gap = 1 − their dot product,
/// the blend's fraction t grows by t(1 − t)(1 − 2t) × gap × (`slerpLinear` + `slerpSquare` × gap).
inline constexpr float slerpLinear = 1.0f / 3;
inline constexpr float slerpSquare = 0.09f;
/// Down to this dot product, which is a turn of 74°, the corrected blend is within 1e-4 radians of a slerp.
inline constexpr float leastBlendedDot = 0.8f;

[[nodiscard]] inline Float4 lanesOf(const glm::quat& rotation) {
    return Float4{rotation.x, rotation.y, rotation.z, rotation.w};
}

[[nodiscard]] inline Float4 lanesOf(const glm::vec3& vector) {
    return Float4{vector.x, vector.y, vector.z, 0};
}

[[nodiscard]] inline glm::vec3 vectorOf(Float4 lanes) {
    return {lanes[0], lanes[1], lanes[2]};
}

[[nodiscard]] inline glm::quat rotationOf(Float4 lanes) {
    return {lanes[3], lanes[0], lanes[1], lanes[2]};
}

[[nodiscard]] inline Float4 unitOf(Float4 lanes) {
    return lanes * (1 / std::sqrt(sumOf(lanes * lanes)));
}

/// Blends two unit quaternions as the kernels do, given their dot product. The result is a little shorter than 1.
[[nodiscard]] inline Float4 blendRotations(Float4 from, Float4 to, float dot, float t) {
    const float gap = 1 - dot;
    return from + (to - from) * (t + t * (1 - t) * (1 - 2 * t) * gap * (slerpLinear + slerpSquare * gap));
}

}  // namespace s3d::detail
