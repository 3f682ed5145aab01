#pragma once

#include "scene/draw_list.h"

// Each function returns the end of what it has written. `out` may be uncached, mapped memory, so it is never read.
namespace s3d::detail {

/// Writes four vertices for each quad: at its origin, across, opposite and up.
Vertex2D* writeVertices(std::span<const Quad> quads, Vertex2D* out);
/// Writes six indices for each quad, whose vertices are consecutive from `firstVertex` on.
std::uint32_t* writeQuadIndices(std::size_t quads, std::size_t firstVertex, std::uint32_t* out);
/// Writes the indices of the runs one after another.
std::uint32_t* writeIndices(std::span<const IndexRun> runs, std::uint32_t* out);

}  // namespace s3d::detail
