#pragma once

#include <sprite3d/scene/label.h>

#include "assets/glyph_source.h"

namespace s3d::detail {

/// Places the letters of a text. It keeps its memory from one text to the next.
class TextLayout {
public:
    struct Options {
        TextAlign alignment;
        float wrapWidth;
        float lineSpacing;
    };

    /// What is drawn for a letter.
    struct Shape {
        /// Null for a blank, and for a missing letter if the font has no fallback. May be dereferenced only after
        /// `holdGlyphs`.
        const Glyph* glyph;
        float kerning;  ///< The kerning before the letter, which is ignored at the start of a line.
        bool missing;
    };

    void layOut(std::string_view text, const Font& font, const Options& options);
    /// Adds to `holds` the pages that keep the glyphs alive. If the font has released a page, the glyphs are looked up
    /// again.
    void holdGlyphs(const Font& font, GlyphHolds& holds);

    [[nodiscard]] std::span<const LetterPlace> letters() const { return letters_; }
    [[nodiscard]] std::span<const Shape> shapes() const { return shapes_; }
    [[nodiscard]] std::size_t lineCount() const { return lines_.size(); }
    [[nodiscard]] glm::vec2 size() const { return size_; }

private:
    struct Line {
        std::size_t end;
        float width;
    };

    void findShapes(std::string_view text, const Font& font);
    /// Turns the strong references in `held_` into the weak references of `pages_`.
    void releaseGlyphs();
    /// Sets the x of the letters from `first` on, until the line is full.
    [[nodiscard]] Line fillLine(std::size_t first, float wrapWidth);
    [[nodiscard]] Line wrapBefore(std::size_t first, std::size_t overflowing) const;

    std::vector<LetterPlace> letters_;
    std::vector<Shape> shapes_;
    std::vector<Line> lines_;
    glm::vec2 size_{0};
    GlyphHolds held_;  // Empty between calls.
    // Weak references, so that labels which are not drawn keep no old pages alive.
    std::vector<std::weak_ptr<const void>> pages_;
};

}  // namespace s3d::detail
