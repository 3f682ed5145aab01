#pragma once

#include "animation/clip_library.h"
#include "formats/spine/skeleton_data.h"

namespace s3d::detail::spine {

/// Presents a Spine skeleton's clips and bones to `Clocks`. The keys stay in `SkeletonData::clips`, at each clip's
/// index.
class SkeletonClips final : public ClipLibrary {
public:
    /// Moves the markers out of `data`, which must outlive this object.
    explicit SkeletonClips(SkeletonData& data);

    [[nodiscard]] const std::string& file() const override { return data_->file; }
    [[nodiscard]] double framesPerSecond() const override;
    [[nodiscard]] std::span<const ClipData> clips() const override { return listed_; }
    [[nodiscard]] const ClipInfo& clip(std::size_t index) const override { return clips_[index]; }

    [[nodiscard]] std::size_t jointCount() const override { return data_->bones.size(); }
    [[nodiscard]] std::vector<std::uint32_t> jointsFrom(std::string_view name) const override;

private:
    const SkeletonData* data_;
    std::vector<ClipData> listed_;  // Names and durations, for `SpineModel::clips`.
    std::vector<ClipInfo> clips_;
};

}  // namespace s3d::detail::spine
