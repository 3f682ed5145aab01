#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

// Nothing here depends on the locale.
namespace s3d::detail {

[[nodiscard]] inline std::string_view asText(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

[[nodiscard]] inline bool isUtf8Continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// `toLower` and `toUpper` change ASCII letters only.
[[nodiscard]] std::string toLower(std::string_view text);
[[nodiscard]] std::string toUpper(std::string_view text);

void appendUtf8(std::string& text, char32_t codePoint);

inline constexpr char32_t invalidCodePoint = 0x110000;
/// Removes the first character of a UTF-8 text that is not empty, and returns its code point. If the character is
/// malformed, removes one byte and returns `invalidCodePoint`.
char32_t takeCodePoint(std::string_view& text);

/// Converts to UTF-8: from GBK if the text looks like GBK, and otherwise from Latin-1.
[[nodiscard]] std::string fromLegacyEncoding(std::string_view text);
/// False on a system without a GBK converter, where `fromLegacyEncoding` reads everything as Latin-1.
[[nodiscard]] bool systemConvertsGbk();
/// True if the text looks like GBK that was converted as Latin-1, as happens when `systemConvertsGbk` is false.
[[nodiscard]] bool isGbkReadAsLatin1(std::string_view utf8);
/// Returns valid UTF-8 unchanged, and converts anything else with `fromLegacyEncoding`.
[[nodiscard]] std::string toUtf8(std::string_view text);

/// UTF-8 in which control characters are written as `\xNN`, so that it cannot steer a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// "1 bone", "2 bones"
[[nodiscard]] std::string counted(std::size_t count, std::string_view one, std::string_view many);

}  // namespace s3d::detail
