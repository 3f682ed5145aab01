#pragma once

#include <sprite3d/formats/model_data.h>

#include "formats/gltf/gltf_json.h"

// Each writes the members of an object that is open.
namespace s3d::detail {

void writeGltfCamera(const CameraData& camera, GltfJson& json);
void writeGltfLight(const LightData& light, GltfJson& json);

}  // namespace s3d::detail
