#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d {

/// One glyph of a bitmap font. Lengths are in pixels of the font's pages, with Y down.
struct GlyphData {
    std::int32_t id = 0;         ///< The Unicode code point, or −1 for the glyph that stands in for missing characters.
    glm::vec2 position{0};       ///< The glyph's top left corner on its page.
    glm::vec2 size{0};           ///< The glyph's width and height on its page.
    glm::vec2 offset{0};         ///< The offset from the pen, at the top of the line, to the glyph's top left corner.
    float advance = 0;           ///< How far the pen moves to the right after this glyph.
    std::uint32_t page = 0;      ///< The index of the glyph's page in `FontData::pages`.
    std::uint8_t channels = 15;  ///< The glyph's channel on a packed page: 1 blue, 2 green, 4 red, 8 alpha; 15 for all.
};

/// A kerning pair of a bitmap font: a correction of the distance between two characters.
struct KerningData {
    std::int32_t first = 0;   ///< The code point of the left character.
    std::int32_t second = 0;  ///< The code point of the right character.
    float amount = 0;         ///< The pixels that are added to the left character's advance.
};

/// The kind of signed distance field that a font's pages hold.
enum class DistanceField {
    Off,     ///< The pages hold ordinary pictures of the glyphs.
    Single,  ///< A single-channel signed distance field (SDF).
    Multi,   ///< A multi-channel field (MSDF), whose distance is the median of red, green and blue.
};

/// A BMFont file as plain data, with lengths in pixels. In the result of `readFont`, every page index is in range and
/// every number is finite.
struct FontData {
    std::string file{};    ///< The path or label that messages give for the font.
    std::string face{};    ///< The name of the typeface.
    float size = 0;        ///< The size at which the font was baked; never negative.
    float lineHeight = 0;  ///< The distance from one line to the next.
    float base = 0;        ///< The distance from the top of a line to its baseline.
    /// The page size to which the glyphs' positions refer, even if the image has since been resized. Zero if the file
    /// does not say.
    glm::vec2 pageSize{0};
    bool packed = false;  ///< True if each colour channel of a page holds different glyphs.
    DistanceField distanceField = DistanceField::Off;  ///< The kind of distance field that the pages hold.
    float distanceRange = 0;                           ///< The pixels between the values 0 and 1 of a distance field.

    std::vector<std::string> pages{};     ///< The names of the image files as stored, in the order of their ids.
    std::vector<GlyphData> glyphs{};      ///< Every glyph record of the file. Of two with one id, the last is used.
    std::vector<KerningData> kernings{};  ///< Every kerning pair of the file.
    std::vector<Warning> warnings{};      ///< The faults that were worked around while reading.
};

/// Reads a BMFont file in its text, XML, binary or JSON form, which is detected from the content. The pages' image
/// files are not read.
/// @throws Error if the file is missing or malformed, or exceeds `options.limits`.
[[nodiscard]] FontData readFont(std::string_view path, const ReadOptions& options = {});
/// Reads a BMFont file from memory. `name` labels messages and is never opened.
/// @throws Error if the data is malformed or exceeds `options.limits`.
[[nodiscard]] FontData readFont(std::span<const std::byte> bytes, std::string_view name,
                                const ReadOptions& options = {});

}  // namespace s3d
