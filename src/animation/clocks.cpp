#include "animation/clocks.h"

#include <stdexcept>

namespace s3d::detail {

void Clocks::noteChange() {
    ++revision_;
    if (observer_ != nullptr) observer_->motionChanged();
}

LayerState& Clocks::editLayer(std::size_t index) {
    noteChange();
    return index == 0 ? base_ : upperLayers_[index - 1];
}

std::size_t Clocks::indexOf(std::uint64_t id) const {
    for (std::size_t index = 0; index < layerCount(); ++index) {
        if (layer(index).id() == id) return index;
    }
    throw std::logic_error("AnimationLayer: the layer has been removed");
}

void Clocks::addLayer(const LayerOptions& options) {
    upperLayers_.emplace_back(++lastLayerId_, *library_, options);
    noteChange();
}

void Clocks::removeLayer(std::size_t index) {
    // The layer is destroyed after it has left the list, since the destructor of one of its callbacks may use the
    // animator.
    const LayerState removed = std::move(editLayer(index));
    upperLayers_.erase(upperLayers_.begin() + static_cast<std::ptrdiff_t>(index - 1));
}

void Clocks::setListener(Listener listener) {
    listener_ = listener ? std::make_shared<const Listener>(std::move(listener)) : nullptr;
}

RootStep Clocks::advance(double seconds, const RootTracker* root) {
    RootStep step;
    if (paused) return step;
    for (std::size_t index = 0; index < layerCount(); ++index) {
        LayerState& state = index == 0 ? base_ : upperLayers_[index - 1];
        if (state.mayChangeClips()) noteChange();
        if (state.advance(seconds, {&events_, listener_ != nullptr, index == 0 ? root : nullptr, index}, step))
            ++revision_;
    }
    return step;
}

void Clocks::deliverEvents() {
    // If a callback throws, the remaining events wait for the next update.
    while (delivered_ < events_.size()) {
        const PendingEvent pending = std::move(events_[delivered_++]);
        try {
            if (const std::shared_ptr listener = listener_) (*listener)(pending.event);
        } catch (...) {
            if (pending.onFinish) pending.onFinish();
            throw;
        }
        if (pending.onFinish) pending.onFinish();
    }
    events_.clear();
    delivered_ = 0;
}

}  // namespace s3d::detail
