#include <sprite3d/formats/font_data.h>

#include "core/text.h"
#include "formats/bmfont/font_detection.h"
#include "formats/bmfont/font_readers.h"
#include "formats/text/decode_text.h"
#include "formats/text/gbk_warning.h"
#include "formats/text/whole_file.h"

namespace s3d {
namespace detail {
namespace {

FontData readFontOfAnyEncoding(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    switch (fontEncodingOf(bytes)) {
        case FontEncoding::Binary: return readBinaryFont(bytes, name, limits);
        case FontEncoding::Xml: return readXmlFont(decodeText(bytes), name, limits);
        case FontEncoding::Json: return readJsonFont(decodeText(bytes), name, limits);
        case FontEncoding::Text: break;
    }
    return readTextFont(decodeText(bytes), name, limits);
}

void warnOfGarbledFontNames(FontData& font) {
    std::vector<std::string_view> names(font.pages.begin(), font.pages.end());
    names.emplace_back(font.face);
    warnOfGbkAsLatin1(names, font.file, font.warnings);
}

}  // namespace
}  // namespace detail

FontData readFont(std::string_view path, const ReadOptions& options) {
    return readFont(detail::readWholeFile(path, options), path, options);
}

FontData readFont(std::span<const std::byte> bytes, std::string_view name, const ReadOptions& options) {
    using namespace detail;
    checkWholeFile(bytes, name, "a BMFont", options.limits);
    FontData font = readFontOfAnyEncoding(bytes, name, options.limits);
    if (!systemConvertsGbk()) warnOfGarbledFontNames(font);
    return font;
}

}  // namespace s3d
