#include <sprite3d/animation/animator.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "animation/playback.h"
#include "animation/pose_kernels.h"
#include "core/diagnostics.h"

namespace s3d {
namespace {

double finite(double value) {
    if (!std::isfinite(value)) throw std::invalid_argument("Animator: a time or a speed is not finite");
    return value;
}

}  // namespace

const detail::Pose& detail::Playback::pose() {
    if (clip_ == nullptr) return rig_->restPose();
    if (posedRevision_ != revision_) {
        computePose(rig_->layout(), *clip_, time_, pose_);
        posedRevision_ = revision_;
    }
    return pose_;
}

void detail::Playback::moveTo(double time) {
    const double duration = clip_->duration;
    if (repeat_ == Repeat::Loop && (time < 0 || time > duration)) time -= std::floor(time / duration) * duration;
    // A clip of no length, or an overflow, has made NaN by now, and that becomes 0.
    time = time > 0 ? std::min(time, duration) : 0;
    if (time == time_) return;
    time_ = time;
    ++revision_;
}

void Animator::play(std::string_view name, const PlayOptions& options) {
    const ModelData& model = playback_->rig().model();
    const auto found = std::ranges::find(model.clips, name, &ClipData::name);
    if (found == model.clips.end())
        throw detail::unknownNameError(model.file, "clip", name, model.clips, &ClipData::name);
    play(static_cast<std::size_t>(found - model.clips.begin()), options);
}

void Animator::play(std::size_t index, const PlayOptions& options) {
    detail::Playback& playback = *playback_;
    const detail::Rig& rig = playback.rig();
    detail::checkIndex(rig.model().file, "clip", index, rig.model().clips.size());
    const detail::BoundClip& clip = rig.clip(index);
    const double start = finite(options.start.value_or(options.speed < 0 ? clip.duration : 0));
    setSpeed(options.speed);

    if (playback.pose_.joints.empty()) playback.pose_ = rig.layout().allocatePose();
    playback.clip_ = &clip;
    playback.clipIndex_ = index;
    playback.repeat_ = options.repeat;
    playback.paused_ = false;
    playback.moveTo(start);
    ++playback.revision_;
}

void Animator::stop() {
    playback_->clip_ = nullptr;
    playback_->time_ = 0;
    ++playback_->revision_;
}

void Animator::seek(double seconds) {
    if (playback_->clip_ != nullptr) playback_->moveTo(finite(seconds));
}

void Animator::setSpeed(double speed) {
    playback_->speed_ = finite(speed);
}

void Animator::setPaused(bool paused) {
    playback_->paused_ = paused;
}

std::optional<std::size_t> Animator::clip() const {
    return playback_->clip_ == nullptr ? std::nullopt : std::optional(playback_->clipIndex_);
}

double Animator::time() const {
    return playback_->time_;
}

double Animator::duration() const {
    return playback_->clip_ == nullptr ? 0 : playback_->clip_->duration;
}

double Animator::speed() const {
    return playback_->speed_;
}

bool Animator::paused() const {
    return playback_->paused_;
}

bool Animator::finished() const {
    return clip() && playback_->repeat_ == Repeat::Once && time() == (speed() < 0 ? 0 : duration());
}

}  // namespace s3d
