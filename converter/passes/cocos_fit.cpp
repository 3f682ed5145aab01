#include "core/path.h"
#include "formats/c3/c3_vocabulary.h"
#include "passes/format_fits.h"
#include "passes/key_edit.h"
#include "passes/mesh_edit.h"
#include "passes/parts.h"
#include "passes/splitting.h"
#include "passes/textures.h"

namespace s3d::detail {
namespace {

/// The engine shows nothing but the diffuse texture, and blends only if there is a transparency entry.
void bakeSurfaces(Draft& draft, const Limits& limits) {
    std::set<std::string> colored;
    std::set<std::string> withAlpha;
    std::set<std::string> cutOut;
    std::set<std::string> doubleSided;
    for (MaterialData& material : draft.model.materials) {
        const bool textured = material.texture(TextureUsage::Diffuse) != nullptr;
        if (!textured || isTranslucent(material) || hasOwnTransparencyMap(material)) {
            if (bakeSurface(material, limits)) {
                (textured ? withAlpha : colored).insert(material.id);
            } else {
                draft.warn(fmt::format(
                               "cocos2d-x will draw the material {} opaque: its texture cannot be read to put alpha in",
                               quote(material.id)),
                           WarningCode::Cocos);
            }
        }
        if (material.alphaCutoff && textured && material.texture(TextureUsage::Transparency) == nullptr) {
            material.textures.push_back(*material.texture(TextureUsage::Diffuse));
            material.textures.back().usage = TextureUsage::Transparency;
            cutOut.insert(material.id);
        }
        if (material.doubleSided) doubleSided.insert(material.id);
        if (!isTranslucent(material)) material.opacity = 1;
    }
    draft.note("Gave plain colours a texture", colored);
    draft.note("Moved transparency into a texture", withAlpha);
    draft.note("Made cut-outs blend, since c3b has no alpha test", cutOut);
    draft.note("Left out the back faces, since c3b cannot ask for them", doubleSided);
}

void describeTextures(MaterialData& material) {
    UniqueNames ids;
    for (TextureData& texture : material.textures) {
        texture.id = ids.take(texture.id.empty() ? std::string(toString(texture.usage)) : texture.id);
        // One that was not found cannot be turned into PNG, and the engine will load it upside down.
        if (extensionOf(texture.file) != ".tga") continue;
        texture.uvOffset.y = 1 - texture.uvOffset.y;
        texture.uvScale.y = -texture.uvScale.y;
    }
}

}  // namespace

void fitToCocos(Draft& draft, const CocosOptions& options, const Limits& limits) {
    bakeSurfaces(draft, limits);
    for (MaterialData& material : draft.model.materials) describeTextures(material);
    bakeUvTransforms(draft);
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
