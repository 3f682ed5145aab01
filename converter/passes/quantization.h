#pragma once

#include "passes/draft.h"

namespace s3d::detail {

/// Prepares a draft for a packed glTF file: rounds positions, UVs, weights and keys to grids on which they compress,
/// and leaves out redundant keys. A channel that no clip moves from rest may be left empty.
void quantize(Draft& draft);

}  // namespace s3d::detail
