#include <map>

#include <assimp/scene.h>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/model/morphs.h"
#include "formats/model/triangulator.h"
#include "import/source_tree.h"
#include "passes/mesh_edit.h"
#include "passes/normals.h"

namespace s3d::detail {
namespace {

/// Exporters write NaN for the normals of triangles without area. A zero normal is computed again later.
glm::vec3 finiteOrZero(const aiVector3D& vector) {
    return std::isfinite(vector.x + vector.y + vector.z) ? glm::vec3(vector.x, vector.y, vector.z) : glm::vec3(0);
}

MeshData copyVertices(const aiMesh& source, std::span<const unsigned> sets) {
    std::vector<const aiVector3D*> uvs;
    for (const unsigned set : sets) {
        if (source.HasTextureCoords(set)) uvs.push_back(source.mTextureCoords[set]);
    }
    MeshData mesh{.attributes = {Attribute::Position, Attribute::Normal}, .parts = {{}}};
    if (source.HasVertexColors(0)) mesh.attributes.push_back(Attribute::Color);
    if (source.HasTangentsAndBitangents())
        mesh.attributes.insert(mesh.attributes.end(), {Attribute::Tangent, Attribute::Binormal});
    mesh.attributes.insert(mesh.attributes.end(), uvAttributes.begin(), uvAttributes.begin() + std::ssize(uvs));

    mesh.vertices.reserve(mesh.stride() * source.mNumVertices);
    const auto append = [&mesh](auto vector) {
        for (int i = 0; i < vector.length(); ++i) mesh.vertices.push_back(vector[i]);
    };
    for (unsigned i = 0; i < source.mNumVertices; ++i) {
        append(glm::vec3(source.mVertices[i].x, source.mVertices[i].y, source.mVertices[i].z));
        append(source.HasNormals() ? finiteOrZero(source.mNormals[i]) : glm::vec3(0));
        if (source.HasVertexColors(0)) {
            const aiColor4D& stored = source.mColors[0][i];
            append(glm::vec4(stored.r, stored.g, stored.b, stored.a));
        }
        if (source.HasTangentsAndBitangents()) {
            append(finiteOrZero(source.mTangents[i]));
            append(finiteOrZero(source.mBitangents[i]));
        }
        for (const aiVector3D* set : uvs) append(glm::vec2(set[i].x, 1 - set[i].y));
    }
    return mesh;
}

class MeshImporter {
public:
    MeshImporter(const aiScene& scene, bool linearColors, ModelData& model)
        : scene_(scene), linearColors_(linearColors), model_(model) {}

    void add(const MeshSource& source, std::size_t slot) {
        const unsigned meshIndex = source.assimp->mMeshes[slot];
        require(meshIndex < scene_.mNumMeshes, "a node names a mesh that does not exist");
        const aiMesh& mesh = *scene_.mMeshes[meshIndex];
        require(mesh.mMaterialIndex < scene_.mNumMaterials, "a mesh names a material that does not exist");
        name_ = quote(model_.nodes[source.node].name);

        if (!mesh.HasPositions()) return;
        const MeshSurface surface = source.findSurface ? source.findSurface(mesh) : surfaceFor(mesh);
        NodePartData part{.material = surface.material};
        const std::string geometry(asText(std::as_bytes(std::span(&source.geometry, 1))));
        const auto [instance, isNew] = instances_.try_emplace({meshIndex, geometry, surface.uvSets}, noIndex);
        // A skinned or morphed mesh is converted for each instance, which has bones and morph targets of its own.
        if (isNew || mesh.HasBones() || source.findMorphOffsets)
            instance->second = convert(mesh, source, surface, part.bones);
        if (instance->second == noIndex) return;
        part.mesh = instance->second;
        model_.nodes[source.node].parts.push_back(std::move(part));
    }

private:
    void require(bool holds, const char* otherwise) const {
        if (!holds) throw Error(ErrorCode::Malformed, {.file = model_.file}, otherwise);
    }

    MeshSurface surfaceFor(const aiMesh& mesh) {
        const auto [entry, isNew] = surfaces_.try_emplace({mesh.mMaterialIndex, mesh.GetNumUVChannels()});
        if (!isNew) return entry->second;
        MaterialData material = convertMaterial(scene_, mesh.mMaterialIndex, linearColors_, model_);
        entry->second = {static_cast<std::uint32_t>(model_.materials.size()),
                         orderUvSets(material, mesh.GetNumUVChannels())};
        model_.materials.push_back(std::move(material));
        return entry->second;
    }

    /// Returns the mesh's index in the model; `noIndex` if it has no polygons.
    std::uint32_t convert(const aiMesh& stored, const MeshSource& source, const MeshSurface& surface,
                          std::vector<SkinBone>& bones) {
        MeshData mesh = copyVertices(stored, surface.uvSets);
        triangulate(stored, mesh);
        if (mesh.parts[0].indices.empty()) return noIndex;
        if (stored.HasBones()) bones = addSkin(stored, source, mesh);
        if (source.findMorphOffsets) {
            mesh.morphOffsets = source.findMorphOffsets(stored);
            sortMorphOffsets(mesh.morphOffsets);
        } else if (stored.mNumAnimMeshes > 0) {
            warnOfLoss(model_, fmt::format("the morph targets of {} are left out", name_));
        }
        transformMesh(mesh, source.geometry);
        weldVertices(mesh);
        completeNormals(mesh);
        model_.meshes.push_back(std::move(mesh));
        return static_cast<std::uint32_t>(model_.meshes.size() - 1);
    }

    /// Assimp's own triangulation loses triangles of awkward polygons.
    void triangulate(const aiMesh& stored, MeshData& mesh) {
        const VertexView<glm::vec3> positions(mesh, Attribute::Position);
        std::vector<std::uint32_t>& indices = mesh.parts[0].indices;
        std::vector<glm::vec3> corners;
        for (const aiFace& face : std::span(stored.mFaces, stored.mNumFaces)) {
            corners.clear();
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
                require(index < stored.mNumVertices, "a polygon names a vertex that does not exist");
                corners.push_back(positions[index]);
            }
            if (corners.size() < 3) {
                warnOfLoss(model_, fmt::format("the lines and points of {} are left out", name_));
            } else if (corners.size() == 3) {
                indices.insert(indices.end(), face.mIndices, face.mIndices + 3);
            } else {
                for (const std::uint32_t corner : triangulator_.triangulate(corners))
                    indices.push_back(face.mIndices[corner]);
            }
        }
        if (triangulator_.gaveUp())
            warnOfLoss(model_, "a polygon has too many corners to be split exactly, and may be drawn wrongly");
    }

    std::vector<SkinBone> addSkin(const aiMesh& stored, const MeshSource& source, MeshData& mesh) {
        std::vector<SkinBone> bones;
        std::vector<std::vector<Influence>> influences(stored.mNumVertices);
        for (const aiBone* listed : std::span(stored.mBones, stored.mNumBones)) {
            const aiBone& bone = *listed;
            const std::optional found = source.findBone(bone);
            bool used = false;
            for (const aiVertexWeight& weight : std::span(bone.mWeights, bone.mNumWeights)) {
                if (weight.mVertexId >= stored.mNumVertices || !(weight.mWeight > 0) || !std::isfinite(weight.mWeight))
                    continue;
                used = true;
                if (found)
                    influences[weight.mVertexId].push_back({static_cast<std::uint32_t>(bones.size()), weight.mWeight});
            }
            if (used && found) bones.push_back(*found);
            if (used && !found)
                warnOfLoss(model_, fmt::format("the bone {} is not in the scene", quote(fromAssimp(bone.mName))));
        }
        if (bones.empty()) return bones;

        // A vertex without weights follows the mesh's own node.
        const Influence ownNode{static_cast<std::uint32_t>(bones.size()), 1};
        if (std::ranges::any_of(influences, &std::vector<Influence>::empty)) bones.push_back({.node = source.node});
        for (std::vector<Influence>& ofVertex : influences) {
            if (ofVertex.empty()) ofVertex.push_back(ownNode);
        }
        storeWeights(influences, mesh);
        return bones;
    }

    void storeWeights(std::span<std::vector<Influence>> influences, MeshData& mesh) {
        constexpr float noticeableLoss = 0.1f;
        addAttributes(mesh, {Attribute::BlendWeight, Attribute::BlendIndex});
        const VertexWriter<glm::vec4> weightsOf(mesh, Attribute::BlendWeight);
        const VertexWriter<glm::vec4> bonesOf(mesh, Attribute::BlendIndex);
        float largestLoss = 0;
        for (std::size_t vertex = 0; vertex < influences.size(); ++vertex) {
            glm::vec4 weights;
            glm::vec4 bones;
            largestLoss = std::max(largestLoss, storeInfluences(influences[vertex], 4, weights, bones));
            weightsOf.set(vertex, weights);
            bonesOf.set(vertex, bones);
        }
        if (largestLoss < noticeableLoss) return;
        warnOfLoss(
            model_,
            fmt::format("{} has vertices with more than four weights that matter; the four largest are kept", name_));
    }

    const aiScene& scene_;
    bool linearColors_;
    ModelData& model_;
    std::string name_;  // The quoted name of the current node, for messages.
    Triangulator triangulator_;
    // Converted meshes, keyed by Assimp's mesh, the bytes of the geometric transform, and the UV sets.
    std::map<std::tuple<unsigned, std::string, std::vector<unsigned>>, std::uint32_t> instances_;
    // Keyed by Assimp's material and the number of UV sets.
    std::map<std::pair<unsigned, unsigned>, MeshSurface> surfaces_;
};

}  // namespace

void addMeshes(const aiScene& scene, const SourceTree& tree, ModelData& model) {
    MeshImporter importer(scene, tree.linearColors, model);
    for (const MeshSource& source : tree.sources) {
        for (std::size_t slot = 0; slot < source.assimp->mNumMeshes; ++slot) importer.add(source, slot);
    }
}

}  // namespace s3d::detail
