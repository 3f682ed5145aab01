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

// An import has two halves. Nodes and clips come from Assimp, except for FBX, where they come from the file's own
// records. Meshes always come from Assimp. A `SourceTree` joins the halves.
namespace s3d::detail {

struct ColladaFile;

/// The material and UV sets of one of Assimp's meshes.
struct MeshSurface {
    std::uint32_t material = noIndex;  ///< An index into the model's materials.
    std::vector<unsigned> uvSets{};    ///< The UV sets of Assimp's mesh, in the order in which the model has them.
};

/// A node of the model that Assimp has meshes for.
struct MeshSource {
    std::uint32_t node;
    const aiNode* assimp;
    /// Resolves a bone of one of the node's meshes. Returns nothing if the scene lacks the bone's node.
    std::function<std::optional<SkinBone>(const aiBone&)> findBone;
    glm::mat4 geometry{1};  ///< A transform of the node's meshes alone, and not of its children.
    /// Gives a mesh its material. If the function is empty, the mesh gets the material that Assimp has read.
    std::function<MeshSurface(const aiMesh&)> findSurface{};
    /// Gives the morph offsets of one of the node's meshes. The function may be empty.
    std::function<std::vector<MorphOffset>(const aiMesh&)> findMorphOffsets{};
};

struct SourceTree {
    std::vector<MeshSource> sources{};
    bool linearColors = false;
};

/// Adds nodes and clips as Assimp gives them. `collada` is empty for other formats.
[[nodiscard]] SourceTree readAssimpTree(const aiScene& scene, const ColladaFile& collada, const Limits& limits,
                                        ModelData& model);

/// Adds the meshes and their materials, and attaches them to the model's nodes.
void addMeshes(const aiScene& scene, const SourceTree& tree, ModelData& model);

[[nodiscard]] MaterialData convertMaterial(const aiScene& scene, unsigned index, bool linearColors, ModelData& model);

/// Chooses the UV sets that a mesh with `count` of them keeps: first that of the diffuse texture, which is the only one
/// that cocos2d-x reads, then those of other textures, then the rest. Renumbers the textures' sets to match.
[[nodiscard]] std::vector<unsigned> orderUvSets(MaterialData& material, std::size_t count);

/// Appends a node. Enforces the limits on count and depth, so a caller may recurse after each call.
std::uint32_t addImportedNode(NodeData node, const Limits& limits, ModelData& model);

/// Appends a morph target of a node, under a name that `names` has not given out yet.
std::uint32_t addImportedMorphTarget(const std::string& name, float weight, std::uint32_t node, UniqueNames& names,
                                     const Limits& limits, ModelData& model);

/// Warns that something in the file will not be in the model, unless the same warning is already there.
void warnOfLoss(ModelData& model, std::string message);

[[nodiscard]] glm::mat4 fromAssimp(const aiMatrix4x4& matrix);
[[nodiscard]] std::string fromAssimp(const aiString& text);

}  // namespace s3d::detail
