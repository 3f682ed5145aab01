#include <sprite3d/animation/animation_layer.h>

#include <stdexcept>

#include "animation/clocks.h"

namespace s3d {

using detail::Motion;

std::size_t AnimationLayer::index() const {
    return clocks_->indexOf(id_);
}

const detail::LayerState& AnimationLayer::state() const {
    return clocks_->layer(index());
}

detail::LayerState& AnimationLayer::edit() {
    return clocks_->editLayer(index());
}

void AnimationLayer::play(const ClipRef& clip, const PlayOptions& options) {
    edit().play({{{clocks_->resolve(clip), 1}}, options});
}

void AnimationLayer::playBlend(const std::vector<WeightedClip>& clips, const PlayOptions& options) {
    std::vector<Motion::Part> parts;
    parts.reserve(clips.size());
    for (const auto& [clip, weight] : clips) parts.push_back({clocks_->resolve(clip), weight});
    edit().play({std::move(parts), options});
}

void AnimationLayer::setBlendWeights(std::span<const float> weights) {
    Motion* motion = edit().current();
    if (motion == nullptr) throw std::logic_error("setBlendWeights: nothing is playing");
    motion->setWeights(weights);
}

void AnimationLayer::queue(const ClipRef& clip, const PlayOptions& options) {
    edit().queue({{{clocks_->resolve(clip), 1}}, options});
}

void AnimationLayer::stop(double fade) {
    edit().stop(fade);
}

void AnimationLayer::seek(double seconds) {
    if (Motion* motion = edit().current()) motion->seek(seconds);
}

void AnimationLayer::setSpeed(double speed) {
    detail::checkFinite(speed);
    if (Motion* motion = edit().current()) motion->setSpeed(speed);
}

void AnimationLayer::setWeight(float weight) {
    edit().setWeight(weight);
}

std::optional<Clip> AnimationLayer::clip() const {
    const Motion* motion = state().current();
    return motion == nullptr ? std::nullopt : std::optional(motion->heaviest());
}

bool AnimationLayer::isPlaying(const ClipRef& clip) const {
    const Clip wanted = clocks_->resolve(clip);
    const Motion* motion = state().current();
    return motion != nullptr && !motion->finished() &&
           std::ranges::count(motion->parts(), wanted, &Motion::Part::clip) > 0;
}

double AnimationLayer::time() const {
    return state().current() == nullptr ? 0 : state().current()->time();
}

double AnimationLayer::duration() const {
    return state().current() == nullptr ? 0 : state().current()->duration();
}

double AnimationLayer::speed() const {
    return state().current() == nullptr ? 1 : state().current()->speed();
}

float AnimationLayer::weight() const {
    return state().weight();
}

bool AnimationLayer::finished() const {
    return state().current() != nullptr && state().current()->finished();
}

bool AnimationLayer::fading() const {
    return state().fading();
}

std::size_t AnimationLayer::activeClips() const {
    std::size_t count = 0;
    state().forEachClip([&count](const Motion& /*motion*/, const Clip& /*clip*/, float /*weight*/) { ++count; });
    return count;
}

}  // namespace s3d
