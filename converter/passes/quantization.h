#pragma once

#include "passes/draft.h"

namespace s3d::detail {

/// Before a glTF file is packed: rounds positions, UVs, weights and keys to grids on which they compress, and leaves
/// out keys that say nothing more. A channel that no clip moves from rest may be left empty.
void quantize(Draft& draft);

}  // namespace s3d::detail
