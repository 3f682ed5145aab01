#pragma once

#include "formats/gltf/gltf_file.h"

namespace s3d::detail {

/// The extensions that are read, apart from the compression extensions and those in `gltf_group`.
namespace gltf_extension {
inline constexpr const char* emissiveStrength = "KHR_materials_emissive_strength";
inline constexpr const char* instancing = "EXT_mesh_gpu_instancing";
inline constexpr const char* lights = "KHR_lights_punctual";
inline constexpr const char* quantization = "KHR_mesh_quantization";
inline constexpr const char* textureTransform = "KHR_texture_transform";
inline constexpr const char* unlit = "KHR_materials_unlit";
inline constexpr const char* variants = "KHR_materials_variants";
inline constexpr const char* visibility = "KHR_node_visibility";
inline constexpr const char* webp = "EXT_texture_webp";
}  // namespace gltf_extension

/// Warns of each extension that is not read, whether the file declares it or only uses it.
///
/// @throws Error if the file requires such an extension.
void checkExtensions(GltfFile& file);

}  // namespace s3d::detail
