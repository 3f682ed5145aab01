#pragma once

#include "animation/spine/bone_tree.h"
#include "animation/spine/spline.h"

// Each edits the constraint's bones, and leaves settling to the caller. `values` starts with the constraint's channels.
namespace s3d::detail::spine {

void applyIk(const Constraint& constraint, const IkRule& rule, std::span<const float> values, BoneTree& bones);
void applyCopy(const Constraint& constraint, const CopyRule& rule, std::span<const float> values, BoneTree& bones);
void applyPath(const Constraint& constraint, const PathRule& rule, std::span<const float> values, const Spline& spline,
               BoneTree& bones);

}  // namespace s3d::detail::spine
