#pragma once

#include "scene/draw_list.h"

// Both return the end of what they have written. `out` may be uncached memory, which is never read.
namespace s3d::detail {

/// Four for each quad: at its origin, across, opposite and up.
Vertex2D* writeVertices(std::span<const Quad> quads, Vertex2D* out);
/// Six for each quad, for vertices from `firstVertex` on.
std::uint32_t* writeQuadIndices(std::size_t quads, std::size_t firstVertex, std::uint32_t* out);
/// Writes the indices of the runs one after another, and returns their end.
std::uint32_t* writeIndices(std::span<const IndexRun> runs, std::uint32_t* out);

}  // namespace s3d::detail
