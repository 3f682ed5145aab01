#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d::detail {

/// Fills a model that has only its `file` and `format` from COLLADA, PLY, STL or another format that is left to Assimp.
/// The result is not yet validated. @throws Error
void importWithAssimp(std::span<const std::byte> bytes, const ReadOptions& options, ModelData& model);

}  // namespace s3d::detail
