#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

namespace s3d::detail {

/// Where a number is wanted, text that spells one will do.
using FontField = std::variant<double, std::string>;

/// One record of a font in any encoding: a line of text, an element, an object or a part of a block.
struct FontRecord {
    std::string_view kind;  ///< As the text encoding calls it: "info", "common", "char" and so on.
    std::size_t place;      ///< A line or an offset, as the builder's `locate` takes it.
    std::function<std::optional<FontField>(const char* name)> field;
};

}  // namespace s3d::detail
