#include "assets/glyph_atlas.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <unordered_map>

#include "assets/asset_access.h"

namespace s3d::detail {
namespace {

constexpr std::size_t mostPages = 3;
constexpr std::size_t kerningEntries = 4096;
/// Empty pixels around each glyph, so that filtering takes nothing from its neighbours.
constexpr int gutter = 2;
/// How far a distance field reaches beyond the outline, in pixels.
constexpr int distanceMargin = 4;

/// Moves the edge of a distance field `width` pixels outwards. The result is a distance field if `staysField`, and
/// otherwise coverage.
GlyphBitmap dilated(GlyphBitmap field, float width, int spread, bool staysField) {
    const float stepsPerPixel = 128 / static_cast<float>(spread);
    for (std::uint8_t& value : field.values) {
        const float inside = static_cast<float>(value - 128) / stepsPerPixel + width;
        const float result = staysField ? 128 + inside * stepsPerPixel : (inside + 0.5f) * 255;
        value = static_cast<std::uint8_t>(std::clamp(result + 0.5f, 0.0f, 255.0f));
    }
    return field;
}

/// The side of a page with room for a few alphabets, or for the 1,500 or so characters that make up most of a Chinese
/// text.
int pageSideFor(float cellSide, std::size_t glyphCount, bool hasOutline) {
    constexpr std::size_t mostInAlphabeticFonts = 8000;
    const float cells = (glyphCount > mostInAlphabeticFonts ? 40.0f : 12.0f) * (hasOutline ? 1.4f : 1);
    return std::clamp(static_cast<int>(cells * (cellSide + gutter)) / 64 * 64, 256, 2048);
}

}  // namespace

void checkTrueTypeOptions(const TrueTypeOptions& options) {
    constexpr float mostPixels = 512;
    constexpr auto mostOutline = static_cast<float>(Typeface::mostSpread - distanceMargin);
    const float pixels = options.size * options.resolution;
    if (!(options.size > 0 && pixels >= 1 && pixels <= mostPixels))
        throw std::invalid_argument("TrueTypeOptions: size times resolution must be from 1 to 512 pixels");
    if (!(options.outline >= 0 && options.outline <= options.size / 2 &&
          options.outline * options.resolution <= mostOutline)) {
        throw std::invalid_argument("TrueTypeOptions: the outline must be from 0 to half the size, and 28 pixels");
    }
    if (options.face < 0 || options.face > 0xFFFF)
        throw std::invalid_argument("TrueTypeOptions: there is no such face");
}

/// A texture that is filled shelf by shelf, and the glyphs on it.
class GlyphAtlas::Page {
public:
    Page(int side, const std::string& name) : texture(AssetAccess::makeCoverageTexture(glm::ivec2(side), name)) {}

    /// Reserves a free rectangle, and returns its top left corner. Empty if the page is full.
    std::optional<glm::ivec2> allocate(glm::ivec2 size) {
        const int side = texture->size().x;
        size += gutter;
        if (cursor_.x + size.x > side) cursor_ = {gutter, shelfBottom_};
        if (cursor_.y + size.y > side) return std::nullopt;
        const glm::ivec2 corner = cursor_;
        cursor_.x += size.x;
        shelfBottom_ = std::max(shelfBottom_, cursor_.y + size.y);
        return corner;
    }

    std::shared_ptr<Texture> texture;
    std::unordered_map<char32_t, Glyph> glyphs;

private:
    glm::ivec2 cursor_{gutter};
    int shelfBottom_ = gutter;
};

GlyphAtlas::GlyphAtlas(std::span<const std::shared_ptr<const FontFile>> files, const TrueTypeOptions& options)
    : resolution_(options.resolution),
      outline_(options.outline * options.resolution),
      spread_(options.distanceField ? static_cast<int>(std::ceil(outline_)) + distanceMargin
              : outline_ > 0        ? static_cast<int>(std::ceil(outline_)) + 1
                                    : 0),
      kernings_(kerningEntries) {
    const float pixels = options.size * resolution_;
    std::size_t glyphCount = 0;
    for (const std::shared_ptr<const FontFile>& file : files) {
        const int face = faces_.empty() ? options.face : 0;
        glyphCount += faces_.emplace_back(file, face, pixels, !options.distanceField).metrics().glyphCount;
    }
    pageSide_ = pageSideFor(pixels + static_cast<float>(2 * spread_), glyphCount, outline_ > 0);

    const Typeface::Metrics metrics = faces_.front().metrics();
    data_ = {
        .file = files.front()->path, .face = metrics.family, .size = options.size, .pageSize = glm::ivec2(pageSide_)};
    if (options.distanceField) {
        data_.distanceField = DistanceField::Single;
        data_.distanceRange = static_cast<float>(2 * spread_);
    }
    data_.lineHeight = toUnits(metrics.lineHeight);
    data_.base = toUnits(metrics.ascent);
    pages_.push_back(std::make_shared<Page>(pageSide_, data_.file));
}

GlyphAtlas::~GlyphAtlas() = default;

float GlyphAtlas::toUnits(float pixels) const {
    return (data_.distanceField == DistanceField::Off ? std::round(pixels) : pixels) / resolution_;
}

const Typeface* GlyphAtlas::faceWith(char32_t codePoint) const {
    const auto found =
        std::ranges::find_if(faces_, [codePoint](const Typeface& face) { return face.glyphIndex(codePoint) != 0; });
    return found == faces_.end() ? nullptr : &*found;
}

bool GlyphAtlas::has(char32_t codePoint) const {
    const std::scoped_lock lock(mutex_);
    return faceWith(codePoint) != nullptr;
}

const Glyph* GlyphAtlas::find(char32_t codePoint, GlyphHolds& holds) const {
    const std::scoped_lock lock(mutex_);
    const auto found = pages_.back()->glyphs.find(codePoint);
    const Glyph* glyph = found == pages_.back()->glyphs.end() ? rasterize(codePoint) : &found->second;
    if (glyph != nullptr && (holds.empty() || holds.back() != pages_.back())) holds.push_back(pages_.back());
    return glyph;
}

const Glyph* GlyphAtlas::rasterize(char32_t codePoint) const {
    const Typeface* face = codePoint == fallbackId ? &faces_.front() : faceWith(codePoint);
    if (face == nullptr) return nullptr;
    const std::uint32_t index = face->glyphIndex(codePoint);
    const bool isField = data_.distanceField != DistanceField::Off;
    // The fill and the outline lie side by side, and must fit on an empty page.
    const int longestSide = pageSide_ / 2 - 2 * gutter;
    std::optional<GlyphBitmap> fill = face->rasterize(index, isField ? spread_ : 0, longestSide);
    std::optional<GlyphBitmap> outline = GlyphBitmap();
    if (outline_ > 0) outline = isField ? fill : face->rasterize(index, spread_, longestSide);
    if (!fill || !outline) return nullptr;
    if (outline_ > 0) outline = dilated(std::move(*outline), outline_, spread_, isField);

    const glm::ivec2 room(fill->size.x + (outline_ > 0 ? gutter + outline->size.x : 0),
                          std::max(fill->size.y, outline->size.y));
    std::optional<glm::ivec2> corner = pages_.back()->allocate(room);
    if (!corner) {
        if (pages_.size() == mostPages) pages_.pop_front();
        corner = pages_.emplace_back(std::make_shared<Page>(pageSide_, data_.file))->allocate(room);
    }
    Page& page = *pages_.back();
    const auto place = [&](GlyphBitmap& bitmap, glm::ivec2 at) {
        if (bitmap.values.empty()) return GlyphQuad();
        AssetAccess::addCoverage(*page.texture, {at, bitmap.size, std::move(bitmap.values)});
        return GlyphQuad{
            .uv = glm::vec4(at.x, at.y + bitmap.size.y, at.x + bitmap.size.x, at.y) / static_cast<float>(pageSide_),
            .offset =
                glm::vec2(bitmap.offset.x, bitmap.offset.y - bitmap.size.y) / resolution_ - glm::vec2(0, data_.base),
            .size = glm::vec2(bitmap.size) / resolution_};
    };
    const glm::ivec2 fillAt = corner.value_or(glm::ivec2(gutter));
    return &(page.glyphs[codePoint] = {.page = page.texture.get(),
                                       .advance = toUnits(face->advance(index)),
                                       .fill = place(*fill, fillAt),
                                       .outline = place(*outline, fillAt + glm::ivec2(fill->size.x + gutter, 0))});
}

float GlyphAtlas::kerning(char32_t first, char32_t second) const {
    const std::scoped_lock lock(mutex_);
    KerningEntry& entry = kernings_[(std::size_t{first} * 97 + second) % kerningEntries];
    if (entry.first != first || entry.second != second) {
        const Typeface* face = faceWith(first);
        entry = {first, second,
                 face != nullptr && face == faceWith(second) ? toUnits(face->kerning(first, second)) : 0};
    }
    return entry.amount;
}

}  // namespace s3d::detail
