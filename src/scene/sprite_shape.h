#pragma once

#include "scene/patches.h"
#include "scene/sprite_fill.h"
#include "scene/timed_node.h"

namespace s3d::detail {

/// Shows a sprite's frames in turn.
class Flipbook final : public TimedNode {
public:
    explicit Flipbook(Sprite& sprite) : TimedNode(sprite) {}

    void advance(double seconds) override;
    void deliverFinish() override;

    std::vector<SpriteFrame> frames;  ///< Empty unless it is playing.
    FrameAnimationOptions options;
    double time = 0;
    std::size_t shown = 0;
    std::function<void()> dueCallback;  ///< From the finish until it is delivered.
};

/// The state that a sprite of a whole texture does without. What a frame reads comes first.
struct SpriteShape {
    /// Null if it has none.
    [[nodiscard]] static const SpriteShape* of(const Sprite& sprite) { return sprite.shape_.get(); }

    /// To be called when layout, flips or borders have changed.
    void refit();

    /// What the sprite shows, in a space in which the content runs from (0, 0) to (1, 1).
    [[nodiscard]] std::span<const Patch> unitPatches(const Sprite& sprite, std::array<Patch, 9>& room) const {
        return isOnePatch ? std::span(&onlyPatch, 1) : slice(sprite, room);
    }
    [[nodiscard]] std::span<const Patch> slice(const Sprite& sprite, std::array<Patch, 9>& room) const;

    Patch onlyPatch{};  ///< If `isOnePatch`, which then holds at any size.
    bool isOnePatch = false;
    bool hasPixelUvs = false;  ///< The patches' UVs are in pixels, since the texture's size may change.
    bool premultiplied = false;
    glm::bvec2 flipped{false};
    float fillAmount = 1;
    std::optional<FrameLayout> layout{};  ///< Nothing for the whole texture.
    Insets borders{};
    FillShape fill{};
    std::unique_ptr<Flipbook> flipbook{};
};

}  // namespace s3d::detail
