#pragma once

#include <algorithm>

#include <sprite3d/animation/clip.h>

#include "animation/clip_library.h"

namespace s3d::detail {

/// Gives the library's own code access to the private members of `Clip` and `ClipRef`.
struct ClipAccess {
    [[nodiscard]] static Clip whole(std::shared_ptr<const ClipInfo> info) { return Clip(std::move(info)); }
    /// A copy of `clip` that plays the keys of `other`, and keeps its own cut, name and markers.
    [[nodiscard]] static Clip withKeysOf(Clip clip, const Clip& other) {
        clip.info_ = other.info_;
        return clip;
    }
    /// Finds the clip that `wanted` refers to. The `library` pointer must keep its model alive.
    /// @throws Error for a name or an index that the model lacks.
    [[nodiscard]] static Clip resolve(const ClipRef& wanted, const std::shared_ptr<const ClipLibrary>& library);

    [[nodiscard]] static const ClipInfo& info(const Clip& clip) { return *clip.info_; }
    /// Converts seconds since the start of a clip, which may be a cut, to the time of its keys.
    [[nodiscard]] static double keyTime(const Clip& clip, double time) {
        return std::min(clip.start_ + time, clip.info_->duration);
    }
};

}  // namespace s3d::detail
