#include <sprite3d/animation/clip_player.h>

#include <stdexcept>

#include "animation/playback.h"

namespace s3d {

AnimationLayer ClipPlayer::addLayer(const LayerOptions& options) {
    playback_->editExtras().upperLayers.emplace_back(playback_->rig(), options);
    return layer(layerCount() - 1);
}

AnimationLayer ClipPlayer::layer(std::size_t index) {
    if (index >= layerCount()) throw std::out_of_range("Animator: there is no layer of that index");
    return {*playback_, index};
}

std::size_t ClipPlayer::layerCount() const {
    return playback_->layerCount();
}

void ClipPlayer::setPaused(bool paused) {
    playback_->paused = paused;
}

bool ClipPlayer::paused() const {
    return playback_->paused;
}

void ClipPlayer::setListener(std::function<void(const AnimationEvent&)> listener) {
    playback_->editExtras().listener =
        listener ? std::make_shared<const detail::Playback::Listener>(std::move(listener)) : nullptr;
}

}  // namespace s3d
