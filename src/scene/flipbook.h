#pragma once

#include <functional>
#include <vector>

#include <sprite3d/scene/sprite.h>

#include "scene/timed_node.h"

namespace s3d::detail {

/// Plays a sprite's frame animation.
class Flipbook final : public TimedNode {
public:
    explicit Flipbook(Sprite& sprite) : TimedNode(sprite) {}

    void advance(double seconds) override;
    void deliverFinish() override;

    std::vector<SpriteFrame> frames;  ///< Empty unless an animation is playing.
    FrameAnimationOptions options;
    double time = 0;
    std::size_t shown = 0;
    std::function<void()> dueCallback;  ///< The finish callback, from the end of the animation until it is delivered.
};

}  // namespace s3d::detail
