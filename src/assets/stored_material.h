#pragma once

#include <sprite3d/assets/model.h>

namespace s3d::detail {

/// What a file's material means on screen. Trouble with its textures is added to `warnings`.
[[nodiscard]] Material makeMaterial(const MaterialData& stored, const ModelOptions& options,
                                    std::vector<Warning>& warnings);

}  // namespace s3d::detail
