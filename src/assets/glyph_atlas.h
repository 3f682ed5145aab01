#pragma once

#include <deque>
#include <mutex>
#include <span>

#include <sprite3d/assets/font.h>

#include "assets/glyph_source.h"
#include "formats/truetype/typeface.h"

namespace s3d::detail {

/// @throws std::invalid_argument for a number that is out of its range.
void checkTrueTypeOptions(const TrueTypeOptions& options);

/// The glyphs of a TrueType font, which are rasterized onto a page when a text first needs them.
///
/// When the page is full, an empty one takes its place, and new texts get all their glyphs there, so that each text
/// stays one draw call. A few full pages are kept for the texts that lie on them. A text whose page has gone asks
/// again.
class GlyphAtlas final : public GlyphSource {
public:
    /// `files` holds the font, and then its fallback fonts.
    ///
    /// @throws Error if one of the files cannot be read.
    GlyphAtlas(std::span<const std::shared_ptr<const FontFile>> files, const TrueTypeOptions& options);
    ~GlyphAtlas() override;
    GlyphAtlas(const GlyphAtlas&) = delete;
    GlyphAtlas& operator=(const GlyphAtlas&) = delete;

    /// The font's metrics. Its lists of pages and glyphs are empty.
    [[nodiscard]] const FontData& data() const { return data_; }

    [[nodiscard]] bool has(char32_t codePoint) const override;
    [[nodiscard]] const Glyph* find(char32_t codePoint, GlyphHolds& holds) const override;
    [[nodiscard]] float kerning(char32_t first, char32_t second) const override;
    [[nodiscard]] bool hasOutline() const override { return outline_ > 0; }

private:
    class Page;

    struct KerningEntry {
        char32_t first = 0;
        char32_t second = 0;
        float amount = 0;
    };

    /// The first typeface that has the character, or null.
    [[nodiscard]] const Typeface* faceWith(char32_t codePoint) const;
    [[nodiscard]] const Glyph* rasterize(char32_t codePoint) const;
    /// Converts pixels of a page to units of a label. Unless the font is a distance field, the length is first rounded
    /// to whole pixels, which keeps the letters sharp.
    [[nodiscard]] float toUnits(float pixels) const;

    FontData data_;
    float resolution_;
    float outline_;  // In pixels.
    int spread_;     // The range of the distance field, in pixels, for outlines and the distance-field mode; else 0.
    int pageSide_ = 0;
    std::deque<Typeface> faces_;

    mutable std::mutex mutex_;                         // Guards `faces_` and the members below.
    mutable std::deque<std::shared_ptr<Page>> pages_;  // New glyphs go on the last page.
    mutable std::vector<KerningEntry> kernings_;       // A direct-mapped cache of kerning pairs.
};

}  // namespace s3d::detail
