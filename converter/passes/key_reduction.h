#pragma once

#include "passes/draft.h"

namespace s3d::detail {

/// Drops keys, so that at the time of any key that there was, no vertex and no node is further than `distance` from
/// where it was.
void reduceKeys(Draft& draft, float distance);

}  // namespace s3d::detail
