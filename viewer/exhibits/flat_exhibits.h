#pragma once

#include "exhibits/exhibit.h"

namespace s3d::viewer {

/// Shows a line of the user's text, and the font's glyphs.
[[nodiscard]] std::unique_ptr<Exhibit> exhibitFont(std::shared_ptr<const Font> font);
/// Shows all frames in rows, upright and untrimmed.
[[nodiscard]] std::unique_ptr<Exhibit> exhibitSheet(std::shared_ptr<const SpriteSheet> sheet);
[[nodiscard]] std::unique_ptr<Exhibit> exhibitPicture(std::shared_ptr<const Texture> texture);

}  // namespace s3d::viewer
