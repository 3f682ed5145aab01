#pragma once

#include <sprite3d/assets/font.h>

namespace s3d::info {

struct FontReport {
    std::shared_ptr<const Font> font;
    std::optional<glm::vec2> textSize{};
    std::vector<Warning> warnings{};
};

/// If `text` is given, also lays it out as a `Label` does.
///
/// @throws Error if the font cannot be read.
[[nodiscard]] FontReport inspectFont(const std::string& path, const std::optional<std::string>& text);

// The text and the JSON both end in a line feed.
[[nodiscard]] std::string toText(const FontReport& report);
[[nodiscard]] std::string toJson(const FontReport& report);

}  // namespace s3d::info
