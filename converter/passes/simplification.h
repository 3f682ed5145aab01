#pragma once

#include "passes/draft.h"

namespace s3d::detail {

/// Simplifying stops at whichever of the two limits is reached first.
struct SimplifyOptions {
    float ratio = 0;  ///< The fraction of each mesh's triangles to keep.
    float error = 0;  ///< How far the surface may move at rest, in the model's units; 0 for 1% of each mesh's size.
};

/// Drops vertices, and leaves the others as they are. Borders and seams keep their shape, and a vertex stays if its
/// neighbours cannot reproduce its weights or morph offsets.
void simplifyMeshes(Draft& draft, const SimplifyOptions& options);

}  // namespace s3d::detail
