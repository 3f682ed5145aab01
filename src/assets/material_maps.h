#pragma once

#include <array>
#include <string_view>

#include <sprite3d/assets/material.h>

namespace s3d::detail {

/// The shader variants that sample a map.
enum class MapUse : std::uint8_t { Always, IfPresent, WithAlpha, WithLight, WithPhysicalLight };

struct MaterialMap {
    std::shared_ptr<const Texture> Material::* member;
    TextureUsage usage;
    MapUse use;
    bool isColor;            ///< True if the texture holds sRGB colours, false if it holds linear data.
    const char* sampler;     ///< The sampler's name in GLSL. It is declared only in the variants that have the map.
    std::string_view macro;  ///< A GLSL macro for the map's texel. With `_UV` appended, for its coordinates.
};

/// The one list of a material's textures. Loading, shader variants, sampler declarations, texture units and binding
/// follow from it, so a new map needs a member of `Material`, a line here, and the GLSL that uses it. When a material
/// has more than `mostMaps` maps, those latest in this list are left out.
inline constexpr auto materialMaps = std::to_array<MaterialMap>({
    {&Material::texture, TextureUsage::Diffuse, MapUse::Always, true, "s3dTexture", "BASE_MAP"},
    {&Material::opacityMap, TextureUsage::Transparency, MapUse::WithAlpha, false, "s3dOpacityMap", "OPACITY_MAP"},
    {&Material::normalMap, TextureUsage::Normal, MapUse::WithLight, false, "s3dNormalMap", "NORMAL_MAP"},
    {&Material::specularMap, TextureUsage::Specular, MapUse::WithLight, true, "s3dSpecularMap", "SPECULAR_MAP"},
    {&Material::emissiveMap, TextureUsage::Emissive, MapUse::WithLight, true, "s3dEmissiveMap", "EMISSIVE_MAP"},
    {&Material::lightMap, TextureUsage::Light, MapUse::IfPresent, true, "s3dLightMap", "LIGHT_MAP"},
    {&Material::occlusionMap, TextureUsage::Occlusion, MapUse::WithLight, false, "s3dOcclusionMap", "OCCLUSION_MAP"},
    {&Material::metallicMap, TextureUsage::Metallic, MapUse::WithPhysicalLight, false, "s3dMetallicMap",
     "METALLIC_MAP"},
    {&Material::roughnessMap, TextureUsage::Roughness, MapUse::WithPhysicalLight, false, "s3dRoughnessMap",
     "ROUGHNESS_MAP"},
    {&Material::transmissionMap, TextureUsage::Transmission, MapUse::WithPhysicalLight, false, "s3dTransmissionMap",
     "TRANSMISSION_MAP"},
    {&Material::clearcoatMap, TextureUsage::Clearcoat, MapUse::WithPhysicalLight, false, "s3dClearcoatMap",
     "CLEARCOAT_MAP"},
    {&Material::sheenColorMap, TextureUsage::SheenColor, MapUse::WithPhysicalLight, true, "s3dSheenColorMap",
     "SHEEN_COLOR_MAP"},
    {&Material::specularWeightMap, TextureUsage::SpecularWeight, MapUse::WithPhysicalLight, false,
     "s3dSpecularWeightMap", "SPECULAR_WEIGHT_MAP"},
    {&Material::thicknessMap, TextureUsage::Thickness, MapUse::WithPhysicalLight, false, "s3dThicknessMap",
     "THICKNESS_MAP"},
    {&Material::clearcoatNormalMap, TextureUsage::ClearcoatNormal, MapUse::WithPhysicalLight, false,
     "s3dClearcoatNormalMap", "CLEARCOAT_NORMAL_MAP"},
    {&Material::clearcoatRoughnessMap, TextureUsage::ClearcoatRoughness, MapUse::WithPhysicalLight, false,
     "s3dClearcoatRoughnessMap", "CLEARCOAT_ROUGHNESS_MAP"},
    {&Material::sheenRoughnessMap, TextureUsage::SheenRoughness, MapUse::WithPhysicalLight, false,
     "s3dSheenRoughnessMap", "SHEEN_ROUGHNESS_MAP"},
});

/// A bit for each of `materialMaps`.
using MapSet = std::uint32_t;

/// The set of all maps with the given use.
[[nodiscard]] constexpr MapSet mapsUsed(MapUse use) {
    MapSet maps = 0;
    for (std::size_t i = 0; i < materialMaps.size(); ++i) maps |= materialMaps[i].use == use ? 1U << i : 0;
    return maps;
}

/// Every driver has 16 texture units for a fragment shader, of which shadows, lamps, the environment and the picture
/// behind glass take one each.
inline constexpr int mostMaps = 12;

/// The map's own UV set, UV transform and sampler. Null if it uses those of the material.
[[nodiscard]] const MapSampling* ownSamplingOf(const Material& material, const MaterialMap& map);

}  // namespace s3d::detail
