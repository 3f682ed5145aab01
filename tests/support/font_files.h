#pragma once

#include <string>

// TrueType files, written from the specification.
namespace s3d::test {

enum class KerningTable { Kern, Gpos };

/// Shows each character from `first` to `last` as one square. At size 16, a line is 16 high with its baseline 4 above
/// the bottom; the square is 8 wide, starts 2 right of the pen and stands on the baseline; it advances by 12, and a
/// pair is kerned by -2. The glyph for missing characters is blank, and advances by 8.
[[nodiscard]] std::string squareFontFile(char32_t first, char32_t last, KerningTable kerning = KerningTable::Gpos);

}  // namespace s3d::test
