#pragma once

#include <array>
#include <string_view>

#include <sprite3d/assets/material.h>

namespace s3d::detail {

/// The shader variants that sample a map.
enum class MapUse : std::uint8_t { Always, WithAlpha, WithLight };

struct MaterialMap {
    std::shared_ptr<const Texture> Material::* member;
    MapUse use;
    const char* sampler;     ///< Its name in GLSL. It is declared only in the variants that have the map.
    std::string_view macro;  ///< Defined in those variants.
};

/// The one list of a material's textures. Shader variants, sampler declarations, texture units and binding follow
/// from it, so a new map needs a member of `Material`, a line here, and the GLSL that samples it.
inline constexpr std::array materialMaps{
    MaterialMap{&Material::texture, MapUse::Always, "s3dTexture", "BASE_MAP"},
    MaterialMap{&Material::opacityMap, MapUse::WithAlpha, "s3dOpacityMap", "OPACITY_MAP"},
    MaterialMap{&Material::normalMap, MapUse::WithLight, "s3dNormalMap", "NORMAL_MAP"},
    MaterialMap{&Material::specularMap, MapUse::WithLight, "s3dSpecularMap", "SPECULAR_MAP"},
    MaterialMap{&Material::emissiveMap, MapUse::WithLight, "s3dEmissiveMap", "EMISSIVE_MAP"},
};

}  // namespace s3d::detail
