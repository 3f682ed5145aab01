#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

namespace s3d::detail {

/// A field's value. Where a number is wanted, text that spells one is accepted too.
using FontField = std::variant<double, std::string>;

/// One record of a font in any encoding: a line of text, an element, an object or a part of a block.
struct FontRecord {
    std::string_view kind;  ///< The tag of the text encoding: "info", "common", "char" and so on.
    std::size_t place;      ///< A line or a byte offset, which the builder's `locate` turns into a `Location`.
    std::function<std::optional<FontField>(const char* name)> field;
};

}  // namespace s3d::detail
