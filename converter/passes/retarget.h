#pragma once

#include "passes/draft.h"

namespace s3d::detail {

/// Adds the clips of another file, bound to the draft's nodes by name, with or without a namespace, and in the draft's
/// unit. A clip replaces one of the same name. `source` must be placed.
/// @throws Error if no track of a clip finds a node.
void addClipsOf(const ModelData& source, Draft& draft);

}  // namespace s3d::detail
