#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// For each vertex, the way that moves the triangles around it outwards by about 1. Vertices at one position get the
/// same, so that a hull does not tear at hard edges and seams, as it would along the normals.
[[nodiscard]] std::vector<glm::vec3> hullDirectionsOf(const MeshData& mesh);

}  // namespace s3d::detail
