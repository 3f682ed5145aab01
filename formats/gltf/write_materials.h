#pragma once

#include <sprite3d/formats/material_data.h>

#include "formats/gltf/gltf_buffer.h"
#include "formats/gltf/gltf_json.h"

namespace s3d::detail {

/// Writes "materials", "textures", "samplers" and "images". A classic material becomes a non-metal.
void writeGltfMaterials(std::span<const MaterialData> materials, GltfBuffer& buffer, GltfJson& json);

}  // namespace s3d::detail
