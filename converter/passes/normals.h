#pragma once

#include <sprite3d/formats/model_data.h>

// For meshes of one part.
namespace s3d::detail {

/// Brings normals to length 1. Where there are none, or one is zero, the triangle's is used.
void completeNormals(MeshData& mesh);

/// Gives all vertices at one position their mean normal.
void averageNormals(MeshData& mesh);

/// Gives a mesh with UVs unit tangents and binormals, along growing U and up the picture. Usable ones are kept.
void completeTangents(MeshData& mesh);

}  // namespace s3d::detail
