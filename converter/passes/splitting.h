#pragma once

#include "passes/draft.h"

namespace s3d::detail {

/// Splits skinned parts until none has more than `mostBones`, and drops the bones that a part does not use.
void splitByBones(Draft& draft, std::size_t mostBones);

/// Splits parts until none has more than `most` vertices, or indices.
void splitBySize(Draft& draft, std::size_t most);

/// Must be the last pass, since it ends the rule of one part for each mesh. Names the parts and drops the meshes that
/// nothing draws. With `merges`, parts with equal attributes share a mesh of at most `most` vertices and indices.
void packMeshes(Draft& draft, std::size_t most, bool merges);

}  // namespace s3d::detail
