#pragma once

#include <string>
#include <vector>

namespace s3d::convert {

struct TextLine {
    std::size_t number;  ///< Counted from 1.
    std::string text;    ///< Without leading and trailing space.
};

/// The lines of a settings file, except blank lines and comments, which start with `#`.
///
/// @throws CLI::ValidationError if the file cannot be read.
[[nodiscard]] std::vector<TextLine> readTextLines(const std::string& path);

[[nodiscard]] std::string_view trimmed(std::string_view text);

}  // namespace s3d::convert
