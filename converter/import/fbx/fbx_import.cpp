#include "import/fbx/fbx_import.h"

#include <assimp/scene.h>

#include "core/diagnostics.h"
#include "import/assimp_file.h"
#include "import/fbx/fbx_clean_document.h"
#include "import/fbx/fbx_materials.h"
#include "import/fbx/fbx_tree.h"
#include "import/fbx/fbx_visibility.h"

namespace s3d::detail {
namespace {

/// Has Assimp build the meshes of a tree's nodes, and gives them their materials, bones and shapes.
class FbxMeshes {
public:
    FbxMeshes(const FbxDocument& document, const FbxTree& tree, ModelData& model)
        : document_(document), tree_(tree), model_(model), textures_(document, model) {}

    void add(const ReadOptions& options) {
        for (const FbxNode& node : tree_.nodes()) collect(node, options.limits);
        if (instances_.empty()) return;
        const std::string clean = writeCleanFbx(geometries_);
        const AssimpFile file(std::as_bytes(std::span(clean)), model_.file, ".fbx", options);
        const std::vector<const aiNode*> built = findCleanNodes(file.scene(), geometries_.size());
        SourceTree sources;
        for (const auto& [node, geometry] : instances_)
            sources.sources.push_back(sourceOf(*node, geometries_[geometry], file.scene(), built[geometry]));
        addMeshes(file.scene(), sources, model_);
    }

private:
    void collect(const FbxNode& node, const Limits& limits) {
        const FbxObject* stored = node.mesh();
        if (stored == nullptr || node.isCoarserLevel) return;
        const auto [entry, isNew] = geometryIndices_.try_emplace(stored, geometries_.size());
        if (isNew) geometries_.push_back(readFbxGeometry(document_, *stored, node.object->name, limits, model_));
        if (!geometries_[entry->second].corners.empty()) instances_.emplace_back(&node, entry->second);
    }

    MeshSource sourceOf(const FbxNode& node, const FbxGeometry& geometry, const aiScene& scene, const aiNode* built) {
        if (built == nullptr) {
            throw Error(ErrorCode::Malformed, document_.locate(*node.mesh()->record),
                        "Assimp cannot read the mesh of " + quote(node.object->name));
        }
        for (const FbxGeometry::Cluster& cluster : geometry.clusters) {
            if (const FbxNode* bone = tree_.find(*cluster.bone)) model_.nodes[bone->index].bone = true;
        }
        MeshSource source{.node = node.meshHolder, .assimp = built, .findBone = {}, .geometry = node.geometry()};
        source.findBone = [this, &geometry](const aiBone& stored) -> std::optional<SkinBone> {
            const FbxGeometry::Cluster& cluster = geometry.clusters.at(clusterOf(stored));
            const FbxNode* bone = tree_.find(*cluster.bone);
            if (bone == nullptr) return std::nullopt;
            return SkinBone{bone->index, cluster.inverseBind};
        };
        source.findSurface = [this, &node, &geometry, &scene](const aiMesh& mesh) {
            return surfaceFor(*node.object, geometry, geometry.surfaces.at(surfaceOf(scene, mesh)));
        };
        if (const FbxMorphs& morphs = tree_.morphsOf(node); !morphs.empty()) {
            source.findMorphOffsets = [&morphs, &geometry](const aiMesh& mesh) {
                return morphs.offsetsFor(controlPointsOf(mesh, geometry));
            };
        }
        return source;
    }

    /// An FBX material becomes one material of the model for each set of textures and UV sets that it is used with.
    MeshSurface surfaceFor(const FbxObject& node, const FbxGeometry& geometry, const FbxSurface& surface) {
        const auto at = [](const std::vector<const FbxObject*>& list, std::uint32_t index) {
            return index < list.size() ? list[index] : nullptr;
        };
        const std::vector<const FbxObject*> materials = node.linked("Material");
        const FbxObject* stored = at(materials, surface.material < materials.size() ? surface.material : 0);
        FbxTextureSlots slots(textures_, geometry.uvSets);
        for (const FbxObject::Link& link :
             stored != nullptr ? std::span(stored->links) : std::span<FbxObject::Link>()) {
            if (isFbxTexture(*link.source))
                slots.connect(link.property.empty() ? "DiffuseColor" : link.property, *link.source);
        }
        const std::vector<const FbxObject*> ofNode = node.linked("Texture");
        for (std::size_t slot = 0; slot < surface.textures.size(); ++slot) {
            if (const FbxObject* texture = at(ofNode, surface.textures[slot]))
                slots.connect(geometry.textureSlots[slot], *texture);
        }

        MaterialData material = readFbxMaterial(stored, slots, document_.isFromBlender(), model_);
        MeshSurface result{.uvSets = orderUvSets(material, geometry.uvSets.size())};
        std::vector<std::uint32_t> usedSets;
        usedSets.reserve(material.textures.size());
        for (const TextureData& texture : material.textures) usedSets.push_back(texture.uvSet);
        const auto [entry, isNew] = materials_.try_emplace({stored, slots.left(), usedSets},
                                                           static_cast<std::uint32_t>(model_.materials.size()));
        if (isNew) model_.materials.push_back(std::move(material));
        result.material = entry->second;
        return result;
    }

    using MaterialKey =
        std::tuple<const FbxObject*, std::map<std::string_view, const FbxObject*>, std::vector<std::uint32_t>>;

    const FbxDocument& document_;
    const FbxTree& tree_;
    ModelData& model_;
    FbxTextures textures_;
    std::vector<FbxGeometry> geometries_;
    std::map<const FbxObject*, std::size_t> geometryIndices_;        // Indices into `geometries_`.
    std::vector<std::pair<const FbxNode*, std::size_t>> instances_;  // A node, and its index in `geometries_`.
    std::map<MaterialKey, std::uint32_t> materials_;
};

/// FBX 6 gives a node's kind in the node itself, and FBX 7 in an object that is linked to the node.
void warnOfUnreadKinds(const FbxNode& node, ModelData& model) {
    std::vector<std::string_view> kinds{node.object->subkind};
    for (const FbxObject::Link& link : node.object->links) {
        if (link.source->kind == "Geometry" || link.source->kind == "NodeAttribute")
            kinds.push_back(link.source->subkind);
    }
    for (const std::string_view kind : kinds) {
        if (kind == "Camera" || kind == "Light") warnOfLoss(model, "cameras and lights are left out; their nodes stay");
        if (kind.find("Nurb") == std::string_view::npos && kind != "Patch" && kind != "Line") continue;
        warnOfLoss(model, fmt::format("{} is a curve or a curved surface, and is left out; export it as polygons",
                                      quote(node.object->name)));
    }
}

}  // namespace

void importFbx(std::span<const std::byte> bytes, const ImportOptions& options, ModelData& model) {
    const FbxDocument document(bytes, model.file, options.read.limits);
    if (document.hasDecimalCommas()) {
        addWarning(model.warnings, WarningCode::Repaired, {.file = model.file},
                   "its numbers have decimal commas, which were told from those between numbers by their digits");
    }
    const FbxTree tree(document, options, model);
    FbxMeshes(document, tree, model).add(options.read);
    scaleSkinsWithVisibility(model);
    for (const FbxNode& node : tree.nodes()) warnOfUnreadKinds(node, model);
}

}  // namespace s3d::detail
