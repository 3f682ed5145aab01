#pragma once

#include <functional>

#include <sprite3d/assets/texture.h>
#include <sprite3d/formats/font_data.h>

namespace s3d {

namespace detail {
class GlyphSource;
struct AssetAccess;
}  // namespace detail

struct FontOptions {
    Limits limits{};
    /// Supplies the page that a file name stands for. Where it is empty or returns null, a placeholder is used.
    std::function<std::shared_ptr<const Texture>(const std::string& file)> loadTexture{};
};

/// How `Assets::font` makes a font of a TrueType or OpenType file. Lengths are in the units of a label.
struct TrueTypeOptions {
    float size = 24;    ///< The height of an em. Times `resolution`, it is from 1 to 512 pixels.
    float outline = 0;  ///< The width of a line around each letter: up to half the size, and 28 pixels.
    /// Paths of fonts that are asked, in this order, for the characters that this one lacks.
    std::vector<std::string> fallbacks{};
    /// Stays sharp at any scale, as text in the world needs. Small text is crisper without it.
    bool distanceField = false;
    float resolution = 1;  ///< Pixels of a glyph for each unit, such as 2 for a dense screen.
    int face = 0;          ///< Which font of a collection (.ttc).

    friend auto operator<=>(const TrueTypeOptions&, const TrueTypeOptions&) = default;
};

/// A bitmap font with its pages, or a TrueType font at one size. It needs no GL, and may be used from any thread.
///
/// A bitmap font's page without alpha gives coverage by its brightness, unless it is in several colours: then it is
/// taken for a multi-channel distance field, which not every tool declares.
class Font {
public:
    /// From what `readFont` returned, or from data that a program made. @throws Error if that is faulty.
    [[nodiscard]] static std::shared_ptr<const Font> create(FontData data, const FontOptions& options = {});

    /// A font whose glyphs are equal cells of a picture, as cocos2d-x's LabelAtlas has them. `characters` is UTF-8, and
    /// names the cells row by row from the top left. The picture is drawn as it is.
    /// @throws Error if it has fewer cells than that, and std::invalid_argument if it is null or a cell has no area.
    [[nodiscard]] static std::shared_ptr<const Font> createFromCells(std::shared_ptr<const Texture> picture,
                                                                     glm::ivec2 cellSize, std::string_view characters);

    ~Font();
    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;

    /// Of a TrueType font, only the name and the measures: it has no pages, glyphs or kerning pairs here.
    [[nodiscard]] const FontData& data() const { return data_; }
    [[nodiscard]] float lineHeight() const { return data_.lineHeight; }
    [[nodiscard]] bool hasGlyph(char32_t codePoint) const;
    /// What went wrong with the file and its pages, and was survived.
    [[nodiscard]] std::span<const Warning> warnings() const { return data_.warnings; }

private:
    friend struct detail::AssetAccess;

    Font(FontData data, std::unique_ptr<const detail::GlyphSource> glyphs);

    FontData data_;
    std::unique_ptr<const detail::GlyphSource> glyphs_;
};

}  // namespace s3d
