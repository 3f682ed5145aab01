#include "assets/stored_material.h"

#include <algorithm>

#include "core/diagnostics.h"
#include "core/srgb.h"
#include "formats/model/material_rules.h"

namespace s3d::detail {
namespace {

std::shared_ptr<const Texture> loadTexture(const TextureData& stored, const ModelOptions& options,
                                           std::vector<Warning>& warnings) {
    std::shared_ptr<const Texture> texture = options.loadTexture ? options.loadTexture(stored) : nullptr;
    if (!texture) return nullptr;
    const std::optional<Warning>& warning = texture->warning();
    if (warning && std::ranges::count(warnings, warning->text(), &Warning::text) == 0) {
        addWarning(warnings, warning->code, warning->location, warning->message);
    }
    return texture;
}

/// Null if the material has none, or it is missing: a checkerboard of holes or of slopes helps nobody.
std::shared_ptr<const Texture> loadMap(const MaterialData& stored, TextureUsage usage, const ModelOptions& options,
                                       std::vector<Warning>& warnings) {
    const TextureData* named = stored.texture(usage);
    std::shared_ptr<const Texture> map = named == nullptr ? nullptr : loadTexture(*named, options, warnings);
    return map && !map->warning() ? map : nullptr;
}

/// Blender, for one, calls normal maps bump maps. True bump maps are grey, and normal maps are bluish.
bool looksLikeNormalMap(const Texture& texture) {
    const std::shared_ptr image = texture.image();
    if (!image) return false;
    glm::dvec3 sum(0);
    for (const Pixel pixel : image->pixels) sum += glm::dvec3(pixel);
    return sum.b > 1.25 * std::max(sum.r, sum.g);
}

void addLighting(const MaterialData& stored, const ModelOptions& options, std::vector<Warning>& warnings,
                 Material& material) {
    material.normalMap = loadMap(stored, TextureUsage::Normal, options, warnings);
    if (!material.normalMap) {
        std::shared_ptr<const Texture> bump = loadMap(stored, TextureUsage::Bump, options, warnings);
        if (bump && looksLikeNormalMap(*bump)) material.normalMap = std::move(bump);
    }

    material.specularMap = loadMap(stored, TextureUsage::Specular, options, warnings);
    const bool isShiny = stored.shininess > 0 && !stored.shininessIsDefault;
    if (isShiny) material.shininess = stored.shininess;
    if (isShiny || material.specularMap) {
        const bool mapStandsAlone = material.specularMap && stored.specular == glm::vec3(0);
        material.specular = mapStandsAlone ? glm::vec3(1) : glm::clamp(stored.specular, 0.0f, 1.0f);
    }

    // Without its map, the whole surface would glow.
    material.emissiveMap = loadMap(stored, TextureUsage::Emissive, options, warnings);
    if (material.emissiveMap || stored.texture(TextureUsage::Emissive) == nullptr)
        material.emissive = scaleLight(emissiveColorOf(stored), stored.emissiveStrength);
}

}  // namespace

Material makeMaterial(const MaterialData& stored, const ModelOptions& options, std::vector<Warning>& warnings) {
    const TextureData* diffuse = stored.texture(TextureUsage::Diffuse);
    const TextureData* transparency = stored.texture(TextureUsage::Transparency);

    Material material{.color = glm::clamp(stored.diffuse, 0.0f, 1.0f),
                      .alphaMode = isBlended(stored) ? AlphaMode::Blend : AlphaMode::Opaque,
                      .opacity = alphaOf(stored),
                      .culling = stored.doubleSided ? Culling::Off : Culling::Back,
                      .unlit = stored.unlit};
    if (stored.alphaCutoff) {
        material.alphaMode = AlphaMode::Test;
        material.alphaCutoff = *stored.alphaCutoff;
    }
    if (diffuse != nullptr) material.texture = loadTexture(*diffuse, options, warnings);
    // Usually it names the diffuse file, only to say that its alpha counts.
    material.opacityMap = loadMap(stored, TextureUsage::Transparency, options, warnings);
    if (material.opacityMap == material.texture) material.opacityMap = nullptr;
    addLighting(stored, options, warnings, material);
    if (const TextureData* sampled = diffuse != nullptr ? diffuse : transparency) {
        material.wrapU = sampled->wrapU;
        material.wrapV = sampled->wrapV;
        material.uvOffset = sampled->uvOffset;
        material.uvScale = sampled->uvScale;
    }
    return material;
}

}  // namespace s3d::detail
