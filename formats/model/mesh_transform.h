#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// Transforms positions, normals, tangents and morph offsets. A mirroring transform also reverses the winding, so that
/// the triangles still face outwards.
void transformMesh(MeshData& mesh, const glm::mat4& transform);
void reverseWinding(MeshData& mesh);
[[nodiscard]] glm::vec3 transformNormal(const glm::mat4& transform, glm::vec3 normal);

}  // namespace s3d::detail
