#pragma once

#include "animation/bound_clip.h"

namespace s3d::detail {

/// Samples `clip` at `time`, which must lie within it, and fills a pose that `layout` allocated. It runs the widest
/// SIMD code that the processor has, allocates nothing, and may run on any thread.
void computePose(const PoseLayout& layout, const BoundClip& clip, double time, Pose& pose);

}  // namespace s3d::detail
