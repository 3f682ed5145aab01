#pragma once

#include <functional>

#include <sprite3d/formats/font_data.h>

namespace s3d::detail {

/// Where in its file each record of a `FontData` stood, so that a fault found later has a place.
struct FontSourceMap {
    /// Turns a place into a location. Empty for data that no file holds.
    std::function<Location(std::size_t)> locate{};
    std::size_t common = 0;
    std::vector<std::size_t> glyphs{};
    std::vector<std::size_t> kernings{};
};

/// Makes good the promises of `FontData`. What it repairs, it adds to `font.warnings`.
/// @throws Error if the font has no page or no glyph, a number or a page index is out of range, or it exceeds `limits`.
void validateFont(FontData& font, const Limits& limits, const FontSourceMap& source);
/// The same for a font that no file holds.
void validateFont(FontData& font, const Limits& limits);

}  // namespace s3d::detail
