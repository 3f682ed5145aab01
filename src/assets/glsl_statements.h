#pragma once

#include <string_view>
#include <vector>

namespace s3d::detail {

/// What stands outside all braces, up to a semicolon or the next brace.
struct GlslStatement {
    std::vector<std::string_view> words;  ///< Names, numbers and single marks, without comments.
    bool isConditional = false;           ///< Some of it lies within an `#if`.
};

/// The top level of a GLSL source, whose text all its words point into.
struct GlslOutline {
    std::vector<GlslStatement> statements;
    std::vector<std::string_view> macroNames;
    std::vector<std::string_view> macroWords;  ///< Of the bodies of all macros.
};

/// It takes any text, and leaves it to the driver to find faults.
[[nodiscard]] GlslOutline outlineGlsl(std::string_view source);

}  // namespace s3d::detail
