#pragma once

#include <sprite3d/assets/model.h>

namespace s3d::detail {

/// Converts a file's material into a `Material` for drawing. Problems with its textures are added to `model.warnings`.
[[nodiscard]] Material makeMaterial(const MaterialData& stored, const ModelOptions& options, ModelData& model);

}  // namespace s3d::detail
