#include "animation/spine/skeleton_clips.h"

#include <algorithm>
#include <utility>

#include "core/diagnostics.h"

namespace s3d::detail::spine {

SkeletonClips::SkeletonClips(SkeletonData& data) : data_(&data) {
    for (ClipKeys& keys : data.clips) {
        const auto duration = static_cast<double>(keys.duration);
        listed_.push_back({.name = keys.name, .duration = duration});
        clips_.push_back({this, this, clips_.size(), duration, std::move(keys.markers), {}});
    }
}

double SkeletonClips::framesPerSecond() const {
    constexpr double editorsDefault = 30;
    return editorsDefault;
}

std::vector<std::uint32_t> SkeletonClips::jointsFrom(std::string_view name) const {
    const std::vector<Bone>& bones = data_->bones;
    const auto top = std::ranges::find(bones, name, &Bone::name);
    if (top == bones.end()) throw unknownNameError(data_->file, "joint", name, bones, &Bone::name);
    std::vector found{static_cast<std::uint32_t>(top - bones.begin())};
    for (std::uint32_t bone = found.front() + 1; bone < bones.size(); ++bone) {
        if (std::ranges::binary_search(found, bones[bone].parent)) found.push_back(bone);
    }
    return found;
}

}  // namespace s3d::detail::spine
