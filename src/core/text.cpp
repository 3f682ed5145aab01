#include "core/text.h"

#include <array>

#include <fmt/format.h>

namespace s3d::detail {
namespace {

std::string shiftLetters(std::string_view text, char from, char to) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= from && letter < from + 26) letter = static_cast<char>(letter - from + to);
    }
    return result;
}

/// Returns the length of the well-formed sequence that `text` starts with, or 0.
std::size_t decodeSequence(std::string_view text, char32_t& codePoint) {
    const unsigned lead = codePoint = static_cast<unsigned char>(text[0]);
    if (lead < 0x80U) return 1;
    if (lead < 0xC0U || lead >= 0xF8U) return 0;
    const std::size_t length = std::size_t{2} + (lead >= 0xE0U ? 1 : 0) + (lead >= 0xF0U ? 1 : 0);
    if (text.size() < length) return 0;

    codePoint = lead & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        if (!isUtf8Continuation(text[i])) return 0;
        codePoint = (codePoint << 6U) | (static_cast<unsigned char>(text[i]) & 0x3FU);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = codePoint >= 0xD800 && codePoint < 0xE000;
    return codePoint >= smallest[length] && codePoint <= 0x10FFFF && !surrogate ? length : 0;
}

std::size_t sequenceLength(std::string_view text) {
    char32_t ignored = 0;
    return decodeSequence(text, ignored);
}

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        const std::size_t length = sequenceLength(text);
        if (length == 0) return false;
        text.remove_prefix(length);
    }
    return true;
}

}  // namespace

std::string toLower(std::string_view text) {
    return shiftLetters(text, 'A', 'a');
}

std::string toUpper(std::string_view text) {
    return shiftLetters(text, 'a', 'A');
}

void appendUtf8(std::string& text, char32_t codePoint) {
    if (codePoint < 0x80) {
        text += static_cast<char>(codePoint);
        return;
    }
    const unsigned trailing = 1U + (codePoint >= 0x800 ? 1U : 0U) + (codePoint >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> trailing) | (codePoint >> (6 * trailing)));
    for (unsigned i = trailing; i-- > 0;) text += static_cast<char>(0x80U | ((codePoint >> (6 * i)) & 0x3FU));
}

std::string toUtf8(std::string_view text) {
    return isUtf8(text) ? std::string(text) : fromLegacyEncoding(text);
}

std::string printable(std::string_view text) {
    const std::string valid = toUtf8(text);
    std::string result;
    for (std::size_t i = 0; i < valid.size(); ++i) {
        const auto byte = static_cast<unsigned char>(valid[i]);
        const bool wideControl = byte == 0xC2 && static_cast<unsigned char>(valid[i + 1]) < 0xA0;
        if (wideControl) ++i;
        if (byte < 0x20 || byte == 0x7F || wideControl) {
            result += fmt::format("\\x{:02x}", static_cast<unsigned char>(valid[i]));
        } else {
            result += valid[i];
        }
    }
    return result;
}

char32_t takeCodePoint(std::string_view& text) {
    char32_t codePoint = 0;
    const std::size_t length = decodeSequence(text, codePoint);
    text.remove_prefix(length == 0 ? 1 : length);
    return length == 0 ? invalidCodePoint : codePoint;
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    return std::to_string(count).append(" ").append(count == 1 ? one : many);
}

}  // namespace s3d::detail
