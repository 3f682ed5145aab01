#include "stage/timeline.h"

#include <cmath>

#include "cli/reporting.h"

namespace s3d::viewer {
namespace {

std::optional<std::size_t> findClip(const Exhibit& exhibit, const std::string& name) {
    const auto found = std::ranges::find(exhibit.clips, name, &ClipInfo::name);
    if (found == exhibit.clips.end()) return std::nullopt;
    return static_cast<std::size_t>(found - exhibit.clips.begin());
}

}  // namespace

void Timeline::attach(Exhibit& exhibit) {
    exhibit_ = &exhibit;
    choose(std::nullopt, false);
}

void Timeline::reattach(Exhibit& exhibit) {
    std::optional<std::size_t> same = clip_;
    if (clip_) {
        const std::string& name = exhibit_->clips[*clip_].name;
        if (*clip_ >= exhibit.clips.size() || exhibit.clips[*clip_].name != name) same = findClip(exhibit, name);
    }
    const double time = time_;
    exhibit_ = &exhibit;
    choose(same, false);
    seek(time);
}

void Timeline::choose(std::optional<std::size_t> clip, bool fades) {
    constexpr double fadeSeconds = 0.25;
    clip_ = clip;
    fadeLeft_ = fades ? fadeSeconds : 0;
    exhibit_->play(clip, fadeLeft_, velocity());
    seek(reversed ? duration() : 0);
}

void Timeline::choose(const std::string& clip, const std::string& file) {
    std::vector<ClipData> clips;
    clips.reserve(exhibit_->clips.size());
    for (const ClipInfo& info : exhibit_->clips) clips.push_back({.name = info.name});
    choose(cli::findClip(file, clips, clip), false);
}

void Timeline::chooseNeighbour(bool forwards) {
    const std::size_t rest = exhibit_->clips.size();
    const std::size_t next = (clip_.value_or(rest) + (forwards ? 1 : rest)) % (rest + 1);
    choose(next == rest ? std::nullopt : std::optional(next), true);
}

void Timeline::advance(double seconds) {
    fadeLeft_ -= seconds;
    if (!playing || duration() == 0) return;
    const double time = time_ + seconds * velocity();
    if (loops) return seek(time - std::floor(time / duration()) * duration());
    seek(time);
    playing = time == time_;
}

void Timeline::seek(double seconds) {
    time_ = std::clamp(seconds, 0.0, duration());
    exhibit_->seek(time_);
}

void Timeline::step(bool forwards) {
    playing = false;
    const long last = frameAt(duration());
    long frame = frameAt(time_) + (forwards ? 1 : -1);
    if (loops) frame = (frame + last + 1) % (last + 1);
    seek(static_cast<double>(frame) / exhibit_->framesPerSecond);
}

void Timeline::togglePlaying() {
    playing = !playing;
    if (playing && time_ == (reversed ? 0 : duration())) seek(duration() - time_);
}

}  // namespace s3d::viewer
