#pragma once

#include <sprite3d/animation/clip.h>

#include "animation/rig.h"

namespace s3d::detail {

/// The library's way to the private side of clips.
struct ClipAccess {
    [[nodiscard]] static Clip whole(std::shared_ptr<const BoundClip> bound) { return Clip(std::move(bound)); }
    /// Keeps the cut, the name and the markers of `clip`.
    [[nodiscard]] static Clip withKeysOf(Clip clip, const Clip& other) {
        clip.bound_ = other.bound_;
        return clip;
    }
    /// `rig` keeps its model alive. @throws Error for a name or an index that the model lacks.
    [[nodiscard]] static Clip resolve(const ClipRef& wanted, const std::shared_ptr<const Rig>& rig);

    [[nodiscard]] static const BoundClip& keys(const Clip& clip) { return *clip.bound_; }
    /// From seconds into the clip to seconds into its keys.
    [[nodiscard]] static double keyTime(const Clip& clip, double time) {
        return std::min(clip.start_ + time, clip.bound_->duration);
    }
};

}  // namespace s3d::detail
