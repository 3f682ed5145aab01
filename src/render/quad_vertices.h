#pragma once

#include "scene/draw_list.h"

// Both write four vertices for each piece, and return the end. `out` may be uncached memory, which is never read.
namespace s3d::detail {

/// At its origin, across, opposite and up.
Vertex2D* writeVertices(std::span<const Quad> quads, Vertex2D* out);

/// A triangle is a quad whose last corner is there twice. So both kinds share indices, and merge.
Vertex2D* writeVertices(std::span<const Vertex2D> corners, Vertex2D* out);

}  // namespace s3d::detail
