#pragma once

#include <functional>

namespace s3d {

/// From the share of an action's time that has passed to the share of its change. It must take 0 to 0, and is taken
/// to end at 1. Empty means linear.
using Easing = std::function<float(float)>;

/// `in` starts slowly, `out` ends slowly, and `inOut` does both.
namespace ease {

[[nodiscard]] float inSine(float t);
[[nodiscard]] float outSine(float t);
[[nodiscard]] float inOutSine(float t);

[[nodiscard]] float inQuad(float t);
[[nodiscard]] float outQuad(float t);
[[nodiscard]] float inOutQuad(float t);

[[nodiscard]] float inCubic(float t);
[[nodiscard]] float outCubic(float t);
[[nodiscard]] float inOutCubic(float t);

[[nodiscard]] float inExpo(float t);
[[nodiscard]] float outExpo(float t);
[[nodiscard]] float inOutExpo(float t);

/// Overshoots by a tenth.
[[nodiscard]] float inBack(float t);
[[nodiscard]] float outBack(float t);
[[nodiscard]] float inOutBack(float t);

[[nodiscard]] float inElastic(float t);
[[nodiscard]] float outElastic(float t);
[[nodiscard]] float inOutElastic(float t);

[[nodiscard]] float inBounce(float t);
[[nodiscard]] float outBounce(float t);
[[nodiscard]] float inOutBounce(float t);

}  // namespace ease

}  // namespace s3d
