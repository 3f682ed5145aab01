#pragma once

#include "animation/joint_matching.h"
#include "animation/rig.h"

// Carries a clip from one rig to another, for `Model::bindClip` and the converter.
namespace s3d::detail {

/// True if the two rigs differ in their names, axes or proportions, so that the keys of one would distort the other.
[[nodiscard]] bool needsRetargeting(const ModelData& model, const ModelData& source, const RigPairing& pairing);

/// Returns the retargeted track for each joint of `rig`, or nothing for a joint that gets none. `rootScale` is
/// `BindOptions::rootScale`.
[[nodiscard]] std::vector<std::optional<TrackData>> retarget(const Rig& rig, const ModelData& source,
                                                             const ClipData& clip, const RigPairing& pairing,
                                                             std::optional<float> rootScale);

}  // namespace s3d::detail
