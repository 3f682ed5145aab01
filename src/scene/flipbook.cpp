#include "scene/flipbook.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace s3d::detail {

void Flipbook::advance(double seconds) {
    auto& sprite = static_cast<Sprite&>(owner());
    // The way back of a ping-pong leaves out the last frame and the first, so that neither shows twice in a row.
    const std::size_t wayBack = options.repeat == Repeat::PingPong && frames.size() > 2 ? frames.size() - 2 : 0;
    const auto count = static_cast<double>(frames.size() + wayBack);
    const bool repeats = options.repeat != Repeat::Once;
    const double duration = count / options.framesPerSecond;
    time += seconds;
    if (repeats) time -= std::floor(time / duration) * duration;
    // The epsilon lets steps that add up to a whole frame reach that frame despite rounding.
    const double position = time * options.framesPerSecond + 1e-9;
    const bool past = position >= count;
    const double stepAtEnd = repeats ? 0 : count - 1;
    const auto step = static_cast<std::size_t>(past ? stepAtEnd : std::max(0.0, position));
    const std::size_t frame = step < frames.size() ? step : frames.size() + wayBack - step;
    if (frame != shown) sprite.show(frames[frame]);
    shown = frame;
    if (!past || repeats) return;
    dueCallback = std::move(options.onFinish);
    options.onFinish = nullptr;
    if (dueCallback) reportFinish();
    sprite.stop();
}

void Flipbook::deliverFinish() {
    const std::function<void()> callback = std::move(dueCallback);
    dueCallback = nullptr;
    if (callback) callback();
}

}  // namespace s3d::detail
