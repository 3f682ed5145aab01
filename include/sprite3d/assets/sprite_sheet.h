#pragma once

#include <map>

#include <sprite3d/assets/texture.h>
#include <sprite3d/formats/sheet_data.h>

namespace s3d {

namespace detail {
class FrameRun;
}

/// A picture within a texture.
struct SpriteFrame {
    std::shared_ptr<const Texture> texture{};
    FrameLayout layout{};
    std::optional<glm::vec2> anchor{};  ///< A sprite that is given the frame takes it as its anchor point.
    bool premultiplied = false;         ///< The texture's colours are already multiplied by its alpha.

    /// A rectangle in pixels from the texture's top left.
    [[nodiscard]] static SpriteFrame of(std::shared_ptr<const Texture> texture, glm::vec2 position, glm::vec2 size) {
        return {.texture = std::move(texture), .layout = {.position = position, .size = size, .sourceSize = size}};
    }
};

/// Named frames of one texture. It never changes, needs no GL, and may be used from any thread.
class SpriteSheet {
public:
    /// From what `readSheet` returned, or from data that a program made. The texture must not be null.
    [[nodiscard]] static std::shared_ptr<const SpriteSheet> create(SheetData data,
                                                                   const std::shared_ptr<const Texture>& texture);

    /// By its name or an alias. @throws Error if there is none.
    [[nodiscard]] const SpriteFrame& frame(std::string_view name) const;
    /// As `frame`, but nothing if there is none.
    [[nodiscard]] std::optional<SpriteFrame> findFrame(std::string_view name) const;
    /// Those whose names start so, with numbers in their order: "run2" comes before "run10". Aliases count only if no
    /// name matches. @throws Error if there is none.
    [[nodiscard]] std::vector<SpriteFrame> frames(std::string_view prefix = "") const;

    [[nodiscard]] const SheetData& data() const { return data_; }
    /// What went wrong with the file and its texture, and was survived.
    [[nodiscard]] std::span<const Warning> warnings() const { return data_.warnings; }

private:
    friend class detail::FrameRun;

    SpriteSheet(SheetData data, const std::shared_ptr<const Texture>& texture);

    SheetData data_;
    std::vector<SpriteFrame> frames_;
    std::map<std::string, std::size_t, std::less<>> indices_;
};

}  // namespace s3d
