#pragma once

#include <sprite3d/assets/model.h>

namespace s3d::detail {

/// What a file's material means on screen. Trouble with its textures is added to the model's warnings.
[[nodiscard]] Material makeMaterial(const MaterialData& stored, const ModelOptions& options, ModelData& model);

}  // namespace s3d::detail
