#pragma once

#include "passes/draft.h"

namespace s3d::detail {

/// Simplifying stops at whichever is reached first.
struct SimplifyOptions {
    float ratio = 0;  ///< The share of each mesh's triangles to keep.
    float error = 0;  ///< How far the surface may move at rest, in the model's units; 0 for 1% of each mesh's size.
};

/// Drops vertices, and leaves the others as they are. Borders and seams keep their course, and vertices stay where
/// their neighbours cannot stand in for their weights or morph offsets.
void simplifyMeshes(Draft& draft, const SimplifyOptions& options);

}  // namespace s3d::detail
