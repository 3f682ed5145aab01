#include "formats/image/image_format.h"
#include "passes/format_fits.h"
#include "passes/texture_editor.h"
#include "passes/textures.h"

namespace s3d::detail {
namespace {

/// Maps each feature that the output will lack to the names of the things that have it.
using Losses = std::map<std::string, std::set<std::string>>;

void findMaterialLosses(const MaterialData& material, const PhysicalProperties& physical, Losses& losses) {
    const auto lose = [&](bool has, std::string_view what) {
        if (has) losses[fmt::format("the {} of the materials", what)].insert(material.id);
    };
    lose(physical.metallic > 0 && !physical.specularGlossiness && !material.unlit, "metal");
    lose(physical.clearcoat > 0, "clear coat");
    lose(physical.sheenColor != glm::vec3(0), "sheen");
    lose(physical.transmission > 0, "transmission");
    lose(physical.iridescence > 0, "iridescence");
    lose(physical.anisotropy > 0, "anisotropy");
    lose(material.unlit, "unlit shading");
    lose(material.emissiveStrength > 1, "emissive strength");
}

/// A classic material has no physical maps, and samples all its maps with the UVs of its diffuse texture.
void findMapLosses(const MaterialData& material, Losses& losses) {
    const TextureData* diffuse = material.texture(TextureUsage::Diffuse);
    const TextureData placement = diffuse != nullptr ? *diffuse : TextureData();
    for (const TextureData& texture : material.textures) {
        if (texture.usage >= TextureUsage::Metallic) {
            losses["the physical maps"].insert(texture.file);
            continue;
        }
        if (texture.uvSet != placement.uvSet || texture.uvTransform() != placement.uvTransform())
            losses["the own UV set or transform of the maps"].insert(texture.file);
    }
}

void findSceneLosses(const ModelData& model, Losses& losses) {
    for (const NodeData& node : model.nodes) {
        if (node.camera != noIndex) losses["the cameras of the nodes"].insert(node.name);
        if (node.light != noIndex) losses["the lights of the nodes"].insert(node.name);
    }
    for (const std::string& name : model.materialVariants) losses["the material variants"].insert(name);
}

bool bakeTint(MaterialData& material, TextureEditor& editor) {
    const auto diffuse = std::ranges::find(material.textures, TextureUsage::Diffuse, &TextureData::usage);
    if (!editor.edit(*diffuse, tinting(toPixel({material.diffuse, 1})))) return false;
    material.diffuse = glm::vec3(1);
    return true;
}

/// Turns a physical material into a classic one. Each step avoids a case that a classic reader would misread: a colour
/// beside a texture is ignored, an opacity of 0 means opaque, an emissive map glows without a colour, and an emissive
/// colour equal to the diffuse one is taken for an export fault.
void dropPhysical(MaterialData& material, TextureEditor& editor, Losses& losses) {
    constexpr float leastOpacity = 1e-4f;
    constexpr float invisibleChange = 1.0f / 512;
    const bool isTinted = material.texture(TextureUsage::Diffuse) != nullptr &&
                          glm::distance(material.diffuse, glm::vec3(1)) > invisibleChange;
    if (isTinted && !bakeTint(material, editor)) losses["the tint of the materials"].insert(material.id);
    material.opacity = std::max(material.opacity, leastOpacity);
    if (material.emissive == glm::vec3(0)) {
        std::erase_if(material.textures, [](const TextureData& map) { return map.usage == TextureUsage::Emissive; });
    } else if (material.emissive == material.diffuse) {
        material.emissive *= 1 - invisibleChange;
    }
    material.physical.reset();
}

}  // namespace

void makeClassic(Draft& draft, const Limits& limits) {
    Losses losses;
    TextureEditor editor(limits);
    findSceneLosses(draft.model, losses);
    std::set<std::uint32_t> drawn;
    draft.forEachPart([&drawn](const NodeData& /*node*/, NodePartData& part) {
        part.variantMaterials.clear();
        drawn.insert(part.material);
    });
    std::set<std::string> recoded;
    for (std::uint32_t i = 0; i < draft.model.materials.size(); ++i) {
        MaterialData& material = draft.model.materials[i];
        if (!drawn.contains(i)) material = {.id = material.id};
        foldBlendEntry(material);
        findMapLosses(material, losses);
        std::erase_if(material.textures, [](const TextureData& map) { return map.usage >= TextureUsage::Metallic; });
        if (material.physical) {
            findMaterialLosses(material, *material.physical, losses);
            dropPhysical(material, editor, losses);
        }
        for (TextureData& texture : material.textures) {
            if (!texture.embedded || imageFormatOf(*texture.embedded) != "WebP") continue;
            recoded.insert(texture.file);
            editor.edit(texture, {});
        }
        unfoldBlendEntry(material);
    }
    draft.note("Turned WebP into PNG", recoded);
    for (const auto& [what, names] : losses)
        draft.warn(fmt::format("only glTF can hold {} {}", what, listNames(names)));
}

}  // namespace s3d::detail
