#pragma once

#include <sprite3d/input/input_collector.h>

namespace s3d::detail {

inline constexpr TouchId mouseFinger = -1;
/// A script's taps and drags use this finger id. Its pinches also use `scriptFinger - 1`.
inline constexpr TouchId scriptFinger = -2;

/// Follows fingers, and finds taps, drags and pinches. It goes event by event, so that how events fall into frames
/// changes no gesture.
class TouchTracker {
public:
    explicit TouchTracker(const InputOptions& options) : options_(options) {}

    void setPixelRatio(float ratio) { pixelRatio_ = ratio; }

    void down(TouchId id, glm::vec2 pixel);
    void move(TouchId id, glm::vec2 pixel);
    void up(TouchId id);
    void cancelAll();

    /// Fills `input` with the touches and gestures since the last call, and starts a frame that lasts `seconds`.
    void finishFrame(double seconds, Input& input);

private:
    struct Finger {
        Touch touch;
        bool mayTap = true;
    };

    /// Null unless the finger is down.
    [[nodiscard]] Finger* find(TouchId id);
    void end(Finger& finger, bool cancelled);
    void addTap(const Touch& touch);
    void addToDrag(const Touch& touch, glm::vec2 from);
    void addToPinch(const Touch& moved, glm::vec2 from, const Touch& other);

    InputOptions options_;
    float pixelRatio_ = 1;
    std::vector<Finger> fingers_;
    std::vector<Tap> taps_;
    std::optional<Drag> drag_;
    std::optional<Pinch> pinch_;
    Pinch unreported_;  // Motion that has built up while the fingers were still within the drag distance.
    std::optional<Tap> lastTap_;
    double sinceLastTap_ = 0;
};

}  // namespace s3d::detail
