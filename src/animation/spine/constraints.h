#pragma once

#include "animation/spine/bone_tree.h"
#include "animation/spine/spline.h"

// Each function edits the constraint's bones, after which the caller must call `BoneTree::propagateEdits`. `values`
// starts with the constraint's channels.
namespace s3d::detail::spine {

void applyIkConstraint(const Constraint& constraint, const IkConstraint& settings, std::span<const float> values,
                       BoneTree& bones);
void applyTransformConstraint(const Constraint& constraint, const TransformConstraint& settings,
                              std::span<const float> values, BoneTree& bones);
void applyPathConstraint(const Constraint& constraint, const PathConstraint& settings, std::span<const float> values,
                         const Spline& spline, BoneTree& bones);

}  // namespace s3d::detail::spine
