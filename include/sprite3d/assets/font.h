#pragma once

#include <functional>

#include <sprite3d/assets/texture.h>
#include <sprite3d/formats/font_data.h>

namespace s3d {

namespace detail {
class GlyphSource;
struct AssetAccess;
}  // namespace detail

/// Options for `Font::create`.
struct FontOptions {
    Limits limits{};  ///< The most that the font's data may ask for.
    /// Returns the texture for one of `FontData::pages`. If the function is empty or returns null, the page is a
    /// placeholder.
    std::function<std::shared_ptr<const Texture>(const std::string& file)> loadTexture{};
};

/// How `Assets::font` makes a font from a TrueType or OpenType file. Lengths are in the units of a `Label`.
struct TrueTypeOptions {
    float size = 24;    ///< The height of an em. `size` times `resolution` must be from 1 to 512 pixels.
    float outline = 0;  ///< The width of an outline around each letter: at most half of `size`, and at most 28 pixels.
    /// The paths of fonts that are tried, in this order, for characters that the main font lacks.
    std::vector<std::string> fallbacks{};
    /// Stores glyphs as distance fields, which stay sharp at any scale, as text in the 3D world needs. Small text is
    /// crisper without.
    bool distanceField = false;
    float resolution = 1;  ///< The pixels of a glyph for each unit, such as 2 for a high-DPI screen.
    int face = 0;          ///< The index of the font within a collection (.ttc).

    /// Compares all members in order, so that options can be the key of a map.
    friend auto operator<=>(const TrueTypeOptions&, const TrueTypeOptions&) = default;
};

/// A font for a `Label`: a bitmap font with its pages, or a TrueType font at one size. A font needs no GL context, and
/// may be used from any thread.
///
/// If a bitmap font's page has no alpha, its brightness is the coverage. A page without alpha in several colours is
/// taken for a multi-channel distance field, since not every tool declares one.
class Font {
public:
    /// Makes a bitmap font from the result of `readFont`, or from data that the program has made.
    /// @throws Error if the data is not valid.
    [[nodiscard]] static std::shared_ptr<const Font> create(FontData data, const FontOptions& options = {});

    /// Makes a font whose glyphs are equal cells of a picture, as in cocos2d-x's LabelAtlas. `cellSize` is in pixels.
    /// `characters` is UTF-8, and names the cells row by row from the top left. The picture keeps its own colours.
    /// @throws Error if the picture has fewer cells than there are characters.
    /// @throws std::invalid_argument if the picture is null, or a cell has no area.
    [[nodiscard]] static std::shared_ptr<const Font> createFromCells(std::shared_ptr<const Texture> picture,
                                                                     glm::ivec2 cellSize, std::string_view characters);

    ~Font();
    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;

    /// The font's plain data. For a TrueType font, the data has only the name and the metrics, and no pages, glyphs or
    /// kerning pairs.
    [[nodiscard]] const FontData& data() const { return data_; }
    /// The distance from one line to the next, in the units of a `Label`.
    [[nodiscard]] float lineHeight() const { return data_.lineHeight; }
    /// True if the font, or one of its fallbacks, has a glyph for a Unicode code point.
    [[nodiscard]] bool hasGlyph(char32_t codePoint) const;
    /// The faults in the font file and its pages that were worked around.
    [[nodiscard]] std::span<const Warning> warnings() const { return data_.warnings; }

private:
    friend struct detail::AssetAccess;

    Font(FontData data, std::unique_ptr<const detail::GlyphSource> glyphs);

    FontData data_;
    std::unique_ptr<const detail::GlyphSource> glyphs_;
};

}  // namespace s3d
