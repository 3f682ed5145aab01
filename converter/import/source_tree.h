#pragma once

#include <functional>

#include <assimp/matrix4x4.h>
#include <assimp/types.h>

#include <sprite3d/core/limits.h>
#include <sprite3d/formats/model_data.h>

#include "formats/model/unique_names.h"

struct aiBone;
struct aiMesh;
struct aiNode;
struct aiScene;

// An import has two halves. Nodes and clips come from the file's own records where Assimp gets them wrong, which is
// for FBX. Meshes always come from Assimp. A `SourceTree` joins the halves.
namespace s3d::detail {

struct ColladaFile;

/// What one of Assimp's meshes is drawn with.
struct MeshSurface {
    std::uint32_t material = noIndex;  ///< In the model.
    std::vector<unsigned> uvSets{};    ///< Those of Assimp's mesh, in the order that the model has them in.
};

/// A node of the model that Assimp has meshes for.
struct MeshSource {
    std::uint32_t node;
    const aiNode* assimp;
    /// For a bone of one of its meshes. Nothing if the scene lacks the node.
    std::function<std::optional<SkinBone>(const aiBone&)> findBone;
    glm::mat4 geometry{1};  ///< Belongs to its meshes alone, and not to its children.
    /// May be empty, and then the mesh gets the material that Assimp has read.
    std::function<MeshSurface(const aiMesh&)> findSurface{};
    /// For the vertices of one of its meshes. May be empty.
    std::function<std::vector<MorphOffset>(const aiMesh&)> findMorphOffsets{};
};

struct SourceTree {
    std::vector<MeshSource> sources{};
    bool linearColors = false;
};

/// Adds nodes and clips as Assimp gives them. `collada` is empty for other formats.
[[nodiscard]] SourceTree readAssimpTree(const aiScene& scene, const ColladaFile& collada, const Limits& limits,
                                        ModelData& model);

/// Adds the meshes and their materials, and hangs them on the model's nodes.
void addMeshes(const aiScene& scene, const SourceTree& tree, ModelData& model);

[[nodiscard]] MaterialData convertMaterial(const aiScene& scene, unsigned index, bool linearColors, ModelData& model);

/// Chooses the UV sets that a mesh with `count` of them keeps: first that of the diffuse texture, which is the only one
/// that cocos2d-x reads, then those of other textures, then the rest. Renumbers the textures' sets to match.
[[nodiscard]] std::vector<unsigned> orderUvSets(MaterialData& material, std::size_t count);

/// Appends a node, once the limits on count and depth allow it. So a caller may recurse after each call.
std::uint32_t addImportedNode(NodeData node, const Limits& limits, ModelData& model);

/// Appends a morph target of a node, under a name that `names` has not given out yet.
std::uint32_t addImportedMorphTarget(const std::string& name, float weight, std::uint32_t node, UniqueNames& names,
                                     const Limits& limits, ModelData& model);

/// Says, once, what the file has and the model will not.
void warnOfLoss(ModelData& model, std::string message);

[[nodiscard]] glm::mat4 fromAssimp(const aiMatrix4x4& matrix);
[[nodiscard]] std::string fromAssimp(const aiString& text);

}  // namespace s3d::detail
