#pragma once

#include "import/fbx/fbx_geometry.h"

struct aiBone;
struct aiMesh;
struct aiNode;
struct aiScene;

// The FBX 7 file that Assimp gets in place of the user's. It holds checked geometry, skins and material slots, and
// nothing else. Every name in it is a number, by which the functions below find Assimp's results again.
namespace s3d::detail {

[[nodiscard]] std::string writeCleanFbx(std::span<const FbxGeometry> geometries);

/// For each geometry, the node that holds its meshes, or null.
[[nodiscard]] std::vector<const aiNode*> findCleanNodes(const aiScene& scene, std::size_t geometryCount);
/// An index into `FbxGeometry::surfaces`.
[[nodiscard]] std::size_t surfaceOf(const aiScene& scene, const aiMesh& mesh);
/// An index into `FbxGeometry::clusters`.
[[nodiscard]] std::size_t clusterOf(const aiBone& bone);
/// For each vertex of a mesh that was made from `geometry`, an index into `FbxGeometry::points`.
[[nodiscard]] std::vector<std::uint32_t> controlPointsOf(const aiMesh& mesh, const FbxGeometry& geometry);

}  // namespace s3d::detail
