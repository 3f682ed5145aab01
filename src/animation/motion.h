#pragma once

#include "animation/clip_access.h"
#include "animation/clip_clock.h"
#include "animation/root_step.h"

namespace s3d::detail {

/// An event that waits for the scene's clocks to have moved.
struct PendingEvent {
    AnimationEvent event;
    std::function<void()> onFinish{};
};

/// What a step of a layer is asked for.
struct StepContext {
    std::vector<PendingEvent>* events;
    bool listening;           ///< Else only events with an `onFinish` are kept.
    const RootTracker* root;  ///< May be null.
    std::size_t layer;
};

/// What one `play` has started: a clip, or several that keep step.
class Motion {
public:
    struct Part {
        Clip clip;
        float weight;
    };

    /// @throws std::invalid_argument for a number that is not finite, or weights that add up to nothing.
    Motion(std::vector<Part> parts, const PlayOptions& options);

    [[nodiscard]] std::span<const Part> parts() const { return parts_; }
    [[nodiscard]] const Clip& heaviest() const { return parts_[heaviest_].clip; }
    [[nodiscard]] double duration() const { return duration_; }
    [[nodiscard]] double time() const { return clock_.time() * secondsPerUnit(); }
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] double fadeIn() const { return fadeIn_; }
    [[nodiscard]] bool finished() const { return clock_.repeat() == Repeat::Once && clock_.room(speed_) == 0; }
    /// Seconds into one of its clips.
    [[nodiscard]] double timeIn(const Clip& clip) const { return timeIn(clip, clock_.time()); }
    /// Until it next reaches an end, if time runs in the direction of `sign`. Infinite if it stands still.
    [[nodiscard]] double secondsToEnd(double sign) const;

    void setWeights(std::span<const float> weights);
    void setSpeed(double speed);
    void seek(double seconds);
    /// Takes over from another that it is to keep step with, if it was asked to.
    void syncWith(Motion& old);
    /// From now on it has no events.
    void muteEvents() { isMuted_ = true; }

    /// Returns false if its pose stays the same.
    bool advance(double seconds, const StepContext& context, RootStep& rootStep);

private:
    /// The clock of a blend counts laps, so that new weights do not move it.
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

/// @throws std::invalid_argument if it is not.
double checkFinite(double value);
/// The same for a weight, which is then clamped to between 0 and 1.
[[nodiscard]] float clampedWeight(float weight);

}  // namespace s3d::detail
