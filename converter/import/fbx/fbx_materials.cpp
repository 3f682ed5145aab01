#include "import/fbx/fbx_materials.h"

#include <array>

#include "core/diagnostics.h"
#include "core/srgb.h"
#include "formats/model/material_rules.h"
#include "import/source_tree.h"

namespace s3d::detail {
namespace {

constexpr auto classicSlots = std::to_array<std::pair<std::string_view, TextureUsage>>({
    {"DiffuseColor", TextureUsage::Diffuse},
    {"NormalMap", TextureUsage::Normal},
    {"TransparentColor", TextureUsage::Transparency},
    {"TransparencyFactor", TextureUsage::Transparency},
    {"AmbientColor", TextureUsage::Ambient},
    {"EmissiveColor", TextureUsage::Emissive},
    {"EmissiveFactor", TextureUsage::Emissive},
    {"SpecularColor", TextureUsage::Specular},
    {"SpecularFactor", TextureUsage::Specular},
    {"ShininessExponent", TextureUsage::Shininess},
    {"Bump", TextureUsage::Bump},
    {"ReflectionColor", TextureUsage::Reflection},
    {"ReflectionFactor", TextureUsage::Reflection},
});

/// Transparency is a colour times a factor. Most exporters also state the opacity that follows from them.
double opacityOf(const FbxObject& stored) {
    if (!stored.ownProperty("Opacity").empty()) return stored.number("Opacity");
    // If the material states only a factor, ignore the template's black colour, which would cancel that factor.
    const bool factorAlone =
        stored.ownProperty("TransparentColor").empty() && !stored.ownProperty("TransparencyFactor").empty();
    const glm::dvec3 color = factorAlone ? glm::dvec3(1) : stored.vector("TransparentColor");
    return 1 - stored.number("TransparencyFactor", 1) * (color.r + color.g + color.b) / 3;
}

void readClassicNumbers(const FbxObject& stored, bool linearColors, MaterialData& material) {
    const auto encoded = [linearColors](glm::dvec3 color) {
        const glm::vec3 clamped = glm::clamp(color, 0.0, 1.0);
        return linearColors ? linearToSrgb(clamped) : clamped;
    };
    // Early files have only the product of colour and factor, under the bare name.
    const auto colorOf = [&](const std::string& name, double otherwise) {
        if (stored.property(name + "Color").empty()) return encoded(stored.vector(name, otherwise));
        return encoded(stored.vector(name + "Color") * stored.number(name + "Factor", 1));
    };
    material.diffuse = colorOf("Diffuse", 1);
    material.ambient = colorOf("Ambient", 0);
    material.emissive = colorOf("Emissive", 0);
    // A specular factor of 0 is how Blender says that a material is matt.
    material.specular = encoded(stored.vector("SpecularColor")) *
                        static_cast<float>(std::clamp(stored.number("SpecularFactor", 1), 0.0, 1.0));
    material.shininess = static_cast<float>(stored.number("ShininessExponent", stored.number("Shininess")));
    material.opacity = static_cast<float>(std::clamp(opacityOf(stored), 0.0, 1.0));
}

bool suitsPhysical(TextureUsage usage) {
    return usage == TextureUsage::Diffuse || usage == TextureUsage::Normal || usage == TextureUsage::Transparency;
}

}  // namespace

bool FbxTextureSlots::take(std::string_view property, TextureUsage usage, MaterialData& material) {
    const auto slot = left_.extract(property);
    if (material.texture(usage) != nullptr) return true;
    std::optional texture = slot ? textures_.read(*slot.mapped(), uvSets_) : std::nullopt;
    if (!texture) return false;
    texture->usage = usage;
    material.textures.push_back(std::move(*texture));
    return true;
}

MaterialData readFbxMaterial(const FbxObject* stored, FbxTextureSlots slots, bool linearColors, ModelData& model) {
    MaterialData material{.id = "DefaultMaterial", .diffuse = glm::vec3(0.8f)};
    if (stored != nullptr) {
        material.id = stored->name;
        if (!readFbxPhysicalMaterial(*stored, slots, material)) readClassicNumbers(*stored, linearColors, material);
    }
    for (const auto& [property, usage] : classicSlots) {
        // Beside a physical material, the exporter writes a classic approximation, whose other textures are not wanted.
        if (material.physical && !suitsPhysical(usage)) slots.discard(property);
        const bool isNew = material.texture(usage) == nullptr;
        if (slots.take(property, usage, material) && isNew && material.physical && usage == TextureUsage::Diffuse)
            material.diffuse = glm::vec3(1);
    }
    if (!material.physical) markDefaultShininess(material);

    std::vector<std::string_view> unused;
    for (const auto& [property, texture] : slots.left()) unused.push_back(property.substr(property.rfind('|') + 1));
    if (!unused.empty()) {
        warnOfLoss(model, fmt::format("the material {} has textures that are left out, on {}", quote(material.id),
                                      listNames(unused)));
    }
    return material;
}

}  // namespace s3d::detail
