#include "assets/glyph_table.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

namespace s3d::detail {
namespace {

/// The RGBA component for each bit of `GlyphData::channels`, from the lowest bit.
constexpr std::array<int, 4> packedChannels{2, 1, 0, 3};

std::uint64_t pairKey(char32_t first, char32_t second) {
    return std::uint64_t{first} << 32U | second;
}

/// The quarter that holds a channel. A packed page is unpacked into one twice as wide and high, with a channel in each
/// quarter, so that a text is still one draw call.
glm::ivec2 quarterOf(std::size_t bit) {
    return {bit % 2, bit / 2};
}

Image unpackChannels(const Image& packed) {
    Image image = Image::filled(2 * packed.size, Pixel(255));
    for (std::size_t bit = 0; bit < packedChannels.size(); ++bit) {
        const glm::ivec2 corner = quarterOf(bit) * packed.size;
        for (int y = 0; y < packed.size.y; ++y) {
            for (int x = 0; x < packed.size.x; ++x)
                image.at(corner.x + x, corner.y + y).a = packed.at(x, y)[packedChannels[bit]];
        }
    }
    return image;
}

Image brightnessAsAlpha(Image image) {
    for (Pixel& pixel : image.pixels) pixel = {255, 255, 255, std::max({pixel.r, pixel.g, pixel.b})};
    return image;
}

glm::vec2 pageSizeOf(const FontData& font, const Texture& page) {
    return font.pageSize.x > 0 && font.pageSize.y > 0 ? font.pageSize : glm::vec2(page.size());
}

/// False for a placeholder, a compressed page or a cube map, which are drawn as they are.
bool canInspect(const Texture& page) {
    return !page.warning() && page.compressed() == nullptr && page.faces().empty();
}

/// Some tools write distances that grow outwards. This is detected at the corners of the glyphs' rectangles, which lie
/// outside the letters.
bool hasInvertedDistances(const FontData& font, std::span<const std::shared_ptr<const Texture>> pages) {
    std::ptrdiff_t votes = 0;
    for (const GlyphData& glyph : font.glyphs) {
        const Texture& page = *pages[glyph.page];
        if (!canInspect(page) || glyph.size.x < 1 || glyph.size.y < 1) continue;
        const std::shared_ptr image = page.image();
        const glm::vec2 last(image->size - 1);
        for (const glm::vec2 corner : {glyph.position + 0.5f, glyph.position + glyph.size - 0.5f}) {
            const glm::ivec2 at(glm::clamp(corner / pageSizeOf(font, page) * (last + 1.0f), glm::vec2(0), last));
            const glm::ivec4 high = glm::ivec4(image->at(at.x, at.y)) / 128;
            const bool inAlpha = font.distanceField == DistanceField::Single && page.hasAlpha();
            votes += (inAlpha ? high.a == 1 : high.r + high.g + high.b >= 2) ? 1 : -1;
        }
    }
    return votes > 0;
}

Image inverted(Image image, bool withAlpha) {
    for (Pixel& pixel : image.pixels) pixel ^= Pixel(255, 255, 255, withAlpha ? 255 : 0);
    return image;
}

/// Returns the page itself where it needs no conversion, so that sprites on that texture batch with labels.
std::shared_ptr<const Texture> drawablePage(const FontData& font, const std::shared_ptr<const Texture>& page,
                                            bool invertDistances) {
    if (!canInspect(*page)) return page;
    if (invertDistances) return Texture::create(inverted(*page->image(), page->hasAlpha()), page->name());
    if (font.packed) return Texture::create(unpackChannels(*page->image()), page->name());
    if (page->hasAlpha() || font.distanceField != DistanceField::Off) return page;
    return Texture::create(brightnessAsAlpha(*page->image()), page->name());
}

}  // namespace

FontPages drawablePages(const FontData& font, const FontPages& stored) {
    const bool invertDistances =
        font.distanceField != DistanceField::Off && !font.packed && hasInvertedDistances(font, stored);
    std::map<const Texture*, std::shared_ptr<const Texture>> made;
    FontPages pages;
    for (const std::shared_ptr<const Texture>& page : stored) {
        const auto [entry, isNew] = made.try_emplace(page.get());
        if (isNew) entry->second = drawablePage(font, page, invertDistances);
        pages.push_back(entry->second);
    }
    return pages;
}

GlyphTable::GlyphTable(const FontData& font, const FontPages& loaded, FontPages drawable)
    : pages_(std::move(drawable)) {
    for (const GlyphData& stored : font.glyphs) {
        const glm::vec2 pageSize = pageSizeOf(font, *loaded[stored.page]);
        glm::vec2 topLeft = stored.position / pageSize;
        glm::vec2 extent = stored.size / pageSize;
        if (font.packed) {
            const auto bit =
                static_cast<std::size_t>(std::has_single_bit(stored.channels) ? std::countr_zero(stored.channels) : 3);
            topLeft = (topLeft + glm::vec2(quarterOf(std::min<std::size_t>(bit, 3)))) / 2.0f;
            extent /= 2;
        }
        glyphs_[static_cast<char32_t>(stored.id)] = {
            .page = pages_[stored.page].get(),
            .advance = stored.advance,
            .fill = {.uv = {topLeft.x, topLeft.y + extent.y, topLeft.x + extent.x, topLeft.y},
                     .offset = {stored.offset.x, -stored.offset.y - stored.size.y},
                     .size = stored.size}};
    }
    for (const KerningData& pair : font.kernings) {
        kernings_[pairKey(static_cast<char32_t>(pair.first), static_cast<char32_t>(pair.second))] = pair.amount;
    }
    for (const char32_t candidate : {fallbackId, U'\uFFFD', U'?'}) {
        if (fallback_ == nullptr && glyphs_.contains(candidate)) fallback_ = &glyphs_.at(candidate);
    }
}

const Glyph* GlyphTable::find(char32_t codePoint, GlyphHolds& /*holds*/) const {
    if (codePoint == fallbackId) return fallback_;
    const auto found = glyphs_.find(codePoint);
    return found == glyphs_.end() ? nullptr : &found->second;
}

float GlyphTable::kerning(char32_t first, char32_t second) const {
    const auto found = kernings_.find(pairKey(first, second));
    return found == kernings_.end() ? 0 : found->second;
}

bool looksLikeDistanceField(const Texture& page) {
    if (page.hasAlpha() || !canInspect(page)) return false;
    // In a multi-channel distance field, each channel exceeds another somewhere. In coloured letters on a plain
    // background that is not so.
    std::array<bool, 3> leads{};
    for (const std::shared_ptr image = page.image(); const glm::ivec4 pixel : image->pixels) {
        for (int channel = 0; channel < 3; ++channel) {
            if (pixel[channel] > pixel[(channel + 1) % 3] + 64) leads[static_cast<std::size_t>(channel)] = true;
        }
    }
    return leads[0] && leads[1] && leads[2];
}

}  // namespace s3d::detail
