#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d::detail {

/// Imports COLLADA, PLY, STL or another format that is left to Assimp, into a model that has only its `file` and
/// `format`. The result is not yet validated.
///
/// @throws Error
void importWithAssimp(std::span<const std::byte> bytes, const ReadOptions& options, ModelData& model);

}  // namespace s3d::detail
