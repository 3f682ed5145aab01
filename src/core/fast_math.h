#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numbers>
#include <span>

#include <sprite3d/core/affine.h>

#include "core/always_inline.h"

// Four-lane SIMD types, for arithmetic that is done once for each node, vertex or key. Compilers turn glm's packed
// vectors into scalar code, and a call through Highway's dispatch would cost more than the work.
namespace s3d::detail {

#ifdef __GNUC__
using Float4 = float __attribute__((vector_size(16)));
using Bits4 = std::uint32_t __attribute__((vector_size(16)));
#else
using Float4 = glm::vec4;
using Bits4 = glm::uvec4;
#endif

/// Starts to load the cache lines at an address, which may be null.
template <std::size_t Lines = 1>
SPRITE3D_ALWAYS_INLINE void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    constexpr std::uintptr_t cacheLine = 64;
    for (std::size_t line = 0; line < Lines; ++line)  // NOLINTNEXTLINE(performance-no-int-to-ptr)
        __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(address) + line * cacheLine));
#endif
}

/// Prefetches the first few kilobytes of an array. After those, the processor's own prefetcher takes over.
template <typename Items>
SPRITE3D_ALWAYS_INLINE void prefetchItems(const Items& items) {
    constexpr std::size_t cacheLine = 64;
    constexpr std::size_t mostBytes = 4096;
    const std::span bytes = std::as_bytes(std::span(items));
    for (std::size_t at = 0; at < std::min(bytes.size(), mostBytes); at += cacheLine) prefetch(&bytes[at]);
}

[[nodiscard]] inline Float4 loadBytes(const void* from) {
    Float4 value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

[[nodiscard]] inline Float4 load(const glm::vec4& vector) {
    return loadBytes(&vector);
}

inline void store(Float4 value, void* to) {
    std::memcpy(to, &value, sizeof value);
}

[[nodiscard]] inline Bits4 bitsOf(Float4 value) {
    return std::bit_cast<Bits4>(value);
}

[[nodiscard]] inline Float4 absolute(Float4 value) {
    return std::bit_cast<Float4>(bitsOf(value) & 0x7FFFFFFFU);
}

/// True if one of the floats is below 0, or is −0.
[[nodiscard]] inline bool anySignSet(Bits4 floats) {
    return (floats[0] | floats[1] | floats[2] | floats[3]) >> 31U != 0;
}

/// A mask with all bits set in the lanes where a < b.
[[nodiscard]] inline Bits4 lanesBelow(Float4 a, Float4 b) {
#ifdef __GNUC__
    return std::bit_cast<Bits4>(a < b);
#else
    return Bits4(glm::lessThan(a, b)) * ~0U;
#endif
}

/// A mask with all bits set in the lanes where a ≤ b.
[[nodiscard]] inline Bits4 lanesAtMost(Float4 a, Float4 b) {
#ifdef __GNUC__
    return std::bit_cast<Bits4>(a <= b);
#else
    return Bits4(glm::lessThanEqual(a, b)) * ~0U;
#endif
}

/// True if any bit of any lane is set.
[[nodiscard]] inline bool anyLane(Bits4 lanes) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
    return (halves[0] | halves[1]) != 0;
}

/// True if a comparison, such as `lanesAtMost`, holds in every lane.
[[nodiscard]] inline bool allLanes(Bits4 comparison) {
#if defined(__GNUC__) && defined(__SSE__) && !defined(__EMSCRIPTEN__)
    // Compilers do not find this instruction themselves, and take the lanes through memory.
    return __builtin_ia32_movmskps(std::bit_cast<Float4>(comparison)) == 0b1111;
#else
    return !anyLane(~comparison);
#endif
}

/// The minimum of each lane. A NaN in `b` is ignored.
[[nodiscard]] inline Float4 minimum(Float4 a, Float4 b) {
#ifdef __GNUC__
    return b < a ? b : a;
#else
    return (glm::min)(a, b);
#endif
}

/// The maximum of each lane. A NaN in `b` is ignored.
[[nodiscard]] inline Float4 maximum(Float4 a, Float4 b) {
#ifdef __GNUC__
    return a < b ? b : a;
#else
    return (glm::max)(a, b);
#endif
}

[[nodiscard]] inline Float4 lowHalves(Float4 first, Float4 second) {
    return Float4{first[0], first[1], second[0], second[1]};
}

[[nodiscard]] inline Float4 highHalves(Float4 first, Float4 second) {
    return Float4{first[2], first[3], second[2], second[3]};
}

/// From the rows of a 4×4 matrix to its columns.
[[nodiscard]] SPRITE3D_ALWAYS_INLINE std::array<Float4, 4> transpose(Float4 a, Float4 b, Float4 c, Float4 d) {
    const Float4 abLow{a[0], b[0], a[1], b[1]};
    const Float4 cdLow{c[0], d[0], c[1], d[1]};
    const Float4 abHigh{a[2], b[2], a[3], b[3]};
    const Float4 cdHigh{c[2], d[2], c[3], d[3]};
    return {lowHalves(abLow, cdLow), highHalves(abLow, cdLow), lowHalves(abHigh, cdHigh), highHalves(abHigh, cdHigh)};
}

[[nodiscard]] inline float sumOf(Float4 value) {
    return (value[0] + value[2]) + (value[1] + value[3]);
}

/// The horizontal sums of four vectors, one in each lane. Faster than four calls of `sumOf`.
[[nodiscard]] inline Float4 sumsOf(Float4 a, Float4 b, Float4 c, Float4 d) {
    const Float4 ab = Float4{a[0], b[0], a[1], b[1]} + Float4{a[2], b[2], a[3], b[3]};
    const Float4 cd = Float4{c[0], d[0], c[1], d[1]} + Float4{c[2], d[2], c[3], d[3]};
    return lowHalves(ab, cd) + highHalves(ab, cd);
}

/// Writes outer × the transform with the given rows.
SPRITE3D_ALWAYS_INLINE void multiply(const Affine& outer, Float4 top, Float4 middle, Float4 bottom, Affine& out) {
    for (std::size_t i = 0; i < 3; ++i) {
        const Float4 row = load(outer.rows[i]);
        store((top * row[0] + middle * row[1]) + (bottom * row[2] + row * Float4{0, 0, 0, 1}), &out.rows[i]);
    }
}

[[nodiscard]] inline bool isModerateAngle(float angle) {
    return std::abs(angle) < 1e4f;
}

/// The cosine and sine of an angle that passes `isModerateAngle`, to within 4e-7. The code has no branch, so that
/// compilers can vectorise a loop that calls it.
[[nodiscard]] SPRITE3D_ALWAYS_INLINE glm::vec2 directionOfModerate(float angle) {
    // The angle is reduced modulo π, and each multiple of π negates sine and cosine. π is split into two parts, so
    // that the first product is exact.
    const auto halfTurns = static_cast<std::int32_t>(angle * std::numbers::inv_pi_v<float> + 4096.5f) - 4096;
    const auto turns = static_cast<float>(halfTurns);
    const float x = (angle - turns * 3.140625f) - turns * 9.67653590e-4f;
    const auto sign = static_cast<float>(1 - 2 * (halfTurns & 1));

    // Taylor's series, two terms at a time.
    const float x2 = x * x;
    const float x4 = x2 * x2;
    const float cosine = (1 - x2 * (1 / 2.0f)) + x4 * (1 / 24.0f - x2 * (1 / 720.0f)) +
                         x4 * x4 * (1 / 40320.0f - x2 * (1 / 3628800.0f) + x4 * (1 / 479001600.0f));
    const float sineOverX = (1 - x2 * (1 / 6.0f)) + x4 * (1 / 120.0f - x2 * (1 / 5040.0f)) +
                            x4 * x4 * (1 / 362880.0f - x2 * (1 / 39916800.0f));
    return {cosine * sign, sineOverX * (x * sign)};
}

[[nodiscard]] SPRITE3D_ALWAYS_INLINE glm::vec2 directionOf(float angle) {
    return isModerateAngle(angle) ? directionOfModerate(angle) : glm::vec2(std::cos(angle), std::sin(angle));
}

}  // namespace s3d::detail
