#pragma once

#include <set>

#include <imgui.h>

#include <sprite3d/assets/texture.h>

namespace s3d::viewer {

[[nodiscard]] std::string encodeUtf8(char32_t codePoint);

/// The panels' font: one of the system's, or else ImGui's own. It bakes only the characters that are asked for, so
/// that Chinese costs nothing until a name has some.
class Typeface {
public:
    void need(std::string_view text);
    [[nodiscard]] bool stale(float pixelRatio) const { return stale_ || pixelRatio != pixelRatio_; }
    /// True if Chinese, Japanese or Korean has been asked for, and no font for it was found.
    [[nodiscard]] bool lacksChinese() const;
    /// For when a font has been installed since.
    void lookForChineseAgain();
    /// Not within a frame.
    [[nodiscard]] Image bake(ImFontAtlas& atlas, float pixelRatio);

private:
    std::set<ImWchar> extras_;     // Beyond Latin-1.
    std::vector<ImWchar> ranges_;  // ImGui keeps a pointer to them.
    bool stale_ = true;
    float pixelRatio_ = 0;
    // Each is looked for once, and is empty if the system has none.
    std::optional<std::vector<std::byte>> latinFile_;
    std::optional<std::vector<std::byte>> chineseFile_;
};

}  // namespace s3d::viewer
