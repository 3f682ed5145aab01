#pragma once

#include <sprite3d/formats/material_data.h>

// What a material's members mean together, and what exporters mean by them.
namespace s3d::detail {

/// The alpha that the material multiplies its textures by, from 0 to 1.
[[nodiscard]] float alphaOf(const MaterialData& material);

/// True if the material is see-through, and not merely cut out.
[[nodiscard]] bool isBlended(const MaterialData& material);

/// The sRGB colour that multiplies the emissive map, or that glows by itself, before `emissiveStrength`.
[[nodiscard]] glm::vec3 emissiveColorOf(const MaterialData& material);

/// Sets `shininessIsDefault`, for the readers of formats that 3ds Max exports. Max gives matt materials a specular
/// colour of 0.9 and a shininess of 2 or 0, which should show no highlight.
void markDefaultShininess(MaterialData& material);

}  // namespace s3d::detail
