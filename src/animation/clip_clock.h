#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include <sprite3d/animation/animation_layer.h>

namespace s3d::detail {

/// The most laps that one step plays with their events. Further laps are skipped, so that even a huge step ends.
inline constexpr int mostLapsInStep = 10'000;

/// A part of a step within which the clock neither wraps nor reverses. Consecutive segments join without gap or
/// overlap.
struct ClockSegment {
    double from;
    double to;
    bool includesFrom;  ///< False if the previous segment has covered the time `from`.
    bool reachesEnd;

    [[nodiscard]] bool covers(double time) const {
        return time == from ? includesFrom : time >= std::min(from, to) && time <= std::max(from, to);
    }
};

/// A time that runs between 0 and a length, and wraps, stops or reverses at the ends.
class ClipClock {
public:
    ClipClock(double length, Repeat repeat, double start) : length_(length), repeat_(repeat) {
        seek(start);
        atStart_ = true;
    }

    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] double length() const { return length_; }
    [[nodiscard]] Repeat repeat() const { return repeat_; }

    /// The time until the clock reaches an end, when it is advanced in `direction`. Only the sign of `direction`
    /// counts.
    [[nodiscard]] double room(double direction) const { return runsUp(direction) ? length_ - time_ : time_; }

    void seek(double time) {
        if (repeat_ == Repeat::PingPong && (time < 0 || time > length_)) {
            time = wrap(time, 2 * length_);
            returning_ = time > length_;
            if (returning_) time = 2 * length_ - time;
        } else if (repeat_ == Repeat::Loop && (time < 0 || time > length_)) {
            time = wrap(time, length_);
        }
        // A length of 0 or an overflow has made the time NaN by now, and this comparison turns a NaN into 0.
        time = time > 0 ? std::min(time, length_) : 0;
        atStart_ = atStart_ && time == time_;
        holding_ = holding_ && time == time_;
        time_ = time;
    }

    /// Moves the clock by `travel`, which may be negative, and calls `visit` with each `ClockSegment` on the way.
    template <typename Visitor>
    void advance(double travel, Visitor visit) {
        // Steps that should add up to the length exactly can miss it by a rounding error.
        const double slack = length_ * 1e-9;
        double left = std::abs(travel);
        if (repeat_ != Repeat::Once && (left == 0 || (length_ == 0 && !atStart_))) return;
        for (int lap = 0; lap < mostLapsInStep; ++lap) {
            const bool up = runsUp(travel);
            const double space = room(travel);
            if (left < space - slack) {
                holding_ = holding_ && left == 0;
                visit(moveTo(up ? time_ + left : time_ - left, false));
                return;
            }
            if (holding_ && space == 0) return;
            visit(moveTo(up ? length_ : 0, true));
            startNextLap();
            left -= space;
            if (repeat_ == Repeat::Once || length_ == 0 || left <= slack) return;
        }
        advance(std::copysign(std::isfinite(left) ? wrap(left, 2 * length_) : 0, travel), visit);
    }

private:
    static double wrap(double time, double period) { return time - std::floor(time / period) * period; }

    [[nodiscard]] bool runsUp(double direction) const { return std::signbit(direction) == returning_; }

    ClockSegment moveTo(double time, bool reachesEnd) {
        const ClockSegment segment{time_, time, atStart_, reachesEnd};
        time_ = time;
        atStart_ = false;
        return segment;
    }

    void startNextLap() {
        if (repeat_ == Repeat::Once) holding_ = true;
        if (repeat_ == Repeat::PingPong) returning_ = !returning_;
        if (repeat_ == Repeat::Loop) {
            time_ = length_ - time_;
            atStart_ = length_ > 0;
        }
    }

    double time_ = 0;
    double length_;
    Repeat repeat_;
    bool atStart_ = false;    // True until a segment has covered the current time.
    bool returning_ = false;  // True on the way back of a ping-pong.
    bool holding_ = false;    // True if the clock plays once and has already reported its end.
};

}  // namespace s3d::detail
