#pragma once

#include <functional>

namespace s3d {

/// An easing function, which maps the elapsed share of an action's time to the share of its change. The function must
/// map 0 to 0, and is assumed to map 1 to 1. An empty function is linear.
using Easing = std::function<float(float)>;

/// The usual easing functions, for `t` from 0 to 1.
namespace ease {

/// Starts slowly, along a sine curve.
[[nodiscard]] float inSine(float t);
/// Ends slowly, along a sine curve.
[[nodiscard]] float outSine(float t);
/// Starts and ends slowly, along a sine curve.
[[nodiscard]] float inOutSine(float t);

/// Starts slowly, along a quadratic curve.
[[nodiscard]] float inQuad(float t);
/// Ends slowly, along a quadratic curve.
[[nodiscard]] float outQuad(float t);
/// Starts and ends slowly, along a quadratic curve.
[[nodiscard]] float inOutQuad(float t);

/// Starts slowly, along a cubic curve.
[[nodiscard]] float inCubic(float t);
/// Ends slowly, along a cubic curve.
[[nodiscard]] float outCubic(float t);
/// Starts and ends slowly, along a cubic curve.
[[nodiscard]] float inOutCubic(float t);

/// Starts slowly, along an exponential curve.
[[nodiscard]] float inExpo(float t);
/// Ends slowly, along an exponential curve.
[[nodiscard]] float outExpo(float t);
/// Starts and ends slowly, along an exponential curve.
[[nodiscard]] float inOutExpo(float t);

/// Backs away by a tenth before it starts.
[[nodiscard]] float inBack(float t);
/// Overshoots the end by a tenth, and returns.
[[nodiscard]] float outBack(float t);
/// Backs away at the start, and overshoots at the end.
[[nodiscard]] float inOutBack(float t);

/// Starts with a growing oscillation, like a spring.
[[nodiscard]] float inElastic(float t);
/// Ends with a dying oscillation, like a spring.
[[nodiscard]] float outElastic(float t);
/// Oscillates at the start and at the end, like a spring.
[[nodiscard]] float inOutElastic(float t);

/// Starts with growing bounces.
[[nodiscard]] float inBounce(float t);
/// Ends with dying bounces, like a dropped ball.
[[nodiscard]] float outBounce(float t);
/// Bounces at the start and at the end.
[[nodiscard]] float inOutBounce(float t);

}  // namespace ease

}  // namespace s3d
