#include <sprite3d/scene/easing.h>

#include <cmath>
#include <numbers>

namespace s3d::ease {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

float mirrored(float (*in)(float), float t) {
    return 1 - in(1 - t);
}

float joined(float (*in)(float), float t) {
    return t < 0.5f ? in(2 * t) / 2 : 1 - in(2 - 2 * t) / 2;
}

}  // namespace

float inSine(float t) {
    return 1 - std::cos(t * pi / 2);
}

float outSine(float t) {
    return mirrored(inSine, t);
}

float inOutSine(float t) {
    return joined(inSine, t);
}

float inQuad(float t) {
    return t * t;
}

float outQuad(float t) {
    return mirrored(inQuad, t);
}

float inOutQuad(float t) {
    return joined(inQuad, t);
}

float inCubic(float t) {
    return t * t * t;
}

float outCubic(float t) {
    return mirrored(inCubic, t);
}

float inOutCubic(float t) {
    return joined(inCubic, t);
}

float inExpo(float t) {
    return (std::exp2(10 * t) - 1) / 1023;
}

float outExpo(float t) {
    return mirrored(inExpo, t);
}

float inOutExpo(float t) {
    return joined(inExpo, t);
}

float inBack(float t) {
    constexpr float overshoot = 1.70158f;
    return t * t * ((overshoot + 1) * t - overshoot);
}

float outBack(float t) {
    return mirrored(inBack, t);
}

float inOutBack(float t) {
    return joined(inBack, t);
}

float inElastic(float t) {
    constexpr float period = 0.3f;
    return inExpo(t) * std::cos((1 - t) * 2 * pi / period);
}

float outElastic(float t) {
    return mirrored(inElastic, t);
}

float inOutElastic(float t) {
    return joined(inElastic, t);
}

float inBounce(float t) {
    // Time runs backwards from the end here: half a parabola for the fall, and then three bounces, each half as long as
    // the one before.
    float time = (1 - t) * 2.75f;
    float half = 1;
    for (int hop = 0; hop < 3 && time > half; ++hop) {
        time -= 1.5f * half;
        half /= 2;
    }
    return half * half - time * time;
}

float outBounce(float t) {
    return mirrored(inBounce, t);
}

float inOutBounce(float t) {
    return joined(inBounce, t);
}

}  // namespace s3d::ease
