#include "formats/bmfont/font_builder.h"

#include <algorithm>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/text/decimal.h"

namespace s3d::detail {
namespace {

/// A field as UTF-8 text; empty if the record lacks it.
std::string textField(const FontRecord& record, const char* name) {
    const std::optional<FontField> field = record.field(name);
    if (!field) return {};
    const std::string* text = std::get_if<std::string>(&*field);
    return text != nullptr ? toUtf8(*text) : fmt::format("{}", std::get<double>(*field));
}

}  // namespace

FontBuilder::FontBuilder(std::string_view file, const Limits& limits, std::function<Location(std::size_t)> locate)
    : limits_(limits), font_{.file = std::string(file)}, source_{.locate = std::move(locate)} {}

void FontBuilder::add(const FontRecord& record) {
    if (record.kind == "char") {
        addGlyph(record);
    } else if (record.kind == "kerning") {
        addKerning(record);
    } else if (record.kind == "page") {
        addPage(bits(record, "id", static_cast<double>(pages_.size())), textField(record, "file"), record.place);
    } else if (record.kind == "info") {
        font_.face = textField(record, "face");
        font_.size = pixels(record, "size", 0);
    } else if (record.kind == "common") {
        addCommon(record);
    } else if (record.kind == "distanceField") {
        addDistanceField(record);
    } else if (record.kind == "chars") {
        declaredGlyphs_ = number(record, "count", 0);
    } else if (record.kind != "kernings" && record.kind != "pages") {
        warn(WarningCode::Unsupported, record.place, fmt::format("the record {} is not used", quote(record.kind)));
    }
}

void FontBuilder::addPage(std::uint32_t id, std::string file, std::size_t place) {
    checkCount("pages", pages_.size(), place);
    if (file.empty()) fail(place, fmt::format("page {} names no file", id));
    if (!pages_.insert_or_assign(id, std::move(file)).second) {
        warn(WarningCode::Repaired, place, fmt::format("page {} is given again; the last counts", id));
    }
}

FontData FontBuilder::finish(std::size_t end) {
    if (!hasCommon_) fail(end, "not a whole BMFont: it has no 'common' record");
    if (pages_.empty()) fail(end, "the font has no page");
    // Tools miscount by one, in both directions.
    if (declaredGlyphs_ > static_cast<double>(font_.glyphs.size() + 1)) {
        warn(WarningCode::Repaired, end,
             fmt::format("{} glyphs declared, {} found; the file may be cut short", declaredGlyphs_,
                         font_.glyphs.size()));
    }
    resolvePages();
    validateFont(font_, limits_, source_);
    return std::move(font_);
}

void FontBuilder::addCommon(const FontRecord& record) {
    hasCommon_ = true;
    source_.common = record.place;
    font_.lineHeight = pixels(record, "lineHeight");
    font_.base = pixels(record, "base", static_cast<double>(font_.lineHeight));
    font_.pageSize = {pixels(record, "scaleW", 0), pixels(record, "scaleH", 0)};
    font_.packed = number(record, "packed", 0) != 0;
}

void FontBuilder::addDistanceField(const FontRecord& record) {
    const std::string type = toLower(textField(record, "fieldType"));
    if (type == "sdf" || type == "psdf") {
        font_.distanceField = DistanceField::Single;
    } else if (type == "msdf" || type == "mtsdf") {
        font_.distanceField = DistanceField::Multi;
    } else {
        warn(WarningCode::Unsupported, record.place,
             fmt::format("the distance field type {} is not known", quote(type)));
        return;
    }
    font_.distanceRange = pixels(record, "distanceRange", 0);
}

void FontBuilder::addGlyph(const FontRecord& record) {
    checkCount("glyphs", font_.glyphs.size(), record.place);
    font_.glyphs.push_back({.id = static_cast<std::int32_t>(bits(record, "id")),
                            .position = {pixels(record, "x"), pixels(record, "y")},
                            .size = {pixels(record, "width"), pixels(record, "height")},
                            .offset = {pixels(record, "xoffset", 0), pixels(record, "yoffset", 0)},
                            .advance = pixels(record, "xadvance"),
                            .page = bits(record, "page", 0),
                            .channels = static_cast<std::uint8_t>(bits(record, "chnl", 15) & 15U)});
    source_.glyphs.push_back(record.place);
}

void FontBuilder::addKerning(const FontRecord& record) {
    checkCount("kerning pairs", font_.kernings.size(), record.place);
    font_.kernings.push_back({.first = static_cast<std::int32_t>(bits(record, "first")),
                              .second = static_cast<std::int32_t>(bits(record, "second")),
                              .amount = pixels(record, "amount")});
    source_.kernings.push_back(record.place);
}

void FontBuilder::checkCount(std::string_view what, std::size_t count, std::size_t place) const {
    if (count >= limits_.glyphs) throw limitError(source_.locate(place), what, count + 1, "glyphs", limits_.glyphs);
}

/// Turns each glyph's page id into an index into `font_.pages`, since ids may have gaps.
void FontBuilder::resolvePages() {
    std::vector<std::uint32_t> ids;
    for (auto& [id, file] : pages_) {
        ids.push_back(id);
        font_.pages.push_back(std::move(file));
    }
    for (std::size_t i = 0; i < font_.glyphs.size(); ++i) {
        GlyphData& glyph = font_.glyphs[i];
        const auto found = std::ranges::lower_bound(ids, glyph.page);
        if (found != ids.end() && *found == glyph.page) {
            glyph.page = static_cast<std::uint32_t>(found - ids.begin());
        } else if (glyph.size.x == 0 || glyph.size.y == 0) {
            glyph.page = 0;  // A blank glyph needs no page.
        } else {
            fail(source_.glyphs[i],
                 fmt::format("glyph {}: there is no page {}", glyph.id, static_cast<std::int32_t>(glyph.page)));
        }
    }
}

double FontBuilder::number(const FontRecord& record, const char* name, std::optional<double> fallback) const {
    const FontField field = record.field(name).value_or(std::string());
    if (const double* value = std::get_if<double>(&field)) return *value;
    const auto& text = std::get<std::string>(field);
    if (text.empty()) {
        if (!fallback) fail(record.place, fmt::format("{}: '{}' is missing", record.kind, name));
        return *fallback;
    }
    const std::optional<double> value = parseDecimal(text);
    if (!value) fail(record.place, fmt::format("{}: '{}' is {}, not a number", record.kind, name, quote(text)));
    return *value;
}

float FontBuilder::pixels(const FontRecord& record, const char* name, std::optional<double> fallback) const {
    const double value = number(record, name, fallback);
    if (!isPixelMeasure(value)) {
        fail(record.place, fmt::format("{}: '{}' is {}, which is out of range", record.kind, name, value));
    }
    return static_cast<float>(value);
}

std::uint32_t FontBuilder::bits(const FontRecord& record, const char* name, std::optional<double> fallback) const {
    const double value = number(record, name, fallback);
    if (!(value >= -0x1p31 && value < 0x1p32) || value != std::floor(value)) {
        fail(record.place, fmt::format("{}: '{}' is {}, not a whole number of 32 bits", record.kind, name, value));
    }
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
}

void FontBuilder::warn(WarningCode code, std::size_t place, std::string message) {
    addWarning(font_.warnings, code, source_.locate(place), std::move(message));
}

void FontBuilder::fail(std::size_t place, std::string cause) const {
    throw Error(ErrorCode::Malformed, source_.locate(place), std::move(cause));
}

}  // namespace s3d::detail
