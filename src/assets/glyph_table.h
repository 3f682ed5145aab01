#pragma once

#include <unordered_map>

#include <sprite3d/assets/font.h>

#include "assets/glyph_source.h"

namespace s3d::detail {

using FontPages = std::vector<std::shared_ptr<const Texture>>;

/// The glyphs of a bitmap font. Its glyph of id -1, or else U+FFFD, or else '?', stands in for missing ones.
class GlyphTable final : public GlyphSource {
public:
    /// For each page of the font, `loaded` has the texture as it was read, and `drawable` the texture to draw with.
    GlyphTable(const FontData& font, const FontPages& loaded, FontPages drawable);

    [[nodiscard]] bool has(char32_t codePoint) const override { return glyphs_.contains(codePoint); }
    [[nodiscard]] const Glyph* find(char32_t codePoint, GlyphHolds& holds) const override;
    [[nodiscard]] float kerning(char32_t first, char32_t second) const override;

private:
    FontPages pages_;
    std::unordered_map<char32_t, Glyph> glyphs_;
    std::unordered_map<std::uint64_t, float> kernings_;
    const Glyph* fallback_ = nullptr;
};

/// Converts the pages so that they can be drawn like any sprite's texture: packed channels are split, inverted distance
/// fields are turned round, and a page without alpha gets its brightness as alpha.
[[nodiscard]] FontPages drawablePages(const FontData& font, const FontPages& stored);

/// True for a page that can only be a multi-channel distance field.
[[nodiscard]] bool looksLikeDistanceField(const Texture& page);

}  // namespace s3d::detail
