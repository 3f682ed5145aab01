#include "assets/stored_material.h"

#include <algorithm>

#include "assets/material_maps.h"
#include "core/diagnostics.h"
#include "formats/model/material_rules.h"

namespace s3d::detail {
namespace {

/// Blender, for one, calls normal maps bump maps. True bump maps are grey, and normal maps are bluish.
bool looksLikeNormalMap(const Texture& texture) {
    const std::shared_ptr image = texture.image();
    if (!image) return false;
    glm::dvec3 sum(0);
    for (const Pixel pixel : image->pixels) sum += glm::dvec3(pixel);
    return sum.b > 1.25 * std::max(sum.r, sum.g);
}

Filter filterOf(const TextureData& stored) {
    const bool hasMipmaps = stored.minFilter != SamplerFilter::Nearest && stored.minFilter != SamplerFilter::Linear;
    if (stored.magFilter == SamplerFilter::Nearest) return hasMipmaps ? Filter::NearestMipmap : Filter::Nearest;
    return hasMipmaps ? Filter::Mipmap : Filter::Linear;
}

MapSampling samplingOf(const TextureData& stored, const ModelOptions& options) {
    return {stored.uvSet,
            stored.uvOffset,
            stored.uvScale,
            stored.uvRotation,
            {stored.wrapU, stored.wrapV, options.filter.value_or(filterOf(stored))}};
}

class MaterialMaker {
public:
    MaterialMaker(const MaterialData& stored, const ModelOptions& options, ModelData& model)
        : stored_(stored), options_(options), model_(model) {}

    Material run() {
        material_ = {.color = glm::clamp(stored_.diffuse, 0.0f, 1.0f),
                     .alphaMode = stored_.alphaCutoff  ? AlphaMode::Test
                                  : isBlended(stored_) ? AlphaMode::Blend
                                                       : AlphaMode::Opaque,
                     .alphaCutoff = stored_.alphaCutoff.value_or(0.5f),
                     .opacity = alphaOf(stored_),
                     .culling = stored_.doubleSided ? Culling::Off : Culling::Back,
                     .unlit = stored_.unlit,
                     .physical = stored_.physical};
        placeMaps();
        for (const MaterialMap& map : materialMaps) addMap(map);
        // An opacity map usually names the diffuse file, only to say that its alpha channel counts.
        if (material_.opacityMap == material_.texture) material_.opacityMap = nullptr;
        if (!material_.normalMap) {
            std::shared_ptr<const Texture> bump = loadUnlessMissing(stored_.texture(TextureUsage::Bump));
            if (bump && looksLikeNormalMap(*bump)) material_.normalMap = std::move(bump);
        }
        addStrengths();
        stored_.physical ? warnOfUndrawn(*stored_.physical) : addHighlight();
        return std::move(material_);
    }

private:
    std::shared_ptr<const Texture> load(const TextureData* named) {
        std::shared_ptr<const Texture> texture =
            named != nullptr && options_.loadTexture ? options_.loadTexture(*named) : nullptr;
        if (!texture) return nullptr;
        const std::optional<Warning>& warning = texture->warning();
        if (warning && std::ranges::count(model_.warnings, warning->text(), &Warning::text) == 0)
            addWarning(model_.warnings, warning->code, warning->location, warning->message);
        return texture;
    }

    /// Null for a missing file: the checkerboard placeholder makes no sense as an opacity map or a normal map.
    std::shared_ptr<const Texture> loadUnlessMissing(const TextureData* named) {
        std::shared_ptr<const Texture> map = load(named);
        return map && !map->warning() ? map : nullptr;
    }

    /// The colour texture's UV transform and sampler go into the material's own members, so that a game can scroll the
    /// texture through them.
    void placeMaps() {
        const TextureData* lead = stored_.texture(TextureUsage::Diffuse);
        if (lead == nullptr) lead = stored_.texture(TextureUsage::Transparency);
        material_.filter = shared_.sampler.filter = options_.filter.value_or(material_.filter);
        if (lead == nullptr) return;
        shared_ = samplingOf(*lead, options_);
        material_.uvSet = shared_.uvSet;
        material_.uvOffset = shared_.uvOffset;
        material_.uvScale = shared_.uvScale;
        material_.uvRotation = shared_.uvRotation;
        material_.wrapU = shared_.sampler.wrapU;
        material_.wrapV = shared_.sampler.wrapV;
        material_.filter = shared_.sampler.filter;
    }

    void addMap(const MaterialMap& map) {
        const std::optional<PhysicalProperties>& physical = stored_.physical;
        if (map.use == MapUse::WithPhysicalLight && !physical) return;
        TextureUsage usage = map.usage;
        if (usage == TextureUsage::Specular && physical)
            usage = physical->specularGlossiness ? TextureUsage::SpecularGlossiness : TextureUsage::SpecularColor;
        const TextureData* named = stored_.texture(usage);
        material_.*map.member = map.use == MapUse::Always ? load(named) : loadUnlessMissing(named);
        if (!(material_.*map.member)) return;
        // The maps of a non-physical material share the `MapSampling` of its colour texture, as in cocos2d-x. But in
        // c3b and c3t only TGA files are flipped vertically, so a TGA map may differ from the rest.
        const MapSampling own = samplingOf(*named, options_);
        const bool isC3 = model_.format == ModelFormat::C3b || model_.format == ModelFormat::C3t;
        const bool standsAlone =
            physical || usage >= TextureUsage::Metallic || (isC3 && own.uvScale != shared_.uvScale);
        if (standsAlone && (own != shared_ || usage == TextureUsage::Light)) material_.mapSampling[map.usage] = own;
    }

    void addStrengths() {
        const auto strengthOf = [this](TextureUsage usage) {
            const TextureData* map = stored_.texture(usage);
            return map == nullptr ? 1 : map->strength;
        };
        material_.normalScale = glm::vec2(strengthOf(TextureUsage::Normal));
        material_.clearcoatNormalScale = strengthOf(TextureUsage::ClearcoatNormal);
        material_.occlusionStrength = strengthOf(TextureUsage::Occlusion);
        material_.lightMapStrength = strengthOf(TextureUsage::Light);
        // If the emissive map is missing, drop the emissive colour too, or the whole surface would glow.
        const bool lacksItsMap = !material_.emissiveMap && stored_.texture(TextureUsage::Emissive) != nullptr;
        if (lacksItsMap || stored_.emissiveStrength == 0) return;
        material_.emissive = emissiveColorOf(stored_);
        material_.emissiveStrength = stored_.emissiveStrength;
    }

    void addHighlight() {
        const bool isShiny = stored_.shininess > 0 && !stored_.shininessIsDefault;
        if (isShiny) material_.shininess = stored_.shininess;
        if (!isShiny && !material_.specularMap) return;
        const bool mapStandsAlone = material_.specularMap && stored_.specular == glm::vec3(0);
        material_.specular = mapStandsAlone ? glm::vec3(1) : glm::clamp(stored_.specular, 0.0f, 1.0f);
    }

    void warnOfUndrawn(const PhysicalProperties& physical) {
        const auto warnIf = [this](bool has, std::string_view what) {
            if (!has) return;
            addWarning(model_.warnings, WarningCode::Unsupported, {.file = model_.file},
                       fmt::format("the material {} is drawn without its {}", quote(stored_.id), what));
        };
        warnIf(physical.iridescence > 0, "iridescence");
        warnIf(physical.anisotropy > 0, "anisotropy");
        warnIf(physical.dispersion > 0, "dispersion");
    }

    const MaterialData& stored_;
    const ModelOptions& options_;
    ModelData& model_;
    MapSampling shared_;
    Material material_;
};

}  // namespace

Material makeMaterial(const MaterialData& stored, const ModelOptions& options, ModelData& model) {
    return MaterialMaker(stored, options, model).run();
}

}  // namespace s3d::detail
