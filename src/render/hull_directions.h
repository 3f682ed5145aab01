#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// For each vertex, the displacement that moves the triangles around it outwards by about 1, for an outline's hull.
/// Vertices at the same position get the same displacement, so that the hull does not tear at hard edges and seams, as
/// it would along the normals.
[[nodiscard]] std::vector<glm::vec3> hullDirectionsOf(const MeshData& mesh);

}  // namespace s3d::detail
