#pragma once

#include "scene/model_instance.h"
#include "scene/shadow_cascades.h"

namespace s3d::detail {

/// Needs no pose. The cascades that it leaves out are out of reach at any time of the playing clips.
[[nodiscard]] ShadowCascades::Set coarseShadowTest(ModelInstance& instance, const ShadowCascades& shadows,
                                                   const Affine& world);

/// Culls the instance, and adds what is left of it to the frame and its shadows.
void addModelToFrame(ModelInstance& instance, FrameBuilder& frame, const glm::vec4& color);

}  // namespace s3d::detail
