#include "formats/text/xml.h"

#include <algorithm>
#include <new>

#include <fmt/format.h>

namespace s3d::detail {

XmlDocument::XmlDocument(std::string text, std::string_view file) : text_(std::move(text)), file_(file) {
    for (std::size_t at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1)) {
        lineStarts_.push_back(static_cast<std::ptrdiff_t>(at + 1));
    }
    const std::size_t lastTagEnd = text_.rfind('>');
    const pugi::xml_parse_result result =
        document_.load_buffer_inplace(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (result) return;
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();

    const Location location{.file = file_, .line = lineAt(result.offset)};
    if (lastTagEnd == std::string::npos || static_cast<std::size_t>(result.offset) >= lastTagEnd) {
        throw Error(ErrorCode::Truncated, location, "the XML ends early");
    }
    throw Error(ErrorCode::Malformed, location, fmt::format("bad XML: {}", result.description()));
}

std::size_t XmlDocument::lineAt(std::ptrdiff_t offset) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin());
}

}  // namespace s3d::detail
