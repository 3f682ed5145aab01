#pragma once

#include "scene/spine/instance.h"

namespace s3d::detail::spine {

/// Draws the slots in their order, each followed by its node. `color` is the sprite's displayed one.
void drawSkeleton(Instance& instance, FrameBuilder& frame, const glm::vec4& color);

/// The lines that `instance.debug` asks for.
void drawDebugLines(Instance& instance, FrameBuilder& frame);

}  // namespace s3d::detail::spine
