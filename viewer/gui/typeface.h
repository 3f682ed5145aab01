#pragma once

#include <set>

#include <imgui.h>

#include <sprite3d/assets/texture.h>

namespace s3d::viewer {

[[nodiscard]] std::string encodeUtf8(char32_t codePoint);

/// The panels' font: one of the system's, or else ImGui's own. Only the characters that are asked for are baked, so
/// that Chinese costs nothing until a name has some.
class Typeface {
public:
    void need(std::string_view text);
    [[nodiscard]] bool stale(float pixelRatio) const { return stale_ || pixelRatio != pixelRatio_; }
    /// True if Chinese, Japanese or Korean has been asked for, and no font for it was found.
    [[nodiscard]] bool lacksChinese() const;
    /// Call it after a font has been installed.
    void lookForChineseAgain();
    /// Rebuilds the atlas, and returns its image. Call it between frames.
    [[nodiscard]] Image bake(ImFontAtlas& atlas, float pixelRatio);

private:
    std::set<ImWchar> extras_;     // The characters beyond Latin-1 that have been asked for.
    std::vector<ImWchar> ranges_;  // A member, because ImGui keeps a pointer to the ranges.
    bool stale_ = true;
    float pixelRatio_ = 0;
    // Each font file is looked for once, and is an empty vector if the system has none.
    std::optional<std::vector<std::byte>> latinFile_;
    std::optional<std::vector<std::byte>> chineseFile_;
};

}  // namespace s3d::viewer
