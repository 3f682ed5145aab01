#pragma once

#include <map>

#include "formats/bmfont/font_record.h"
#include "formats/bmfont/font_validator.h"

namespace s3d::detail {

/// Gives the fields of BMFont's records their meaning, for every encoding. Records may come in any order.
class FontBuilder {
public:
    FontBuilder(std::string_view file, const Limits& limits, std::function<Location(std::size_t)> locate);

    /// Warns of a record whose kind is unknown.
    void add(const FontRecord& record);
    void addPage(std::uint32_t id, std::string file, std::size_t place);

    /// Returns the validated font. Errors about missing records are reported at `end`.
    [[nodiscard]] FontData finish(std::size_t end);

private:
    void addCommon(const FontRecord& record);
    void addDistanceField(const FontRecord& record);
    void addGlyph(const FontRecord& record);
    void addKerning(const FontRecord& record);
    void checkCount(std::string_view what, std::size_t count, std::size_t place) const;
    void resolvePages();

    /// Reads a numeric field. Without a `fallback`, a missing field is an error.
    [[nodiscard]] double number(const FontRecord& record, const char* name, std::optional<double> fallback = {}) const;
    [[nodiscard]] float pixels(const FontRecord& record, const char* name, std::optional<double> fallback = {}) const;
    /// Reads a 32-bit field, signed or not: -1 and 4294967295 are the same.
    [[nodiscard]] std::uint32_t bits(const FontRecord& record, const char* name,
                                     std::optional<double> fallback = {}) const;

    void warn(WarningCode code, std::size_t place, std::string message);
    [[noreturn]] void fail(std::size_t place, std::string cause) const;

    Limits limits_;
    FontData font_;
    FontSourceMap source_;
    std::map<std::uint32_t, std::string> pages_;
    bool hasCommon_ = false;
    double declaredGlyphs_ = 0;
};

}  // namespace s3d::detail
