#pragma once

#include <map>

#include "formats/bmfont/font_record.h"
#include "formats/bmfont/font_validator.h"

namespace s3d::detail {

/// Gives the fields of BMFont's records their meaning, for every encoding. Records may come in any order.
class FontBuilder {
public:
    FontBuilder(std::string_view file, const Limits& limits, std::function<Location(std::size_t)> locate);

    /// Warns of a kind that it does not know.
    void add(const FontRecord& record);
    void addPage(std::uint32_t id, std::string file, std::size_t place);

    /// The validated font. `end` is the place to blame for what is missing.
    [[nodiscard]] FontData finish(std::size_t end);

private:
    void addCommon(const FontRecord& record);
    void addDistanceField(const FontRecord& record);
    void addGlyph(const FontRecord& record);
    void addKerning(const FontRecord& record);
    void checkRoom(std::string_view what, std::size_t count, std::size_t place) const;
    void resolvePages();

    /// Without a `fallback`, the field must be there.
    [[nodiscard]] double number(const FontRecord& record, const char* name, std::optional<double> fallback = {}) const;
    [[nodiscard]] float pixels(const FontRecord& record, const char* name, std::optional<double> fallback = {}) const;
    /// Signed or not: -1 and 4294967295 are the same.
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
