#pragma once

#include "scene/draw_list.h"

namespace s3d::detail {

/// The width of the float textures that hold instance data, and their greatest height: the most that every ES 3.0
/// driver takes.
inline constexpr std::size_t instanceTextureSide = 2048;

/// An instance's record has three texels for the rows of its transform, one for its tint, and one of links: (first
/// texel of its palette, light mask, first texel of its morph weights, first texel of its `MaterialNumbers`). Its flash
/// colour and its material's `uniformTexels` follow the `MaterialNumbers`.
inline constexpr std::size_t texelsPerInstance = 5;

/// From this many consecutive quads on, a separate instanced draw call pays off, in which the GPU computes the corners.
inline constexpr std::size_t fewestInstancedQuads = 4096;

struct MeshBatch {
    const MeshDraw* draw;  ///< The first instance, whose state all instances share.
    std::uint32_t page;
    std::uint32_t firstTexel;
    std::uint32_t instances;
};

/// A range of indices in the frame's vertex stream, which holds quads and triangles.
struct StreamBatch {
    QuadState state;
    std::uint32_t first;
    std::uint32_t count;
};

/// A range in the frame's buffer of quad instances.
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

/// A frame, sorted and merged into draw calls. The plan points into the `DrawList` that it was made from.
struct FramePlan {
    std::vector<Batch> batches;
    std::vector<InstancePage> pages;
    std::vector<glm::vec4> texels;                     ///< May be longer than the pages need.
    std::vector<std::span<const Quad>> instancedRuns;  ///< In the order of the buffer of quad instances.
    std::size_t instancedQuadCount = 0;
    std::vector<FlatRun> flatRuns;  ///< In the order of the vertex stream.
    std::size_t quadCount = 0;      ///< The quads in the vertex stream, whose vertices follow `DrawList::vertices`.
    std::size_t indexCount = 0;     ///< The indices in the vertex stream.
};

}  // namespace s3d::detail
