#pragma once

#include "formats/gltf/gltf_file.h"

// The cameras and lights of a glTF file.
namespace s3d::detail {

[[nodiscard]] CameraData readGltfCamera(JsonValue record, GltfFile& file);
[[nodiscard]] LightData readGltfLight(JsonValue record, GltfFile& file);

}  // namespace s3d::detail
