#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "core/always_inline.h"

// A fast path for parsing short numbers: eight characters at a time in one 64-bit word, with no branch for each digit.
namespace s3d::detail {

struct Digits {
    std::uint32_t value;
    std::size_t count;  ///< If this is 8, more digits may follow.
};

/// Parses the digits at the start of `at`, where eight bytes must be readable.
[[nodiscard]] SPRITE3D_ALWAYS_INLINE Digits leadingDigits(const char* at) {
    constexpr std::uint64_t eachByte = 0x0101010101010101;
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, at, sizeof bytes);
    bytes ^= '0' * eachByte;
    // Sets the top bit of each byte that is not a digit. A carry can only corrupt the bytes after the first such byte.
    const std::uint64_t others = (bytes | (bytes + (0x80 - 10) * eachByte)) & (0x80 * eachByte);
    const auto count = static_cast<std::size_t>(std::countr_zero(others)) / 8;
    // Shift out the bytes after the digits, in two steps, since a shift by 64 is undefined.
    bytes = bytes << (32 - 4 * count) << (32 - 4 * count);
    bytes = (bytes * (1 + (10U << 8U)) >> 8U) & 0x00FF00FF00FF00FF;
    bytes = (bytes * (1 + (100U << 16U)) >> 16U) & 0x0000FFFF0000FFFF;
    return {static_cast<std::uint32_t>(bytes * (1 + (std::uint64_t{10000} << 32U)) >> 32U), count};
}

/// The number of bytes that must be readable where `parsePlainFloat` starts.
inline constexpr std::ptrdiff_t plainFloatLookahead = 27;

/// Reads a number such as -12.345678, with no exponent and 15 digits at most, exactly as a full parser would. Returns
/// the place after it, or null for anything else.
[[nodiscard]] SPRITE3D_ALWAYS_INLINE const char* parsePlainFloat(const char* at, float& value) {
    static constexpr std::array<double, 16> powers{1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    const std::uint32_t negative = *at == '-' ? 1 : 0;
    at += negative;
    // Most numbers have one digit before the point.
    const bool oneDigit = at[1] == '.' && at[0] >= '0' && at[0] <= '9';
    const Digits whole = oneDigit ? Digits{static_cast<std::uint32_t>(at[0] - '0'), 1} : leadingDigits(at);
    if (whole.count == 0 || whole.count == 8) return nullptr;
    at += whole.count;

    static constexpr std::array<std::uint32_t, 9> scales{1,       10,        100,        1000,       10'000,
                                                         100'000, 1'000'000, 10'000'000, 100'000'000};
    std::int64_t digits = whole.value;
    std::size_t decimals = 0;
    if (*at == '.') {
        Digits part = leadingDigits(++at);
        digits = digits * scales[part.count] + part.value;
        decimals = part.count;
        if (part.count == 8) {
            part = leadingDigits(at + 8);
            if (whole.count + part.count > 7) return nullptr;
            digits = digits * scales[part.count] + part.value;
            decimals += part.count;
        }
        at += decimals;
    }
    // Whole numbers below 2^53 are exact as doubles, so only the division rounds.
    const double number = static_cast<double>(digits) / powers[decimals];
    // If the double lies halfway between two floats, rounding twice could go the wrong way, so leave it to the full
    // parser.
    const bool halfway = (std::bit_cast<std::uint64_t>(number) & 0x1FFFFFFFU) == 0x10000000U;
    if (halfway || (*at | 0x20) == 'e') return nullptr;
    value = std::bit_cast<float>(std::bit_cast<std::uint32_t>(static_cast<float>(number)) | negative << 31U);
    return at;
}

}  // namespace s3d::detail
