#pragma once

#include "formats/spine/skeleton_data.h"

namespace s3d::detail::spine {

/// Radius of a circle about the skeleton's origin that holds all its pictures, in any skin and any mixture of its
/// clips that adds none to another. It lets every bone point anywhere, so it is loose, and needs no pose.
///
/// It is infinite if a constraint can take a bone to no known bound: a path, or one that must undo a scale of 0.
/// `overhang` is how far a region's picture reaches from its middle, as a share of half its size.
[[nodiscard]] float boundSkeleton(const SkeletonData& data, float overhang);

}  // namespace s3d::detail::spine
