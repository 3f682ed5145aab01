#pragma once

#include <sprite3d/formats/model_data.h>

#include "formats/gltf/gltf_packing.h"

// The model must already keep glTF's rules: a mesh for each part, with unit normals and clean weights; one bone list
// for all parts of a node; unique node names; a node for every track and a track in every clip; ascending key times;
// linear morph weights; UV sets without gaps; one image for metal and roughness; valid JSON in all `extras`. A texture
// is written from its `embedded` PNG, JPEG or WebP bytes if it has any, and else referred to by `file`. An empty
// channel of a track is left out. For packing, bone weights must be multiples of 1/255.
namespace s3d::detail {

struct GltfFiles {
    std::string json;
    std::string binary;  ///< May be empty.
};

/// `binaryName` is the file that `binary` will be written to, beside the JSON.
[[nodiscard]] GltfFiles writeGltf(const ModelData& model, std::string_view binaryName,
                                  GltfPacking packing = GltfPacking::None);
[[nodiscard]] std::string writeGlb(const ModelData& model, GltfPacking packing = GltfPacking::None);

}  // namespace s3d::detail
