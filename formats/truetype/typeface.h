#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <sprite3d/core/math.h>

namespace s3d::detail {

/// The bytes of a TrueType or OpenType file, which all sizes of the font share.
struct FontFile {
    std::string path;
    std::vector<std::byte> bytes;

    [[nodiscard]] std::size_t cpuBytes() const { return bytes.size(); }
};

/// @throws Error unless the bytes start like a TrueType or OpenType font. The message names the format found, if known.
void requireOutlineFont(std::span<const std::byte> bytes, const std::string& path);

struct GlyphBitmap {
    glm::ivec2 offset{0};  ///< From the pen, on the baseline, to the top left corner, with Y up.
    glm::ivec2 size{0};
    std::vector<std::uint8_t> values{};  ///< Row by row from the top.
};

/// One face of a font file at one size, through FreeType and HarfBuzz. All lengths are pixels. Not thread-safe.
class Typeface {
public:
    /// FreeType's limit on the `spread` of a distance field.
    static constexpr int mostSpread = 32;

    /// `hinted` fits the glyphs' heights to whole pixels.
    ///
    /// @throws Error if the file is damaged or lacks the face, and in a build without SPRITE3D_TRUETYPE.
    Typeface(std::shared_ptr<const FontFile> file, int faceIndex, float size, bool hinted);
    ~Typeface();
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;

    struct Metrics {
        std::string family;
        float ascent;  ///< From the top of a line to its baseline.
        float lineHeight;
        std::size_t glyphCount;
    };
    [[nodiscard]] Metrics metrics() const;

    /// Returns 0, the font's glyph for missing characters, if the font lacks the character.
    [[nodiscard]] std::uint32_t glyphIndex(char32_t codePoint) const;
    [[nodiscard]] float advance(std::uint32_t glyph) const;
    /// From the font's GPOS or kern table.
    [[nodiscard]] float kerning(char32_t first, char32_t second) const;

    /// Returns the glyph's coverage of each pixel. With a `spread` above 0 it returns a signed distance field instead,
    /// `spread` pixels larger on each side: 128 lies on the edge, 0 is `spread` outside it, and 255 as far inside.
    /// Empty if the glyph is damaged, or if a side would be longer than `longestSide`.
    [[nodiscard]] std::optional<GlyphBitmap> rasterize(std::uint32_t glyph, int spread, int longestSide) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace s3d::detail
