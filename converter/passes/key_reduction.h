#pragma once

#include "passes/draft.h"

namespace s3d::detail {

/// Drops keys, so that at the time of any original key, no vertex and no node is further than `distance` from its
/// original position.
void reduceKeys(Draft& draft, float distance);

}  // namespace s3d::detail
