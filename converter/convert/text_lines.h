#pragma once

#include <string>
#include <vector>

namespace s3d::convert {

struct TextLine {
    std::size_t number;  ///< From 1.
    std::string text;    ///< Without space at its ends.
};

/// The lines of a file of settings, but for blank ones and comments, which start with `#`.
/// @throws CLI::ValidationError if the file cannot be read.
[[nodiscard]] std::vector<TextLine> readTextLines(const std::string& path);

[[nodiscard]] std::string_view trimmed(std::string_view text);

}  // namespace s3d::convert
