#pragma once

#include <sprite3d/formats/model_data.h>

#include "formats/gltf/gltf_json.h"

// These functions write the members of a JSON object that the caller has opened.
namespace s3d::detail {

void writeGltfCamera(const CameraData& camera, GltfJson& json);
void writeGltfLight(const LightData& light, GltfJson& json);

}  // namespace s3d::detail
