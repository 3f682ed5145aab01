#include "input/touch_tracker.h"

#include <cmath>
#include <utility>

namespace s3d::detail {
namespace {

void appendPinch(Pinch& sum, const Pinch& step) {
    sum = {step.center, sum.motion + step.motion, sum.scale * step.scale, sum.rotation + step.rotation};
}

}  // namespace

TouchTracker::Finger* TouchTracker::find(TouchId id) {
    const auto found = std::ranges::find_if(
        fingers_, [id](const Finger& finger) { return finger.touch.id == id && !finger.touch.ended; });
    return found == fingers_.end() ? nullptr : &*found;
}

void TouchTracker::down(TouchId id, glm::vec2 pixel) {
    if (Finger* stale = find(id)) end(*stale, true);
    fingers_.push_back({{.id = id, .position = pixel, .start = pixel, .began = true}});
    unreported_ = {};
}

void TouchTracker::move(TouchId id, glm::vec2 pixel) {
    Finger* finger = find(id);
    if (finger == nullptr) return;
    Touch& touch = finger->touch;
    const glm::vec2 from = std::exchange(touch.position, pixel);
    touch.motion += pixel - from;
    if (!touch.dragging && glm::distance(pixel, touch.start) > options_.dragDistance * pixelRatio_) {
        touch.dragging = true;
        // No finger that is down now can still tap, so the finger that stays put in a pinch does not. A finger that
        // comes down during a drag, as on a button beside a virtual stick, still can.
        for (Finger& each : fingers_) each.mayTap = false;
    }

    const Touch* other = nullptr;
    for (const Finger& each : fingers_) {
        if (each.touch.ended || &each == finger) continue;
        if (other != nullptr) return;  // Three fingers make no gesture.
        other = &each.touch;
    }
    if (other == nullptr) return addToDrag(touch, from);
    addToPinch(touch, from, *other);
}

void TouchTracker::addToDrag(const Touch& touch, glm::vec2 from) {
    unreported_.motion += touch.position - from;
    if (!touch.dragging) return;
    drag_ = {touch.position, touch.start, drag_.value_or(Drag()).motion + std::exchange(unreported_, {}).motion};
}

void TouchTracker::addToPinch(const Touch& moved, glm::vec2 from, const Touch& other) {
    const glm::vec2 before = from - other.position;
    const glm::vec2 after = moved.position - other.position;
    // Fingers that meet have no line between them, and count as a pixel apart, which keeps the scale above 0.
    const bool meet = before == glm::vec2(0) || after == glm::vec2(0);
    const float turn = meet ? 0 : std::atan2(before.x * after.y - before.y * after.x, glm::dot(before, after));
    appendPinch(unreported_, {(moved.position + other.position) / 2.0f, (moved.position - from) / 2.0f,
                              std::max(glm::length(after), 1.0f) / std::max(glm::length(before), 1.0f), turn});
    if (!moved.dragging && !other.dragging) return;
    if (!pinch_) pinch_ = Pinch();
    appendPinch(*pinch_, std::exchange(unreported_, {}));
}

void TouchTracker::up(TouchId id) {
    if (Finger* finger = find(id)) end(*finger, false);
}

void TouchTracker::cancelAll() {
    for (Finger& finger : fingers_) {
        if (!finger.touch.ended) end(finger, true);
    }
}

void TouchTracker::end(Finger& finger, bool cancelled) {
    finger.touch.ended = true;
    finger.touch.cancelled = cancelled;
    unreported_ = {};
    if (!cancelled && finger.mayTap && finger.touch.seconds <= options_.longestTap) {
        addTap(finger.touch);
    } else {
        lastTap_.reset();
    }
}

void TouchTracker::addTap(const Touch& touch) {
    // The second tap of a double tap may land this many drag distances from the first.
    constexpr float spread = 4;
    const double gap = std::exchange(sinceLastTap_, 0) - touch.seconds;
    // A gap below 0 is two fingers that were down together.
    const bool repeats =
        lastTap_ && gap > -1e-9 && gap <= options_.doubleTapGap &&
        glm::distance(lastTap_->position, touch.position) <= spread * options_.dragDistance * pixelRatio_;
    lastTap_ = taps_.emplace_back(Tap{touch.position, repeats ? lastTap_->count + 1 : 1});
}

void TouchTracker::finishFrame(double seconds, Input& input) {
    input.touches.clear();
    const Touch* first = nullptr;
    const Touch* last = nullptr;
    std::size_t downCount = 0;
    for (Finger& finger : fingers_) {
        Touch& touch = finger.touch;
        input.touches.push_back(touch);
        touch.seconds += seconds;
        touch.began = false;
        touch.motion = glm::vec2(0);
        if (touch.ended) continue;
        last = &touch;
        if (first == nullptr) first = last;
        ++downCount;
    }
    // A drag or a pinch is still reported while its fingers are down and not moving.
    if (downCount == 1 && first->dragging && !drag_) drag_ = {first->position, first->start};
    if (downCount == 2 && (first->dragging || last->dragging) && !pinch_)
        pinch_ = {(first->position + last->position) / 2.0f};
    std::erase_if(fingers_, [](const Finger& finger) { return finger.touch.ended; });

    input.taps = taps_;
    taps_.clear();
    input.drag = std::exchange(drag_, std::nullopt);
    input.pinch = std::exchange(pinch_, std::nullopt);
    sinceLastTap_ += seconds;
}

}  // namespace s3d::detail
