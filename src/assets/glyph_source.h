#pragma once

#include <memory>
#include <vector>

#include <sprite3d/assets/texture.h>

namespace s3d::detail {

/// A rectangle of a font's page.
struct GlyphQuad {
    glm::vec4 uv{0};      ///< The texture coordinates of the left, bottom, right and top edges.
    glm::vec2 offset{0};  ///< From the pen, which is at the top of the line, to the quad's bottom left. Y is up.
    glm::vec2 size{0};

    [[nodiscard]] bool empty() const { return !(size.x > 0 && size.y > 0); }
};

/// A glyph, ready to be drawn.
struct Glyph {
    const Texture* page = nullptr;
    float advance = 0;
    GlyphQuad fill{};
    GlyphQuad outline{};  ///< The glyph grown by the font's outline, if it has one.
};

/// Keeps glyphs, and the pages that they lie on, alive after their font has let go of them.
using GlyphHolds = std::vector<std::shared_ptr<const void>>;

/// Looks up a font's glyphs by code point. Thread-safe.
class GlyphSource {
public:
    /// The code point that asks for the glyph shown in place of missing ones.
    static constexpr auto fallbackId = static_cast<char32_t>(-1);

    GlyphSource() = default;
    virtual ~GlyphSource() = default;
    GlyphSource(const GlyphSource&) = delete;
    GlyphSource& operator=(const GlyphSource&) = delete;

    [[nodiscard]] virtual bool has(char32_t codePoint) const = 0;
    /// Null if the font lacks the character. The glyph stays valid while the font and `holds` both live.
    [[nodiscard]] virtual const Glyph* find(char32_t codePoint, GlyphHolds& holds) const = 0;
    [[nodiscard]] virtual float kerning(char32_t first, char32_t second) const = 0;
    [[nodiscard]] virtual bool hasOutline() const { return false; }
};

}  // namespace s3d::detail
