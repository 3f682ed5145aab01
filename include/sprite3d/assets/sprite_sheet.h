#pragma once

#include <map>

#include <sprite3d/assets/texture.h>
#include <sprite3d/formats/sheet_data.h>

namespace s3d {

namespace detail {
class FrameRun;
}

/// A picture within a texture, as a `Sprite` shows it.
struct SpriteFrame {
    std::shared_ptr<const Texture> texture{};  ///< The texture that holds the picture.
    FrameLayout layout{};                      ///< Where the picture lies in the texture.
    std::optional<glm::vec2> anchor{};  ///< If set, the anchor point that a sprite takes when it is given the frame.
    bool premultiplied = false;         ///< True if the texture's colours are already multiplied by its alpha.

    /// Makes a frame from a rectangle of a texture, in pixels from the texture's top left.
    [[nodiscard]] static SpriteFrame of(std::shared_ptr<const Texture> texture, glm::vec2 position, glm::vec2 size) {
        return {.texture = std::move(texture), .layout = {.position = position, .size = size, .sourceSize = size}};
    }
};

/// The named frames of one texture (a texture atlas). A sheet is immutable, needs no GL context, and may be used from
/// any thread.
class SpriteSheet {
public:
    /// Makes a sheet from the result of `readSheet`, or from data that the program has made. The texture must not be
    /// null.
    [[nodiscard]] static std::shared_ptr<const SpriteSheet> create(SheetData data,
                                                                   const std::shared_ptr<const Texture>& texture);

    /// The frame with that name or alias.
    /// @throws Error if there is no such frame.
    [[nodiscard]] const SpriteFrame& frame(std::string_view name) const;
    /// The frame with that name or alias, or empty if there is none.
    [[nodiscard]] std::optional<SpriteFrame> findFrame(std::string_view name) const;
    /// The frames whose names start with `prefix`, in natural order: "run2" comes before "run10". Aliases count only if
    /// no name matches.
    /// @throws Error if no frame matches.
    [[nodiscard]] std::vector<SpriteFrame> frames(std::string_view prefix = "") const;

    /// The sheet's plain data.
    [[nodiscard]] const SheetData& data() const { return data_; }
    /// The faults in the sheet's file and its texture that were worked around.
    [[nodiscard]] std::span<const Warning> warnings() const { return data_.warnings; }

private:
    friend class detail::FrameRun;

    SpriteSheet(SheetData data, const std::shared_ptr<const Texture>& texture);

    SheetData data_;
    std::vector<SpriteFrame> frames_;
    std::map<std::string, std::size_t, std::less<>> indices_;
};

}  // namespace s3d
