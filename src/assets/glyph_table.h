#pragma once

#include <unordered_map>

#include <sprite3d/assets/font.h>

namespace s3d::detail {

/// A glyph, ready to be drawn.
struct Glyph {
    const Texture* page;
    glm::vec4 uv;      ///< Left, bottom, right and top.
    glm::vec2 offset;  ///< From the pen, at the top of the line, to its bottom left, with Y up.
    glm::vec2 size;
    float advance;
};

/// A font's glyphs by code point, on pages that can be drawn as any sprite is.
class GlyphTable {
public:
    /// There must be a texture for each page of the font.
    GlyphTable(const FontData& font, std::vector<std::shared_ptr<const Texture>> pages);

    /// Null if the font lacks it.
    [[nodiscard]] const Glyph* find(char32_t codePoint) const;
    /// The glyph of id -1, or else U+FFFD, or else '?', or else null.
    [[nodiscard]] const Glyph* fallback() const { return fallback_; }
    [[nodiscard]] float kerning(char32_t first, char32_t second) const;

private:
    std::vector<std::shared_ptr<const Texture>> pages_;
    std::unordered_map<char32_t, Glyph> glyphs_;
    std::unordered_map<std::uint64_t, float> kernings_;
    const Glyph* fallback_ = nullptr;
};

/// True for a page that can only be a multi-channel distance field.
[[nodiscard]] bool looksLikeDistanceField(const Texture& page);

}  // namespace s3d::detail
