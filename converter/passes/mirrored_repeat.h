#pragma once

#include <sprite3d/core/limits.h>

#include "passes/draft.h"

namespace s3d::detail {

/// For each material, the axes along which a UV of the first set lies outside 0 to 1.
[[nodiscard]] std::vector<glm::bvec2> findRepeatedAxes(Draft& draft);

/// For formats whose textures only repeat or clamp: puts the mirror image into the texture, and halves the UVs.
/// The textures must be loaded, and their UV transforms baked.
void unfoldMirroredRepeats(Draft& draft, const Limits& limits);

}  // namespace s3d::detail
