#pragma once

#include <sprite3d/assets/font.h>

namespace s3d::test {

/// Lines of 10. Each of these characters is a glyph of 8 by 8 that advances by 10, and shows the whole page.
/// "AV" is kerned by -3.
[[nodiscard]] FontData blockFont(std::u32string_view characters = U"abcdefAV -.中国人。「");

[[nodiscard]] std::shared_ptr<const Font> fontWith(FontData data, const std::shared_ptr<const Texture>& page = nullptr);

}  // namespace s3d::test
