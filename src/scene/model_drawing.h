#pragma once

#include <functional>

#include "scene/frame_writer.h"
#include "scene/model_instance.h"

namespace s3d::detail {

/// Culls a model, poses it if it is in view or casts a shadow, and adds its draws.
void addModelToFrame(ModelInstance& instance, const DrawContext& context);

using StillDrawSink = std::function<void(const MeshDraw& draw, const CenteredBox& worldBox)>;

/// Gives `sink` the solid draws of a model, which stay valid until the node calls `forgetCachedDraws`. There are none
/// unless the model is at rest and all its visible submeshes are rigid and opaque. `color` is the node's displayed
/// colour.
void describeStillModel(ModelInstance& instance, const glm::vec4& color, FrameWriter& writer,
                        const StillDrawSink& sink);
/// Adds a draw from `describeStillModel` to the shadow maps that its box touches.
void castShadow(const MeshDraw& draw, const CenteredBox& worldBox, ShadowCascades& shadows);

}  // namespace s3d::detail
