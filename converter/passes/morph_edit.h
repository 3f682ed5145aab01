#pragma once

#include <span>

#include <sprite3d/formats/model_data.h>

// Keeps morph offsets with their vertices.
namespace s3d::detail {

/// The offsets for a new mesh whose vertex i is vertex `sources[i]` of the mesh that has `offsets`.
[[nodiscard]] std::vector<MorphOffset> gatherOffsets(std::span<const MorphOffset> offsets,
                                                     std::span<const std::uint32_t> sources);

/// For each vertex, a number that two vertices share only if every morph target moves them alike.
[[nodiscard]] std::vector<std::uint32_t> morphClassesOf(const MeshData& mesh);

/// Moves the vertices by these weights of the model's targets, and drops the offsets.
void applyMorphs(MeshData& mesh, std::span<const float> weights);

}  // namespace s3d::detail
