#include <sprite3d/assets/font.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "assets/asset_access.h"
#include "assets/glyph_table.h"
#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/bmfont/font_validator.h"

namespace s3d {
namespace {

std::vector<std::shared_ptr<const Texture>> loadPages(FontData& font, const FontOptions& options) {
    std::map<std::string, std::shared_ptr<const Texture>> byFile;
    std::vector<std::shared_ptr<const Texture>> pages;
    for (const std::string& file : font.pages) {
        std::shared_ptr<const Texture>& page = byFile[file];
        if (!page) {
            if (options.loadTexture) page = options.loadTexture(file);
            if (!page)
                page = Texture::placeholder({WarningCode::MissingFile,
                                             {.file = font.file},
                                             "no texture was given for the page " + detail::quote(file)});
            if (const std::optional<Warning>& missing = page->warning())
                detail::addWarning(font.warnings, missing->code, missing->location, missing->message);
        }
        pages.push_back(page);
    }
    return pages;
}

}  // namespace

std::shared_ptr<const Font> detail::AssetAccess::makeFont(FontData data, std::unique_ptr<const GlyphSource> glyphs) {
    return std::shared_ptr<const Font>(new Font(std::move(data), std::move(glyphs)));
}

std::shared_ptr<const Font> Font::create(FontData data, const FontOptions& options) {
    detail::checkAgain(data.warnings, [&] { detail::validateFont(data, options.limits); });
    const std::vector pages = loadPages(data, options);
    if (data.distanceField == DistanceField::Off && !data.packed && !pages.empty() &&
        detail::looksLikeDistanceField(*pages[0])) {
        data.distanceField = DistanceField::Multi;
    }
    if (data.distanceField != DistanceField::Off && !(data.distanceRange > 0))
        data.distanceRange = detail::usualDistanceRange;
    auto glyphs = std::make_unique<detail::GlyphTable>(data, pages, detail::drawablePages(data, pages));
    return detail::AssetAccess::makeFont(std::move(data), std::move(glyphs));
}

std::shared_ptr<const Font> Font::createFromCells(std::shared_ptr<const Texture> picture, glm::ivec2 cellSize,
                                                  std::string_view characters) {
    if (!picture || cellSize.x < 1 || cellSize.y < 1)
        throw std::invalid_argument("createFromCells: the picture is null, or a cell has no area");
    const glm::vec2 cell(cellSize);
    FontData data{
        .file = picture->name(), .size = cell.y, .lineHeight = cell.y, .base = cell.y, .pages = {picture->name()}};
    // If the picture is missing, its placeholder has another size, so every cell shows the placeholder's corner.
    const std::optional<Warning>& missing = picture->warning();
    if (missing) data.warnings.push_back(*missing);
    const glm::ivec2 grid = picture->size() / cellSize;
    for (int index = 0; !characters.empty(); ++index) {
        if (!missing && index == grid.x * grid.y) {
            throw Error(ErrorCode::Malformed, {.file = data.file},
                        fmt::format("it has {} cells of {} by {} pixels, and more characters are named", index,
                                    cellSize.x, cellSize.y));
        }
        const glm::vec2 position = missing ? glm::vec2(0) : cell * glm::vec2(index % grid.x, index / grid.x);
        const auto id = static_cast<std::int32_t>(detail::takeCodePoint(characters));
        data.glyphs.push_back({.id = id, .position = position, .size = cell, .advance = cell.x});
    }
    const std::vector pages{std::move(picture)};
    auto glyphs = std::make_unique<detail::GlyphTable>(data, pages, pages);
    return detail::AssetAccess::makeFont(std::move(data), std::move(glyphs));
}

Font::Font(FontData data, std::unique_ptr<const detail::GlyphSource> glyphs)
    : data_(std::move(data)), glyphs_(std::move(glyphs)) {}

Font::~Font() = default;

bool Font::hasGlyph(char32_t codePoint) const {
    return glyphs_->has(codePoint);
}

}  // namespace s3d
