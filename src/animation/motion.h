#pragma once

#include "animation/clip_access.h"
#include "animation/clip_clock.h"
#include "animation/root_step.h"

namespace s3d::detail {

/// An event that is held back until all clocks of the scene have advanced.
struct PendingEvent {
    AnimationEvent event;
    std::function<void()> onFinish{};
};

/// The inputs and outputs of one layer's step.
struct StepContext {
    std::vector<PendingEvent>* events;
    bool listening;           ///< If false, only events with an `onFinish` callback are recorded.
    const RootTracker* root;  ///< Null if no root motion is wanted.
    std::size_t layer;
};

/// The playback that one `play` or `playBlend` starts: a single clip, or several weighted clips in the same phase.
class Motion {
public:
    struct Part {
        Clip clip;
        float weight;
    };

    /// @throws std::invalid_argument for a number that is not finite, a negative weight, or weights that add up to 0.
    Motion(std::vector<Part> parts, const PlayOptions& options);

    [[nodiscard]] std::span<const Part> parts() const { return parts_; }
    [[nodiscard]] const Clip& heaviest() const { return parts_[heaviest_].clip; }
    [[nodiscard]] double duration() const { return duration_; }
    [[nodiscard]] double time() const { return clock_.time() * secondsPerUnit(); }
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] double fadeIn() const { return fadeIn_; }
    [[nodiscard]] bool finished() const { return clock_.repeat() == Repeat::Once && clock_.room(speed_) == 0; }
    /// The current time within one of the motion's clips, in seconds.
    [[nodiscard]] double timeIn(const Clip& clip) const { return timeIn(clip, clock_.time()); }
    /// The seconds until the motion next reaches an end, if time runs in the direction of `sign`. Infinite at a speed
    /// of 0.
    [[nodiscard]] double secondsToEnd(double sign) const;

    void setWeights(std::span<const float> weights);
    void setSpeed(double speed);
    void seek(double seconds);
    /// With `PlayOptions::inStep`, starts at the phase of `old`, and sets the speed of `old` so that both stay in phase
    /// during the fade.
    void syncWith(Motion& old);
    /// Stops the motion from reporting events.
    void muteEvents() { isMuted_ = true; }

    /// Returns true if the motion's time has changed.
    bool advance(double seconds, const StepContext& context, RootStep& rootStep);

private:
    /// The clock of a blend counts laps and not seconds, so that a change of weights does not shift its phase.
    [[nodiscard]] bool isBlend() const { return parts_.size() > 1; }
    [[nodiscard]] double secondsPerUnit() const { return isBlend() ? duration_ : 1; }
    [[nodiscard]] double timeIn(const Clip& clip, double units) const {
        return isBlend() ? units * clip.duration() : units;
    }
    [[nodiscard]] double unitsOf(double seconds) const;

    void normalizeWeights();
    [[nodiscard]] RootStep rootStepOf(const ClockSegment& segment, const RootTracker& root) const;
    void report(const ClockSegment& segment, const StepContext& context);

    std::vector<Part> parts_;
    ClipClock clock_{0, Repeat::Loop, 0};
    double duration_ = 0;
    double speed_;
    double fadeIn_;
    std::size_t heaviest_ = 0;
    bool inStep_;
    bool isMuted_ = false;
    std::function<void()> onFinish_;
};

/// Returns `value`.
/// @throws std::invalid_argument if the value is not finite.
double checkFinite(double value);
/// Returns `weight`, clamped to between 0 and 1.
/// @throws std::invalid_argument if the weight is not finite.
[[nodiscard]] float clampedWeight(float weight);

}  // namespace s3d::detail
