#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d {

/// Where a picture lies in a texture, and what was trimmed off it. In pixels, from the top left.
struct FrameLayout {
    glm::vec2 position{0};
    glm::vec2 size{0};        ///< Upright. In the texture, a rotated frame is this high and this wide.
    bool rotated = false;     ///< Stored a quarter turn clockwise.
    glm::vec2 sourceSize{0};  ///< Before trimming.
    glm::vec2 trimOffset{0};  ///< From the top left of the untrimmed picture to that of the stored part.

    friend bool operator==(const FrameLayout&, const FrameLayout&) = default;
};

struct SheetFrameData {
    std::string name{};
    std::vector<std::string> aliases{};
    FrameLayout layout{};
    std::optional<glm::vec2> anchor{};  ///< As `Node::setAnchorPoint` takes it.
};

/// A sprite sheet as plain data. As `readSheet` returns it, every number is finite and no size is negative.
struct SheetData {
    std::string file{};  ///< Labels messages.
    int format = 0;
    std::string texture{};                 ///< As stored; where the file names none, the PNG with the sheet's own name.
    bool premultiplied = false;            ///< The sheet says that its texture's colours are multiplied by alpha.
    std::vector<SheetFrameData> frames{};  ///< In the order of the file.
    std::vector<Warning> warnings{};
    std::string fallbackTexture{};  ///< A second name that the file gives, for when `texture` is not found; or empty.
};

/// Reads an XML `.plist` of cocos2d's formats 0 to 3, as TexturePacker and Zwoptex write it.
/// @throws Error if the file is missing or malformed, or exceeds `options.limits`.
[[nodiscard]] SheetData readSheet(std::string_view path, const ReadOptions& options = {});
/// The same from memory. `name` labels messages and is never opened.
[[nodiscard]] SheetData readSheet(std::span<const std::byte> bytes, std::string_view name,
                                  const ReadOptions& options = {});

}  // namespace s3d
