#pragma once

#include "render/frame_plan.h"

namespace s3d::detail {

/// The one 2D vertex. A fragment is texture × `color` + (texture's alpha − texture) × `dark`, so that a `dark` other
/// than black gives a two-colour tint. Both are premultiplied.
struct Vertex2D {
    glm::vec3 position;
    glm::vec2 uv;
    Pixel color;
    Pixel dark;
};

/// Writes four vertices for each quad of the plan: bottom left, bottom right, top right, top left.
void writeQuadVertices(const FramePlan& plan, Vertex2D* out);

}  // namespace s3d::detail
