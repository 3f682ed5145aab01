#include "core/path.h"
#include "formats/c3/c3_vocabulary.h"
#include "passes/engine_faults.h"
#include "passes/format_fits.h"
#include "passes/key_edit.h"
#include "passes/mesh_edit.h"
#include "passes/mirrored_repeat.h"
#include "passes/normals.h"
#include "passes/parts.h"
#include "passes/splitting.h"

namespace s3d::detail {
namespace {

/// A TGA that was not found cannot be turned into PNG, and cocos2d-x will load it upside down, so its UVs are flipped.
void flipUnreadTgas(ModelData& model) {
    for (MaterialData& material : model.materials) {
        for (TextureData& texture : material.textures) {
            if (extensionOf(texture.file) != ".tga") continue;
            texture.uvOffset.y = 1 - texture.uvOffset.y;
            texture.uvScale.y = -texture.uvScale.y;
            texture.uvRotation = -texture.uvRotation;
        }
    }
}

void keepSafeLayouts(Draft& draft) {
    std::set<std::string> changed;
    draft.forEachPart([&](const NodeData& node, const NodePartData& part) {
        MeshData& mesh = draft.model.meshes[part.mesh];
        if (hasUnsafeLayout(mesh)) changed.insert(node.name);
        removeAttributes(mesh, {Attribute::Color, Attribute::Tangent, Attribute::Binormal, Attribute::TexCoord1,
                                Attribute::TexCoord2, Attribute::TexCoord3});
        if (!mesh.offsetOf(Attribute::Normal)) {
            addAttributes(mesh, {Attribute::Normal});
            completeNormals(mesh);
        }
    });
    draft.noteLoss("Left out tangents and further UV sets", changed);
}

void fitBackFaces(Draft& draft, bool stock) {
    std::set<std::string> names;
    draft.forEachMesh([&](MeshData& mesh, const MaterialData& material) {
        if (!material.doubleSided) return;
        names.insert(material.id);
        if (stock) addBackFaces(mesh);
    });
    if (stock) draft.note("Wrote out the back faces", names);
    if (stock || names.empty()) return;
    draft.noteLoss("Left out the back faces, since c3b cannot ask for them", names);
    draft.warn(fmt::format("the two-sided {} will be drawn from the front only; --stock writes out the back faces",
                           listNames(names)),
               WarningCode::Cocos);
}

}  // namespace

void fitToCocos(Draft& draft, const CocosOptions& options, const Limits& limits) {
    flipUnreadTgas(draft.model);
    bakeUvTransforms(draft);
    unfoldMirroredRepeats(draft, limits);
    fitMaterialsToCocos(draft, options.stock, limits);
    if (options.stock) keepSafeLayouts(draft);
    fitBackFaces(draft, options.stock);
    for (std::string& fault : findMeshFaults(draft.model)) draft.warn(std::move(fault), WarningCode::Cocos);
    arrangeNodesForCocos(draft);
    for (ClipData& clip : draft.model.clips) forEachClipChannel(clip, [](auto& channel) { makeLinear(channel); });
    std::set<std::string> morphs;
    for (const MorphTargetData& target : draft.model.morphTargets) morphs.insert(target.name);
    draft.note("Stored morph targets for sprite3d; stock cocos2d-x draws the base mesh without them", morphs);
    splitByBones(draft, options.mostBones);
    splitBySize(draft, options.mostVertices);
    draft.forEachPart([&draft](const NodeData& node, const NodePartData& part) {
        if (part.bones.size() <= mostCocosBones) return;
        draft.warn(fmt::format("stock cocos2d-x will draw {} wrongly: a part has {} bones, and its shaders hold {}",
                               quote(node.name), part.bones.size(), mostCocosBones),
                   WarningCode::Cocos);
    });
    packMeshes(draft, options.mostVertices, options.mergeMeshes);
}

}  // namespace s3d::detail
