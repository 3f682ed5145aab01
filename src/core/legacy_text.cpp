#include <cstdint>
#include <optional>

#include "core/text.h"

#ifdef _WIN32
#include <windows.h>
#elif defined(SPRITE3D_HAS_ICONV)
#include <iconv.h>
#endif

namespace s3d::detail {
namespace {

/// Tells GBK from Latin-1. GBK has pairs of high bytes, and its common characters start below 0xD8. In Latin-1 such
/// bytes are accented capitals, of which two come together only within a word in capitals.
bool looksLikeGbk(std::string_view text) {
    const auto byteAt = [text](std::size_t at) -> unsigned {
        return at < text.size() ? static_cast<unsigned char>(text[at]) : 0U;
    };
    const auto isCapital = [](unsigned byte) { return byte >= 'A' && byte <= 'Z'; };
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (byteAt(at) < 0x80) continue;
        const bool inCapitals = isCapital(byteAt(at - 1)) && isCapital(byteAt(at + 2));
        if (byteAt(at + 1) >= 0x80 && (byteAt(at + 2) >= 0x80 || (byteAt(at) < 0xD8 && !inCapitals))) return true;
        ++at;
    }
    return false;
}

/// Converts GBK to UTF-8. Empty if the text is not valid GBK, or the system has no converter for GBK.
std::optional<std::string> fromGbk([[maybe_unused]] std::string text) {
#ifdef _WIN32
    constexpr UINT codePage = 936;
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    const int length = MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, text.data(), size, wide.data(), size);
    wide.resize(static_cast<std::size_t>(length));
    std::string result;
    for (const wchar_t unit : wide) appendUtf8(result, unit);
    return wide.empty() ? std::nullopt : std::optional(result);
#elif defined(SPRITE3D_HAS_ICONV)
    iconv_t converter = iconv_open("UTF-8", "GBK");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string result(3 * text.size(), '\0');
    char* in = text.data();
    char* out = result.data();
    std::size_t inLeft = text.size();
    std::size_t outLeft = result.size();
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    result.resize(result.size() - outLeft);
    return inLeft == 0 ? std::optional(result) : std::nullopt;
#else
    return std::nullopt;
#endif
}

}  // namespace

bool systemConvertsGbk() {
    static const bool converts = fromGbk("\xD6\xD0").has_value();
    return converts;
}

bool isGbkReadAsLatin1(std::string_view utf8) {
    std::string bytes;
    while (!utf8.empty()) {
        const char32_t letter = takeCodePoint(utf8);
        if (letter > 0xFF) return false;
        bytes += static_cast<char>(letter);
    }
    return looksLikeGbk(bytes);
}

std::string fromLegacyEncoding(std::string_view text) {
    if (const std::optional chinese = looksLikeGbk(text) ? fromGbk(std::string(text)) : std::nullopt) return *chinese;
    std::string result;
    for (const char byte : text) appendUtf8(result, static_cast<unsigned char>(byte));
    return result;
}

}  // namespace s3d::detail
