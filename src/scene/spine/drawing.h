#pragma once

#include "scene/spine/instance.h"

namespace s3d::detail::spine {

/// Draws the slots in their draw order, each followed by its slot node, if it has one.
void drawSkeleton(Instance& instance, const DrawContext& context);

/// Draws the lines that `instance.debug` asks for.
void drawDebugLines(Instance& instance, const DrawContext& context);

}  // namespace s3d::detail::spine
