#include <sprite3d/animation/clip_player.h>

#include <stdexcept>

#include "animation/clocks.h"

namespace s3d {

AnimationLayer ClipPlayer::addLayer(const LayerOptions& options) {
    clocks_->addLayer(options);
    return layer(layerCount() - 1);
}

void ClipPlayer::removeLayer(const AnimationLayer& layer) {
    if (layer.clocks_ != clocks_ || layer.id_ == 0)
        throw std::invalid_argument("removeLayer: it is the base layer, or a layer of another sprite");
    clocks_->removeLayer(layer.index());
}

AnimationLayer ClipPlayer::layer(std::size_t index) {
    if (index >= layerCount()) throw std::out_of_range("Animator: there is no layer of that index");
    return {*clocks_, clocks_->layer(index).id()};
}

std::size_t ClipPlayer::layerCount() const {
    return clocks_->layerCount();
}

void ClipPlayer::setPaused(bool paused) {
    clocks_->paused = paused;
}

bool ClipPlayer::paused() const {
    return clocks_->paused;
}

void ClipPlayer::setListener(std::function<void(const AnimationEvent&)> listener) {
    clocks_->setListener(std::move(listener));
}

}  // namespace s3d
