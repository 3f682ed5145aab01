#pragma once

#include <string_view>
#include <vector>

namespace s3d::detail {

/// A top-level statement: the tokens outside all braces, up to a semicolon or an opening brace.
struct GlslStatement {
    std::vector<std::string_view> tokens;  ///< Identifiers, numbers and single punctuation marks, without comments.
    bool isConditional = false;            ///< True if any token lies within an `#if`.
};

/// The top level of a GLSL source. All string views point into the source.
struct GlslOutline {
    std::vector<GlslStatement> statements;
    std::vector<std::string_view> macroNames;
    std::vector<std::string_view> macroTokens;  ///< The tokens in the bodies of all macros.
};

/// Accepts any text, since finding syntax errors is left to the driver.
[[nodiscard]] GlslOutline outlineGlsl(std::string_view source);

}  // namespace s3d::detail
