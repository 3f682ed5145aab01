#pragma once

#include "scene/child_list.h"

namespace s3d::detail {

/// How many siblings `prefetchSubtrees` takes.
inline constexpr std::size_t prefetchedSiblings = 16;

/// Starts to load what the walk will read of the siblings from `first` on, and of the first few nodes below each.
///
/// A walk goes depth first, and so waits for memory at each pointer that it follows. This goes level by level, in
/// which the waits of different siblings overlap. The siblings' own nodes should be on their way already.
void prefetchSubtrees(const Siblings& siblings, std::size_t first);

}  // namespace s3d::detail
