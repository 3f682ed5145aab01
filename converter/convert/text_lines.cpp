#include "convert/text_lines.h"

#include <sstream>

#include <CLI/Error.hpp>

#include "core/text.h"
#include "formats/text/decode_text.h"
#include "formats/text/whole_file.h"

namespace s3d::convert {

std::vector<TextLine> readTextLines(const std::string& path) try {
    constexpr std::uint64_t largest = 1U << 20U;
    std::istringstream content(
        detail::toUtf8(detail::decodeText(detail::readWholeFile(path, {.limits = {.fileSize = largest}}))));
    std::vector<TextLine> lines;
    std::size_t number = 0;
    for (std::string line; std::getline(content, line);) {
        ++number;
        const std::string_view text = trimmed(line);
        if (!text.empty() && !text.starts_with('#')) lines.push_back({number, std::string(text)});
    }
    return lines;
} catch (const Error& error) {
    throw CLI::ValidationError(detail::printable(error.what()));
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\f\v";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

}  // namespace s3d::convert
