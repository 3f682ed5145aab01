#include "scene/text_layout.h"

#include <algorithm>
#include <cmath>

#include "assets/asset_access.h"
#include "core/text.h"
#include "scene/line_breaks.h"

namespace s3d::detail {
namespace {

constexpr char32_t noBreakSpace = 0xA0;

/// The width of a space character for which the font has no glyph.
float widthOfSpace(char32_t space, const Font& font, GlyphHolds& holds) {
    constexpr float spacesInTab = 4;
    const Glyph* plain = AssetAccess::glyphs(font).find(' ', holds);
    const float width = plain == nullptr ? std::round(font.lineHeight() / 4) : plain->advance;
    return space == '\t' || space == U'\u3000' ? width * spacesInTab : width;
}

}  // namespace

void TextLayout::findShapes(std::string_view text, const Font& font) {
    const GlyphSource& glyphs = AssetAccess::glyphs(font);
    letters_.clear();
    shapes_.clear();
    while (!text.empty()) {
        const char32_t letter = takeCodePoint(text);
        const bool isSpace = isBreakingSpace(letter) || letter == noBreakSpace;
        Shape shape{
            .glyph = isInvisible(letter) || letter == '\t' ? nullptr : glyphs.find(letter, held_),
            .kerning = letters_.empty() || isInvisible(letter) ? 0 : glyphs.kerning(letters_.back().codePoint, letter),
            .missing = false};
        shape.missing = shape.glyph == nullptr && !isSpace && !isInvisible(letter);
        if (shape.missing) shape.glyph = glyphs.find(GlyphSource::fallbackId, held_);

        float advance = isSpace         ? widthOfSpace(letter, font, held_)
                        : shape.missing ? std::round(font.lineHeight() / 2)
                                        : 0;
        if (shape.glyph != nullptr) advance = shape.glyph->advance;
        letters_.push_back({.codePoint = letter, .cell = {.size = {advance, font.lineHeight()}}});
        shapes_.push_back(shape);
    }
    releaseGlyphs();
}

void TextLayout::releaseGlyphs() {
    pages_.assign(held_.begin(), held_.end());
    held_.clear();
}

void TextLayout::holdGlyphs(const Font& font, GlyphHolds& holds) {
    if (pages_.empty()) return;
    for (const std::weak_ptr<const void>& page : pages_) held_.push_back(page.lock());
    if (std::ranges::count(held_, nullptr) > 0) {
        held_.clear();
        for (std::size_t i = 0; i < shapes_.size(); ++i) {
            Shape& shape = shapes_[i];
            const char32_t wanted = shape.missing ? GlyphSource::fallbackId : letters_[i].codePoint;
            if (shape.glyph != nullptr) shape.glyph = AssetAccess::glyphs(font).find(wanted, held_);
        }
    }
    holds.insert(holds.end(), held_.begin(), held_.end());
    releaseGlyphs();
}

TextLayout::Line TextLayout::fillLine(std::size_t first, float wrapWidth) {
    float pen = 0;
    for (std::size_t i = first; i < letters_.size(); ++i) {
        LetterPlace& letter = letters_[i];
        if (i > first) pen += shapes_[i].kerning;
        letter.cell.origin.x = pen;
        if (letter.codePoint == '\n') return {i + 1, pen};
        pen += letter.cell.size.x;
        const bool takesRoom = !isBreakingSpace(letter.codePoint) && letter.cell.size.x > 0;
        if (wrapWidth > 0 && pen > wrapWidth && i > first && takesRoom) return wrapBefore(first, i);
    }
    return {letters_.size(), pen};
}

TextLayout::Line TextLayout::wrapBefore(std::size_t first, std::size_t overflowing) const {
    const auto lastBreak = [&](bool (*allows)(char32_t, char32_t)) {
        std::size_t end = overflowing;
        while (end > first && !allows(letters_[end - 1].codePoint, letters_[end].codePoint)) --end;
        return end;
    };
    std::size_t end = lastBreak(isBreakOpportunity);
    if (end == first) end = lastBreak(canBreakBetween);
    if (end == first) end = overflowing;

    std::size_t last = end - 1;
    while (last > first && isBreakingSpace(letters_[last].codePoint)) --last;
    return {end, letters_[last].cell.origin.x + letters_[last].cell.size.x};
}

void TextLayout::layOut(std::string_view text, const Font& font, const Options& options) {
    findShapes(text, font);
    lines_.clear();
    size_.x = 0;
    for (std::size_t first = 0; first < letters_.size(); first = lines_.back().end) {
        lines_.push_back(fillLine(first, options.wrapWidth));
        size_.x = std::max(size_.x, lines_.back().width);
    }
    if (text.empty() || text.back() == '\n') lines_.push_back({letters_.size(), 0});
    const float pitch = font.lineHeight() + options.lineSpacing;
    size_.y = pitch * static_cast<float>(lines_.size()) - options.lineSpacing;

    const float share = options.alignment == TextAlign::Left ? 0 : options.alignment == TextAlign::Center ? 0.5f : 1;
    std::size_t i = 0;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
        // The indent is rounded to whole pixels, so that all lines are equally sharp.
        const float indent = std::floor((size_.x - lines_[line].width) * share);
        for (; i < lines_[line].end; ++i) {
            letters_[i].line = line;
            letters_[i].cell.origin += glm::vec2(indent, pitch * static_cast<float>(lines_.size() - 1 - line));
        }
    }
}

}  // namespace s3d::detail
