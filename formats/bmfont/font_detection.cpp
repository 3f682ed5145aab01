#include "formats/bmfont/font_detection.h"

#include <algorithm>
#include <array>

#include "core/path.h"
#include "core/text.h"
#include "formats/text/decode_text.h"
#include "formats/text/words.h"

namespace s3d::detail {
namespace {

/// Empty if `text` has no `mark`.
std::string_view textAfter(std::string_view text, std::string_view mark) {
    const std::size_t at = text.find(mark);
    return at == std::string_view::npos ? std::string_view("") : text.substr(at + mark.size());
}

bool startsLikeTextFont(std::string_view text) {
    Words words(text);
    const std::string_view kind = words.next();
    return (kind == "info" || kind == "common") && words.next().find('=') != std::string_view::npos;
}

bool startsLikeXmlFont(std::string_view text) {
    text = textAfter(text, "<");
    while (text.starts_with('?') || text.starts_with('!')) {
        text = textAfter(textAfter(text, text.starts_with("!--") ? "-->" : ">"), "<");
    }
    return text.starts_with("font") && text.size() > 4 && (text[4] == '>' || Words::isSpace(text[4]));
}

bool startsLikeJsonFont(std::string_view text) {
    constexpr std::array<std::string_view, 6> members{"pages", "chars", "info", "common", "kernings", "distanceField"};
    text = textAfter(textAfter(text, "{"), "\"");
    return std::ranges::find(members, text.substr(0, text.find('"'))) != members.end();
}

}  // namespace

FontEncoding fontEncodingOf(std::span<const std::byte> head) {
    if (asText(head).starts_with("BMF")) return FontEncoding::Binary;
    const std::string text = decodeText(head.first(std::min<std::size_t>(head.size(), 65'536)));
    const std::string_view start = Words(text).rest();
    if (start.starts_with('<')) return FontEncoding::Xml;
    return start.starts_with('{') || start.starts_with('/') ? FontEncoding::Json : FontEncoding::Text;
}

bool looksLikeFont(std::span<const std::byte> head, std::string_view name) {
    if (extensionOf(name) == ".fnt") return true;
    switch (fontEncodingOf(head)) {
        case FontEncoding::Text: return startsLikeTextFont(decodeText(head));
        case FontEncoding::Xml: return startsLikeXmlFont(decodeText(head));
        case FontEncoding::Json: return startsLikeJsonFont(decodeText(head));
        case FontEncoding::Binary: break;
    }
    return true;
}

}  // namespace s3d::detail
