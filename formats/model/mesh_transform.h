#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// Moves all that has a place or a direction. A mirror also turns the triangles round, so that they still face
/// outwards.
void transformMesh(MeshData& mesh, const glm::mat4& transform);
void reverseWinding(MeshData& mesh);
[[nodiscard]] glm::vec3 transformNormal(const glm::mat4& transform, glm::vec3 normal);

}  // namespace s3d::detail
