#include <algorithm>
#include <stdexcept>

#include "animation/clip_access.h"
#include "core/diagnostics.h"

namespace s3d {

struct detail::ClipLabels {
    std::string name;
    std::vector<Marker> markers;
};

namespace {

/// Files round durations to milliseconds, so that the last frame may lie just past the end.
constexpr double clipEndSlack = 0.002;

std::shared_ptr<detail::ClipLabels> copyLabels(const Clip& clip) {
    return std::make_shared<detail::ClipLabels>(
        detail::ClipLabels{clip.name(), {clip.markers().begin(), clip.markers().end()}});
}

bool liesWithin(const Clip& clip, double from, double to) {
    return from >= 0 && from <= to && to <= clip.duration() + clipEndSlack;
}

Error outsideError(const Clip& clip, std::string_view asked, std::string_view end) {
    return {ErrorCode::NotFound,
            {.file = detail::ClipAccess::info(clip).source->file()},
            fmt::format("the clip {} has no {}: it runs from 0 to {}", detail::quote(clip.name()), asked, end)};
}

}  // namespace

Clip::Clip(std::shared_ptr<const detail::ClipInfo> info) : info_(std::move(info)), duration_(info_->duration) {}

const std::string& Clip::name() const {
    return labels_ ? labels_->name : info_->source->clips()[info_->index].name;
}

std::optional<std::size_t> Clip::index() const {
    return info_->source == info_->player ? std::optional(info_->index) : std::nullopt;
}

std::span<const Marker> Clip::markers() const {
    return labels_ ? labels_->markers : info_->markers;
}

std::span<const std::string> Clip::unmatchedTracks() const {
    return info_->unmatchedTracks;
}

Clip Clip::cut(double from, double to) const {
    if (!liesWithin(*this, from, to))
        throw outsideError(*this, fmt::format("piece from {} to {} s", from, to), fmt::format("{:.4g} s", duration_));
    to = std::min(to, duration_);
    from = std::min(from, to);
    const std::shared_ptr labels = copyLabels(*this);
    std::erase_if(labels->markers, [=](const Marker& marker) { return marker.time < from || marker.time > to; });
    for (Marker& marker : labels->markers) marker.time -= from;

    Clip piece = *this;
    piece.start_ += from;
    piece.duration_ = to - from;
    piece.labels_ = labels;
    return piece;
}

Clip Clip::cutFrames(double first, double last, std::optional<double> framesPerSecond) const {
    const double rate = framesPerSecond.value_or(info_->source->framesPerSecond());
    if (!(rate > 0)) throw std::invalid_argument("cutFrames: the rate must be above 0");
    if (!liesWithin(*this, first / rate, last / rate)) {
        throw outsideError(*this, fmt::format("frames {} to {}", first, last),
                           fmt::format("{:.6g}, at {:.4g} frames a second", duration_ * rate, rate));
    }
    return cut(first / rate, last / rate);
}

Clip Clip::withMarker(double time, std::string name) const {
    if (!liesWithin(*this, time, time))
        throw outsideError(*this, fmt::format("time {} s", time), fmt::format("{:.4g} s", duration_));
    time = std::min(time, duration_);
    const std::shared_ptr labels = copyLabels(*this);
    labels->markers.insert(std::ranges::upper_bound(labels->markers, time, {}, &Marker::time), {time, std::move(name)});
    Clip marked = *this;
    marked.labels_ = labels;
    return marked;
}

Clip Clip::withName(std::string name) const {
    const std::shared_ptr labels = copyLabels(*this);
    labels->name = std::move(name);
    Clip named = *this;
    named.labels_ = labels;
    return named;
}

Clip detail::ClipAccess::resolve(const ClipRef& wanted, const std::shared_ptr<const ClipLibrary>& library) {
    const std::span clips = library->clips();
    if (const Clip& clip = wanted.clip_; clip.info_) {
        if (info(clip).player == library.get()) return clip;
        throw std::invalid_argument(
            fmt::format("the clip {} belongs to another model ({}) than this sprite's ({}); see Model::bindClip",
                        quote(clip.name()), info(clip).player->file(), library->file()));
    }
    std::size_t index = wanted.index_;
    if (wanted.isName_) {
        const auto found = std::ranges::find(clips, wanted.name_, &ClipData::name);
        if (found == clips.end()) throw unknownNameError(library->file(), "clip", wanted.name_, clips, &ClipData::name);
        index = static_cast<std::size_t>(found - clips.begin());
    }
    checkIndex(library->file(), "clip", index, clips.size());
    return whole({library, &library->clip(index)});
}

}  // namespace s3d
