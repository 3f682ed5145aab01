#pragma once

#include <sprite3d/formats/model_data.h>

// These functions are for meshes of one part.
namespace s3d::detail {

/// Normalises the normals. Where there are none, or one is zero, the triangle's normal is used.
void completeNormals(MeshData& mesh);

/// Gives all vertices at one position their mean normal.
void averageNormals(MeshData& mesh);

/// Gives a mesh with UVs unit tangents, along growing U, and binormals, towards the top of the texture. Usable ones are
/// kept.
void completeTangents(MeshData& mesh);

}  // namespace s3d::detail
