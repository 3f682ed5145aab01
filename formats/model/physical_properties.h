#pragma once

#include <array>
#include <limits>

#include <sprite3d/formats/material_data.h>

// The members of `PhysicalProperties`, with their ranges and their places in a glTF material. The validator, the glTF
// reader and the glTF writer all work from these tables.
namespace s3d::detail {

namespace gltf_group {
inline constexpr std::string_view material;  ///< The material's own members.
inline constexpr std::string_view metallicRoughness = "pbrMetallicRoughness";
inline constexpr std::string_view ior = "KHR_materials_ior";
inline constexpr std::string_view specular = "KHR_materials_specular";
inline constexpr std::string_view clearcoat = "KHR_materials_clearcoat";
inline constexpr std::string_view sheen = "KHR_materials_sheen";
inline constexpr std::string_view transmission = "KHR_materials_transmission";
inline constexpr std::string_view volume = "KHR_materials_volume";
inline constexpr std::string_view dispersion = "KHR_materials_dispersion";
inline constexpr std::string_view iridescence = "KHR_materials_iridescence";
inline constexpr std::string_view anisotropy = "KHR_materials_anisotropy";
inline constexpr std::string_view specularGlossiness = "KHR_materials_pbrSpecularGlossiness";

/// The extensions that hold nothing but entries of the tables below.
inline constexpr std::array tabledExtensions{ior,    specular,   clearcoat,   sheen,     transmission,
                                             volume, dispersion, iridescence, anisotropy};
}  // namespace gltf_group

inline constexpr float unbounded = std::numeric_limits<float>::max();

template <typename Value>
struct PhysicalMember {
    Value PhysicalProperties::* member;
    std::string_view group;
    const char* key;
    float least = 0;
    float greatest = 1;
};

inline constexpr auto physicalNumbers = std::to_array<PhysicalMember<float>>({
    {&PhysicalProperties::metallic, gltf_group::metallicRoughness, "metallicFactor"},
    {&PhysicalProperties::roughness, gltf_group::metallicRoughness, "roughnessFactor"},
    {&PhysicalProperties::ior, gltf_group::ior, "ior", 0, unbounded},
    {&PhysicalProperties::specularWeight, gltf_group::specular, "specularFactor"},
    {&PhysicalProperties::clearcoat, gltf_group::clearcoat, "clearcoatFactor"},
    {&PhysicalProperties::clearcoatRoughness, gltf_group::clearcoat, "clearcoatRoughnessFactor"},
    {&PhysicalProperties::sheenRoughness, gltf_group::sheen, "sheenRoughnessFactor"},
    {&PhysicalProperties::transmission, gltf_group::transmission, "transmissionFactor"},
    {&PhysicalProperties::thickness, gltf_group::volume, "thicknessFactor", 0, unbounded},
    {&PhysicalProperties::attenuationDistance, gltf_group::volume, "attenuationDistance", 0, unbounded},
    {&PhysicalProperties::dispersion, gltf_group::dispersion, "dispersion", 0, unbounded},
    {&PhysicalProperties::iridescence, gltf_group::iridescence, "iridescenceFactor"},
    {&PhysicalProperties::iridescenceIor, gltf_group::iridescence, "iridescenceIor", 1, unbounded},
    {&PhysicalProperties::iridescenceThicknessMin, gltf_group::iridescence, "iridescenceThicknessMinimum", 0,
     unbounded},
    {&PhysicalProperties::iridescenceThicknessMax, gltf_group::iridescence, "iridescenceThicknessMaximum", 0,
     unbounded},
    {&PhysicalProperties::anisotropy, gltf_group::anisotropy, "anisotropyStrength"},
    {&PhysicalProperties::anisotropyRotation, gltf_group::anisotropy, "anisotropyRotation", -unbounded, unbounded},
});

inline constexpr auto physicalColors = std::to_array<PhysicalMember<glm::vec3>>({
    {&PhysicalProperties::specularColor, gltf_group::specular, "specularColorFactor", 0, 1e6f},
    {&PhysicalProperties::sheenColor, gltf_group::sheen, "sheenColorFactor"},
    {&PhysicalProperties::attenuationColor, gltf_group::volume, "attenuationColor"},
});

struct PhysicalMap {
    TextureUsage usage;
    std::string_view group;
    const char* key;
    const char* strengthKey = nullptr;  ///< The member that holds `TextureData::strength`, if any does.
};

inline constexpr auto physicalMaps = std::to_array<PhysicalMap>({
    {TextureUsage::Diffuse, gltf_group::metallicRoughness, "baseColorTexture"},
    {TextureUsage::Metallic, gltf_group::metallicRoughness, "metallicRoughnessTexture"},
    {TextureUsage::Roughness, gltf_group::metallicRoughness, "metallicRoughnessTexture"},
    {TextureUsage::Diffuse, gltf_group::specularGlossiness, "diffuseTexture"},
    {TextureUsage::SpecularGlossiness, gltf_group::specularGlossiness, "specularGlossinessTexture"},
    {TextureUsage::Normal, gltf_group::material, "normalTexture", "scale"},
    {TextureUsage::Occlusion, gltf_group::material, "occlusionTexture", "strength"},
    {TextureUsage::Emissive, gltf_group::material, "emissiveTexture"},
    {TextureUsage::SpecularWeight, gltf_group::specular, "specularTexture"},
    {TextureUsage::SpecularColor, gltf_group::specular, "specularColorTexture"},
    {TextureUsage::Clearcoat, gltf_group::clearcoat, "clearcoatTexture"},
    {TextureUsage::ClearcoatRoughness, gltf_group::clearcoat, "clearcoatRoughnessTexture"},
    {TextureUsage::ClearcoatNormal, gltf_group::clearcoat, "clearcoatNormalTexture", "scale"},
    {TextureUsage::SheenColor, gltf_group::sheen, "sheenColorTexture"},
    {TextureUsage::SheenRoughness, gltf_group::sheen, "sheenRoughnessTexture"},
    {TextureUsage::Transmission, gltf_group::transmission, "transmissionTexture"},
    {TextureUsage::Thickness, gltf_group::volume, "thicknessTexture"},
    {TextureUsage::Iridescence, gltf_group::iridescence, "iridescenceTexture"},
    {TextureUsage::IridescenceThickness, gltf_group::iridescence, "iridescenceThicknessTexture"},
    {TextureUsage::Anisotropy, gltf_group::anisotropy, "anisotropyTexture"},
});

}  // namespace s3d::detail
