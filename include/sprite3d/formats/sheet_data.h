#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d {

/// Where a sprite's picture lies in a texture, and what was trimmed off the picture. Lengths are in pixels, with Y
/// down.
struct FrameLayout {
    glm::vec2 position{0};  ///< The top left corner of the stored part in the texture.
    /// The size of the stored part when upright. A rotated frame has the two swapped in the texture.
    glm::vec2 size{0};
    bool rotated = false;     ///< True if the picture is stored turned by a quarter turn clockwise.
    glm::vec2 sourceSize{0};  ///< The picture's size before trimming.
    glm::vec2 trimOffset{0};  ///< The offset from the top left of the untrimmed picture to that of the stored part.

    /// Compares all members.
    friend bool operator==(const FrameLayout&, const FrameLayout&) = default;
};

/// One named picture of a sprite sheet.
struct SheetFrameData {
    std::string name{};                  ///< The frame's name, which is usually that of its original image file.
    std::vector<std::string> aliases{};  ///< Further names of the same frame.
    FrameLayout layout{};                ///< Where the picture lies in the sheet's texture.
    /// The frame's anchor point, as `Node::setAnchorPoint` takes it; empty if the file gives none.
    std::optional<glm::vec2> anchor{};
};

/// A sprite sheet as plain data. In the result of `readSheet`, every number is finite and no size is negative.
struct SheetData {
    std::string file{};  ///< The path or label that messages give for the sheet.
    int format = 0;      ///< The number of cocos2d's plist format, from 0 to 3.
    /// The texture's path as stored. If the file names none, the PNG with the sheet's own name.
    std::string texture{};
    bool premultiplied = false;  ///< True if the sheet says that its texture's colours are multiplied by alpha.
    std::vector<SheetFrameData> frames{};  ///< The frames, in the order of the file.
    std::vector<Warning> warnings{};       ///< The faults that were worked around while reading.
    /// A second path that the file gives, which is tried if `texture` is not found; or empty.
    std::string fallbackTexture{};
};

/// Reads a sprite sheet: an XML `.plist` in cocos2d's formats 0 to 3, as TexturePacker and Zwoptex write it. The
/// texture is not read.
/// @throws Error if the file is missing or malformed, or exceeds `options.limits`.
[[nodiscard]] SheetData readSheet(std::string_view path, const ReadOptions& options = {});
/// Reads a sprite sheet's `.plist` from memory. `name` labels messages and is never opened.
/// @throws Error if the data is malformed or exceeds `options.limits`.
[[nodiscard]] SheetData readSheet(std::span<const std::byte> bytes, std::string_view name,
                                  const ReadOptions& options = {});

}  // namespace s3d
