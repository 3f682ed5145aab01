#pragma once

#include <algorithm>

#include <sprite3d/animation/clip.h>

#include "animation/clip_library.h"

namespace s3d::detail {

/// The library's way to the private side of clips.
struct ClipAccess {
    [[nodiscard]] static Clip whole(std::shared_ptr<const ClipInfo> info) { return Clip(std::move(info)); }
    /// Keeps the cut, the name and the markers of `clip`.
    [[nodiscard]] static Clip withKeysOf(Clip clip, const Clip& other) {
        clip.info_ = other.info_;
        return clip;
    }
    /// `library` keeps its model alive. @throws Error for a name or an index that the model lacks.
    [[nodiscard]] static Clip resolve(const ClipRef& wanted, const std::shared_ptr<const ClipLibrary>& library);

    [[nodiscard]] static const ClipInfo& info(const Clip& clip) { return *clip.info_; }
    /// From seconds into the clip to seconds into its keys.
    [[nodiscard]] static double keyTime(const Clip& clip, double time) {
        return std::min(clip.start_ + time, clip.info_->duration);
    }
};

}  // namespace s3d::detail
