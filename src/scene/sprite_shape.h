#pragma once

#include <sprite3d/scene/sprite.h>

namespace s3d::detail {

/// The state that a sprite of a whole texture does without.
struct SpriteShape {
    /// Moves its frame animation on.
    void advance(double seconds);

    Sprite* owner;
    std::optional<FrameLayout> layout{};  ///< Nothing for the whole texture, whose size may change.
    bool premultiplied = false;
    glm::bvec2 flipped{false};
    Insets borders{};

    std::vector<SpriteFrame> frames{};  ///< Empty unless it is playing.
    FrameAnimationOptions animation{};
    double time = 0;
    std::size_t shown = 0;
    std::uint32_t clockSlot = noIndex;
};

}  // namespace s3d::detail
