#pragma once

#include "scene/draw_list.h"

namespace s3d::detail {

/// Instance data lies in float textures of this width: the most that every ES 3.0 driver takes, also for the height.
inline constexpr std::size_t instanceTextureSide = 2048;

/// For each instance: three rows of its transform, its tint, and (first texel of its palette, light mask, first texel
/// of its morph weights, first texel of its `MaterialNumbers`). Its flash and its material's `uniformTexels` follow
/// those numbers.
inline constexpr std::size_t texelsPerInstance = 5;

/// So many quads in a row are worth a draw call of their own, in which the GPU finds their corners.
inline constexpr std::size_t fewestInstancedQuads = 4096;

struct MeshBatch {
    const MeshDraw* draw;  ///< The first instance, which has the state of all.
    std::uint32_t page;
    std::uint32_t firstTexel;
    std::uint32_t instances;
};

/// Quads and triangles of the frame's vertex stream, by their indices.
struct StreamBatch {
    QuadState state;
    std::uint32_t first;
    std::uint32_t count;
};

/// Quads of the frame's buffer of quad instances.
struct InstancedQuadBatch {
    QuadState state;
    std::uint32_t first;
    std::uint32_t count;
};

struct RetainedBatch {
    QuadState state;
    const RetainedDraw* draw;
};

struct SkyBatch {
    const SkyDraw* draw;
};

/// One draw call.
struct Batch {
    std::uint32_t pass;
    std::uint32_t clip;
    std::variant<MeshBatch, StreamBatch, InstancedQuadBatch, RetainedBatch, SkyBatch> content;
};

/// Quads, or triangles in `DrawList::vertices`.
using FlatRun = std::variant<std::span<const Quad>, std::span<const IndexRun>>;

/// The texels that are uploaded as one texture.
struct InstancePage {
    std::size_t firstTexel;
    std::size_t rows;
};

/// A frame, sorted and merged into draw calls. It points into the `DrawList` that it was made from.
struct FramePlan {
    std::vector<Batch> batches;
    std::vector<InstancePage> pages;
    std::vector<glm::vec4> texels;                     ///< May be longer than the pages need.
    std::vector<std::span<const Quad>> instancedRuns;  ///< In the order of the buffer of quad instances.
    std::size_t instancedQuadCount = 0;
    std::vector<FlatRun> flatRuns;  ///< In the order of the vertex stream.
    std::size_t quadCount = 0;      ///< Of that stream, whose vertices follow `DrawList::vertices`.
    std::size_t indexCount = 0;     ///< Of that stream.
};

}  // namespace s3d::detail
