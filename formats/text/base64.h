#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace s3d::detail {

/// Skips padding, blanks and whatever else is not a digit of base 64.
[[nodiscard]] inline std::vector<std::byte> decodeBase64(std::string_view text) {
    static constexpr std::uint8_t noDigit = 64;
    static constexpr std::array<std::uint8_t, 256> values = [] {
        constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<std::uint8_t, 256> table{};
        table.fill(noDigit);
        for (std::uint8_t i = 0; i < noDigit; ++i) table[static_cast<unsigned char>(digits[i])] = i;
        return table;
    }();
    std::vector<std::byte> bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    unsigned held = 0;
    unsigned bits = 0;
    for (const char letter : text) {
        const unsigned value = values[static_cast<unsigned char>(letter)];
        if (value == noDigit) continue;
        held = held << 6U | value;
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        bytes.push_back(static_cast<std::byte>(held >> bits));
    }
    return bytes;
}

}  // namespace s3d::detail
