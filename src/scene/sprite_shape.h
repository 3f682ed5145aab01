#pragma once

#include "scene/flipbook.h"
#include "scene/patches.h"
#include "scene/sprite_fill.h"

namespace s3d::detail {

/// The state that a sprite showing a whole texture does not need. The members that a frame reads come first.
struct SpriteShape {
    /// Null if the sprite has never needed a shape.
    [[nodiscard]] static const SpriteShape* of(const Sprite& sprite) { return sprite.shape_.get(); }

    /// Updates the cached patch. Call it after `layout`, `flipped` or `borders` has changed.
    void refit();

    /// The patches that the sprite shows, in a space in which the content runs from (0, 0) to (1, 1).
    [[nodiscard]] std::span<const Patch> unitPatches(const Sprite& sprite, std::array<Patch, 9>& room) const {
        return isOnePatch ? std::span(&onlyPatch, 1) : slice(sprite, room);
    }
    [[nodiscard]] std::span<const Patch> slice(const Sprite& sprite, std::array<Patch, 9>& room) const;

    Patch onlyPatch{};  ///< Valid if `isOnePatch`, in which case the patch does not depend on the content size.
    bool isOnePatch = false;
    /// True if the patches' UVs are in pixels, which stay right when the texture's size changes.
    bool hasPixelUvs = false;
    bool premultiplied = false;
    glm::bvec2 flipped{false};
    float fillAmount = 1;
    std::optional<FrameLayout> layout{};  ///< Empty for the whole texture.
    Insets borders{};
    FillShape fill{};
    std::unique_ptr<Flipbook> flipbook{};
};

}  // namespace s3d::detail
