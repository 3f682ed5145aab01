#pragma once

#include "formats/spine/skeleton_data.h"

namespace s3d::detail::spine {

/// The radius of a circle about the skeleton's origin that bounds all regions and meshes, in any skin and in any mix of
/// clips without additive layers. Every bone may point in any direction, so the bound is loose, but needs no pose.
///
/// The radius is infinite if a constraint can move a bone without a known bound: a path constraint, or one that must
/// invert a scale of 0. `overhang` is how far a region's picture extends from its centre, as a multiple of half the
/// region's size.
[[nodiscard]] float boundSkeleton(const SkeletonData& data, float overhang);

}  // namespace s3d::detail::spine
