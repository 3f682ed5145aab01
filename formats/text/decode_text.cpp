#include "formats/text/decode_text.h"

#include <string_view>

#include "core/text.h"

namespace s3d::detail {
namespace {

std::string fromUtf16(std::span<const std::byte> bytes, bool bigEndian) {
    if (asText(bytes).starts_with(bigEndian ? "\xFE\xFF" : "\xFF\xFE")) bytes = bytes.subspan(2);
    const auto unit = [&](std::size_t index) {
        const auto first = std::to_integer<char32_t>(bytes[2 * index]);
        const auto second = std::to_integer<char32_t>(bytes[2 * index + 1]);
        return static_cast<char32_t>(bigEndian ? first << 8U | second : second << 8U | first);
    };
    const std::size_t count = bytes.size() / 2;
    std::string text;
    text.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        char32_t codePoint = unit(i);
        if ((codePoint & 0xFC00U) == 0xD800 && i + 1 < count && (unit(i + 1) & 0xFC00U) == 0xDC00) {
            codePoint = 0x10000 + ((codePoint & 0x3FFU) << 10U) + (unit(++i) & 0x3FFU);
        } else if ((codePoint & 0xF800U) == 0xD800) {
            codePoint = 0xFFFD;
        }
        appendUtf8(text, codePoint);
    }
    return text;
}

}  // namespace

TextEncoding detectEncoding(std::span<const std::byte> head) {
    const std::string_view text = asText(head);
    if (text.starts_with("\xEF\xBB\xBF")) return TextEncoding::Utf8WithMark;
    if (text.starts_with("\xFF\xFE")) return TextEncoding::Utf16LittleEndian;
    if (text.starts_with("\xFE\xFF")) return TextEncoding::Utf16BigEndian;
    // Without a mark, UTF-16 shows by the zeros between the first two characters, which are ASCII in all formats.
    if (text.size() >= 4 && (text[0] == 0) == (text[2] == 0) && (text[1] == 0) == (text[3] == 0)) {
        if (text[0] != 0 && text[1] == 0) return TextEncoding::Utf16LittleEndian;
        if (text[0] == 0 && text[1] != 0) return TextEncoding::Utf16BigEndian;
    }
    return TextEncoding::Bytes;
}

std::string decodeText(std::span<const std::byte> bytes) {
    std::string text;
    switch (detectEncoding(bytes)) {
        case TextEncoding::Bytes: text = asText(bytes); break;
        case TextEncoding::Utf8WithMark: text = asText(bytes.subspan(3)); break;
        case TextEncoding::Utf16LittleEndian: text = fromUtf16(bytes, false); break;
        case TextEncoding::Utf16BigEndian: text = fromUtf16(bytes, true); break;
    }
    normalizeLineEnds(text);
    return text;
}

std::string decodeText(std::string bytes) {
    if (detectEncoding(std::as_bytes(std::span(bytes))) != TextEncoding::Bytes)
        return decodeText(std::as_bytes(std::span(bytes)));
    normalizeLineEnds(bytes);
    return bytes;
}

void normalizeLineEnds(std::span<char> text) {
    const std::string_view view(text.data(), text.size());
    for (std::size_t at = view.find('\r'); at != std::string_view::npos; at = view.find('\r', at + 1)) {
        text[at] = at + 1 < text.size() && text[at + 1] == '\n' ? ' ' : '\n';
    }
}

}  // namespace s3d::detail
