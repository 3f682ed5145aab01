#include <sprite3d/formats/font_data.h>

#include "formats/bmfont/font_detection.h"
#include "formats/bmfont/font_readers.h"
#include "formats/text/decode_text.h"
#include "formats/text/whole_file.h"

namespace s3d {

FontData readFont(std::string_view path, const ReadOptions& options) {
    return readFont(detail::readWholeFile(path, options), path, options);
}

FontData readFont(std::span<const std::byte> bytes, std::string_view name, const ReadOptions& options) {
    using namespace detail;
    checkWholeFile(bytes, name, "a BMFont", options.limits);
    switch (fontEncodingOf(bytes)) {
        case FontEncoding::Binary: return readBinaryFont(bytes, name, options.limits);
        case FontEncoding::Xml: return readXmlFont(decodeText(bytes), name, options.limits);
        case FontEncoding::Json: return readJsonFont(decodeText(bytes), name, options.limits);
        case FontEncoding::Text: break;
    }
    return readTextFont(decodeText(bytes), name, options.limits);
}

}  // namespace s3d
