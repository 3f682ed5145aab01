#include <algorithm>

#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "core/diagnostics.h"
#include "core/text.h"
#include "import/fbx/fbx_tree.h"

// The half of FbxTree that finds, for Assimp's meshes, what the file's own records say of them.
namespace s3d::detail {
namespace {

bool isEmptyMesh(const FbxObject& geometry, const FbxDocument& document) {
    return geometry.subkind() == "Mesh" && document.numbers((*geometry.record)["PolygonVertexIndex"]).empty();
}

/// Its colour and its texture.
MaterialData readBasicMaterial(const FbxObject& stored, bool linearColors) {
    const glm::vec3 color = glm::clamp(stored.vector("DiffuseColor", 1) * stored.number("DiffuseFactor", 1), 0.0, 1.0);
    MaterialData material{.id = stored.name,
                          .diffuse = linearColors ? glm::convertLinearToSRGB(color) : color,
                          .opacity = static_cast<float>(stored.number("Opacity", 1))};
    const auto texture = std::ranges::find(stored.links, "DiffuseColor", &FbxObject::Link::property);
    if (texture != stored.links.end() && texture->source->kind() == "Texture") {
        material.textures.push_back({.file = toUtf8((*texture->source->record)["RelativeFilename"].value().text)});
    }
    return material;
}

/// Assimp gives every instance of a mesh the materials of the first, and reads no others.
struct InstanceMaterials {
    std::variant<unsigned, MaterialData> operator()(unsigned material) const {
        const auto nameOf = [this](unsigned index) { return fromAssimp(scene->mMaterials[index]->GetName()); };
        for (std::size_t slot = 0; slot < std::min(ofFirst.size(), own.size()); ++slot) {
            if (ofFirst[slot] == own[slot] || ofFirst[slot]->name != nameOf(material)) continue;
            for (unsigned other = 0; other < scene->mNumMaterials; ++other) {
                if (nameOf(other) == own[slot]->name) return other;
            }
            return readBasicMaterial(*own[slot], linearColors);
        }
        return material;
    }

    const aiScene* scene;
    std::vector<const FbxObject*> ofFirst;
    std::vector<const FbxObject*> own;
    bool linearColors;
};

}  // namespace

struct FbxTree::Pairing {
    const aiScene& scene;
    SourceTree tree{};
    std::map<const FbxObject*, const FbxObject*> firstInstances{};  // By geometry.
};

SourceTree FbxTree::pairWith(const aiScene& scene) const {
    Pairing pairing{.scene = scene};
    // Blender writes its colours as it holds them.
    pairing.tree.linearColors = document_.isFromBlender();
    pair(roots_, *scene.mRootNode, pairing);
    return std::move(pairing.tree);
}

void FbxTree::pair(std::span<const FbxNode* const> nodes, const aiNode& assimp, Pairing& pairing) const {
    if (nodes.size() != assimp.mNumChildren) {
        throw Error(ErrorCode::Malformed, {.file = model_.file},
                    fmt::format("Assimp and the file disagree on the children of {}", quote(fromAssimp(assimp.mName))));
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const FbxNode& node = *nodes[i];
        const aiNode& twin = *assimp.mChildren[i];
        const std::vector<const FbxObject*> geometries = node.object->linked("Geometry");
        if (twin.mNumMeshes > 0 && !geometries.empty()) {
            const auto findBone = [bones = bonesOf(node)](const aiBone& bone, std::size_t /*place*/) {
                const auto found = bones.find(fromAssimp(bone.mName));
                return found == bones.end() ? std::nullopt : std::optional(found->second);
            };
            const FbxObject& first = *pairing.firstInstances.try_emplace(geometries.front(), node.object).first->second;
            pairing.tree.sources.push_back(
                {node.index, &twin, findBone, node.geometry(),
                 InstanceMaterials{&pairing.scene, first.linked("Material"), node.object->linked("Material"),
                                   pairing.tree.linearColors}});
            if (const FbxMorphs& morphs = morphs_.at(&node); !morphs.empty())
                pairing.tree.sources.back().findMorphOffsets = morphs.pairWith(pairing.scene, twin);
        } else if (!geometries.empty() && !isEmptyMesh(*geometries.front(), document_)) {
            warnOfLoss(model_, fmt::format("{} has no polygons that Assimp can read, and is left out",
                                           quote(node.object->name)));
        }
        pair(node.children, twin, pairing);
    }
}

/// By the name in the file, which only has to be unique within this skin.
std::map<std::string, SkinBone> FbxTree::bonesOf(const FbxNode& node) const {
    std::map<std::string, SkinBone> bones;
    for (const FbxObject* skin : node.object->linked("Geometry").front()->linked("Deformer")) {
        const std::string_view method = (*skin->record)["SkinningType"].value().text;
        if (method == "DualQuaternion" || method == "Blend") {
            warnOfLoss(model_, fmt::format("{} has dual-quaternion skinning, and gets linear skinning",
                                           quote(node.object->name)));
        }
        for (const FbxObject* cluster : skin->linked("Deformer")) {
            const std::vector<double> bind = document_.numbers((*cluster->record)["Transform"]);
            for (const FbxObject* target : cluster->linked("Model")) {
                const auto bone = nodesByObject_.find(target);
                if (bone == nodesByObject_.end() || bind.size() != 16) continue;
                bones.try_emplace(target->name, SkinBone{bone->second->index, glm::make_mat4(bind.data())});
                model_.nodes[bone->second->index].bone = true;
            }
        }
    }
    return bones;
}

}  // namespace s3d::detail
