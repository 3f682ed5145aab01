#include "formats/bmfont/font_validator.h"

#include <algorithm>

#include "core/diagnostics.h"
#include "formats/text/decimal.h"

namespace s3d::detail {
namespace {

class FontValidator {
public:
    FontValidator(FontData& font, const FontSourceMap& source) : font_(font), source_(source), place_(source.common) {}

    void run(const Limits& limits) {
        checkCount("glyphs", font_.glyphs.size(), limits);
        checkCount("kerning pairs", font_.kernings.size(), limits);
        if (font_.pages.empty()) fail("the font has no page");
        if (font_.glyphs.empty()) fail("the font has no glyph");
        checkMetrics();
        for (std::size_t i = 0; i < font_.glyphs.size(); ++i) {
            if (i < source_.glyphs.size()) place_ = source_.glyphs[i];
            checkGlyph(font_.glyphs[i]);
        }
        for (std::size_t i = 0; i < font_.kernings.size(); ++i) {
            if (i < source_.kernings.size()) place_ = source_.kernings[i];
            const KerningData& pair = font_.kernings[i];
            if (!inRange({pair.amount}))
                fail(fmt::format("kerning of {} and {}: out of range", pair.first, pair.second));
        }
        place_ = source_.common;
        if (font_.lineHeight <= 0) estimateLineHeight();
    }

private:
    static bool inRange(std::initializer_list<float> values) {
        return std::ranges::all_of(values, [](float value) { return isPixelMeasure(static_cast<double>(value)); });
    }

    void checkCount(std::string_view what, std::size_t count, const Limits& limits) const {
        if (count > limits.glyphs) throw limitError(location(), what, count, "glyphs", limits.glyphs);
    }

    void checkMetrics() {
        if (!inRange(
                {font_.size, font_.lineHeight, font_.base, font_.pageSize.x, font_.pageSize.y, font_.distanceRange})) {
            fail("the font's size, line height, base, page size or distance range is out of range");
        }
        // BMFont's sign only tells whether the size was that of the characters or of their cells.
        font_.size = std::abs(font_.size);
        if (font_.pageSize.x <= 0 || font_.pageSize.y <= 0) font_.pageSize = glm::vec2(0);
        if (font_.distanceField != DistanceField::Off && font_.distanceRange <= 0) {
            font_.distanceRange = usualDistanceRange;
            warn(fmt::format("the distance field has no range; {} is used", usualDistanceRange));
        }
    }

    void checkGlyph(GlyphData& glyph) {
        if (!inRange({glyph.position.x, glyph.position.y, glyph.size.x, glyph.size.y, glyph.offset.x, glyph.offset.y,
                      glyph.advance})) {
            fail(fmt::format("glyph {}: a number is out of range", glyph.id));
        }
        if (glyph.page >= font_.pages.size()) {
            fail(fmt::format("glyph {}: there is no page {}", glyph.id, glyph.page));
        }
        if (glyph.id < -1 || glyph.id > 0x10FFFF) warn(fmt::format("glyph {}: the id is no code point", glyph.id));
        if (glyph.size.x < 0 || glyph.size.y < 0) {
            warn(fmt::format("glyph {}: its size is negative, so it is left blank", glyph.id));
            glyph.size = glm::vec2(0);
        }
        if (leavesPage(glyph)) warn(fmt::format("glyph {}: it reaches outside its page", glyph.id));
        // Most tools write 0 where they mean every channel.
        if (glyph.channels == 0 || glyph.channels > 15) glyph.channels = 15;
    }

    [[nodiscard]] bool leavesPage(const GlyphData& glyph) const {
        if (glyph.size.x == 0 || glyph.size.y == 0 || font_.pageSize.x == 0) return false;
        const glm::vec2 end = glyph.position + glyph.size;
        return glyph.position.x < 0 || glyph.position.y < 0 || end.x > font_.pageSize.x || end.y > font_.pageSize.y;
    }

    void estimateLineHeight() {
        font_.lineHeight = 1;
        for (const GlyphData& glyph : font_.glyphs) {
            font_.lineHeight = std::max({font_.lineHeight, glyph.size.y, glyph.offset.y + glyph.size.y});
        }
        warn(fmt::format("the line height is not positive; {} is used, which fits the glyphs", font_.lineHeight));
    }

    [[nodiscard]] Location location() const {
        return source_.locate ? source_.locate(place_) : Location{.file = font_.file};
    }
    void warn(std::string message) {
        addWarning(font_.warnings, WarningCode::Repaired, location(), std::move(message));
    }
    [[noreturn]] void fail(std::string cause) const { throw Error(ErrorCode::Malformed, location(), std::move(cause)); }

    FontData& font_;
    const FontSourceMap& source_;
    std::size_t place_;  // The line or offset of the record being checked.
};

}  // namespace

void validateFont(FontData& font, const Limits& limits, const FontSourceMap& source) {
    FontValidator(font, source).run(limits);
}

void validateFont(FontData& font, const Limits& limits) {
    validateFont(font, limits, {});
}

}  // namespace s3d::detail
