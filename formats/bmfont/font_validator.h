#pragma once

#include <functional>

#include <sprite3d/formats/font_data.h>

namespace s3d::detail {

/// The range in pixels of a distance field whose font does not state one.
inline constexpr float usualDistanceRange = 4;

/// Where in its file each record of a `FontData` stood, so that a fault found later has a place.
struct FontSourceMap {
    /// Turns a line or an offset into a location. Empty for data that no file holds.
    std::function<Location(std::size_t)> locate{};
    std::size_t common = 0;
    std::vector<std::size_t> glyphs{};
    std::vector<std::size_t> kernings{};
};

/// Enforces the invariants that `FontData` documents. Each repair is added to `font.warnings`.
///
/// @throws Error if the font has no page or no glyph, a number or a page index is out of range, or it exceeds `limits`.
void validateFont(FontData& font, const Limits& limits, const FontSourceMap& source);
/// Validates a font that was built in memory, and so has no source map.
void validateFont(FontData& font, const Limits& limits);

}  // namespace s3d::detail
