#pragma once

#include "scene/model_instance.h"

namespace s3d::detail {

/// Culls the instance, and adds what is left of it to the frame and its shadows.
void addModelToFrame(ModelInstance& instance, const DrawContext& context);

}  // namespace s3d::detail
