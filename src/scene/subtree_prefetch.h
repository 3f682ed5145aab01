#pragma once

#include "scene/child_list.h"

namespace s3d::detail {

/// The number of siblings that one call of `prefetchSubtrees` covers. With more, posing the first characters would push
/// the last ones out of the cache again.
inline constexpr std::size_t prefetchedSiblings = 8;

/// Prefetches what the walk will read of the siblings from `first` on, and of the first few descendants of each.
///
/// The walk goes depth first, and so waits for memory at each pointer that it follows. This function goes level by
/// level, so that the waits of different siblings overlap. The siblings' own nodes should have been prefetched already.
void prefetchSubtrees(const Siblings& siblings, std::size_t first);

}  // namespace s3d::detail
