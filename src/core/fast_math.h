#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numbers>

#include <sprite3d/core/affine.h>

// For what a frame does once for each node. Compilers turn glm's packed vectors into scalar code, and a call through
// Highway's dispatch would cost more than the work.
namespace s3d::detail {

#ifdef __GNUC__
using Float4 = float __attribute__((vector_size(16)));
#else
using Float4 = glm::vec4;
#endif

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

[[nodiscard]] inline Float4 absolute(Float4 value) {
#ifdef __GNUC__
    using Bits4 = std::uint32_t __attribute__((vector_size(16)));
    return std::bit_cast<Float4>(std::bit_cast<Bits4>(value) & 0x7FFFFFFFU);
#else
    return glm::abs(value);
#endif
}

/// True if any of their numbers is below 0, or is −0.
template <typename... Vectors>
[[nodiscard]] bool anySignSet(Vectors... vectors) {
    using Halves = std::array<std::uint64_t, 2>;
    return ((... | (std::bit_cast<Halves>(vectors)[0] | std::bit_cast<Halves>(vectors)[1])) & 0x8000000080000000) != 0;
}

/// Writes outer × the transform with the given rows.
inline void multiply(const Affine& outer, Float4 top, Float4 middle, Float4 bottom, Affine& out) {
    for (std::size_t i = 0; i < 3; ++i) {
        const Float4 row = load(outer.rows[i]);
        store((top * row[0] + middle * row[1]) + (bottom * row[2] + row * Float4{0, 0, 0, 1}), &out.rows[i]);
    }
}

/// The cosine and sine, to within 4e-7. It has no branch that a scene of turning nodes would mispredict.
[[nodiscard]] inline glm::vec2 directionOf(float angle) {
    if (!(std::abs(angle) < 1e4f)) return {std::cos(angle), std::sin(angle)};
    // Less whole half turns, of which each flips both signs. Pi is in two parts, so that the first product is exact.
    const auto halfTurns = static_cast<std::int32_t>(angle * std::numbers::inv_pi_v<float> + 4096.5f) - 4096;
    const auto turns = static_cast<float>(halfTurns);
    const float x = (angle - turns * 3.140625f) - turns * 9.67653590e-4f;
    const float sign = 1 - 2 * static_cast<float>(halfTurns & 1);

    // Taylor's series of the cosine and of sine / x, each in an even and an odd half.
    const float square = x * x;
    const Float4 low{1, 1, -1 / 2.0f, -1 / 6.0f};
    const Float4 middle{1 / 24.0f, 1 / 120.0f, -1 / 720.0f, -1 / 5040.0f};
    const Float4 high{1 / 40320.0f, 1 / 362880.0f, -1 / 3628800.0f, -1 / 39916800.0f};
    const Float4 highest{1 / 479001600.0f, 0, 0, 0};
    const float fourth = square * square;
    const Float4 halves = (low + middle * fourth) + (high + highest * fourth) * (fourth * fourth);
    return {(halves[0] + halves[2] * square) * sign, (halves[1] + halves[3] * square) * (x * sign)};
}

}  // namespace s3d::detail
