#pragma once

#include "scene/spine/instance.h"

namespace s3d::detail::spine {

/// Draws the slots in their order, each followed by its node.
void drawSkeleton(Instance& instance, const DrawContext& context);

/// The lines that `instance.debug` asks for.
void drawDebugLines(Instance& instance, const DrawContext& context);

}  // namespace s3d::detail::spine
