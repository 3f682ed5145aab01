#include "animation/root_motion.h"

#include <cmath>
#include <numbers>

namespace s3d::detail {
namespace {

RootStep undo(const RootStep& step) {
    return {aboutY(-step.turn) * -step.translation, -step.turn};
}

/// The angle about Y of the rotation that takes `from` to `to`.
float turnBetween(const Affine& from, const Affine& to) {
    const Affine change = to * from.inverse();
    return std::atan2(change.rows[0].z - change.rows[2].x, change.rows[0].x + change.rows[2].z);
}

}  // namespace

RootSplitter::RootSplitter(const Rig& rig, const RootMotion& options, std::uint32_t joint)
    : rig_(&rig),
      axes_(options.horizontal, options.vertical, options.horizontal),
      turning_(options.turning),
      movesNode_(options.movesNode),
      named_(joint != noIndex) {
    if (!named_ && !rig.trunk().empty()) joint = rig.trunk().back();
    for (; joint != noIndex; joint = rig.skeleton().joints()[joint].parent) {
        path_.insert(path_.begin(), joint);
        furthestHome_ = std::max(furthestHome_, glm::length(rig.restPose().joints[joint].affine.translation()));
    }
}

std::uint32_t RootSplitter::rootOf(const BoundClip& clip) const {
    if (!named_) {
        for (const bool JointTravel::* changes : {&JointTravel::moves, &JointTravel::turns}) {
            for (const std::uint32_t joint : path_) {
                if (clip.travel[joint].*changes) return joint;
            }
        }
    }
    const auto lowest =
        std::find_if(path_.rbegin(), path_.rend(), [&](std::uint32_t joint) { return clip.tracks[joint] != nullptr; });
    return lowest == path_.rend() ? noIndex : *lowest;
}

RootSplitter::Sample RootSplitter::sampleExactly(const Clip& clip, std::uint32_t root, double time) const {
    const BoundClip& keys = keysOf(clip);
    const auto keyTime = static_cast<float>(ClipAccess::keyTime(clip, time));
    Affine parent;
    for (auto joint = path_.begin(); *joint != root; ++joint) {
        const TrackData* track = keys.tracks[*joint];
        parent =
            parent * (track == nullptr ? rig_->skeleton().joints()[*joint].rest : Trs::at(*track, keyTime).affine());
    }
    return {parent, Trs::at(*keys.tracks[root], keyTime), {}};
}

/// In the in-place pose, the root stands above its rest position, and keeps the height and the heading of the clip's
/// start.
RootSplitter::Sample RootSplitter::sample(const Clip& clip, std::uint32_t root, double time) const {
    Sample now = sampleExactly(clip, root, time);
    const Sample start = sampleExactly(clip, root, 0);
    const Affine from = start.parent * start.local.affine();
    const Affine to = now.parent * now.local.affine();

    glm::vec3 home = rig_->restPose().joints[root].affine.translation();
    home.y = from.translation().y;
    const glm::vec3 stays = glm::mix(to.translation(), home, axes_);
    const float turn = turning_ ? turnBetween(from, to) : 0;
    // If horizontal travel stays in the pose, the node must turn about the root's rest position, or the pose would
    // swing around the root.
    const glm::vec3 pivot = axes_.x == 0 ? home : stays;
    now.frame = {to.translation() - stays + pivot - aboutY(turn) * pivot, turn};
    return now;
}

RootStep RootSplitter::stepBetween(const Clip& clip, double from, double to) const {
    const std::uint32_t root = rootOf(keysOf(clip));
    if (root == noIndex || from == to) return {};
    RootStep step = chain(undo(sample(clip, root, from).frame), sample(clip, root, to).frame);
    step.turn = std::remainder(step.turn, 2 * std::numbers::pi_v<float>);
    return step;
}

RootInPlace RootSplitter::inPlace(const Clip& clip, double time) const {
    const std::uint32_t root = rootOf(keysOf(clip));
    if (root == noIndex) return {};
    const auto [parent, local, frame] = sample(clip, root, time);
    const RootStep back = undo(frame);
    const Affine toParent = parent.inverse();
    const glm::vec3 up = toParent.column(1) * std::copysign(1.0f, parent.determinant());
    if (!(glm::length(up) > 0)) return {};
    const glm::vec3 place = back.translation + aboutY(back.turn) * parent.transformPoint(local.translation);
    return {root, toParent.transformPoint(place), glm::angleAxis(back.turn, glm::normalize(up)) * local.rotation};
}

}  // namespace s3d::detail
