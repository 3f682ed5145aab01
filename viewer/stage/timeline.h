#pragma once

#include "exhibits/exhibit.h"

namespace s3d::viewer {

/// Which clip an exhibit shows, and at what time.
class Timeline {
public:
    /// Leaves it in its rest pose. The exhibit must live until the next call.
    void attach(Exhibit& exhibit);
    /// For another load of the same file, while the earlier one lives. It keeps the clip of the same name and the time.
    void reattach(Exhibit& exhibit);

    /// Nothing is the rest pose.
    void choose(std::optional<std::size_t> clip, bool fades);
    /// A name, or else an index. @throws Error if there is no such clip.
    void choose(const std::string& clip, const std::string& file);
    /// The rest pose is among them.
    void chooseNeighbour(bool forwards);

    void advance(double seconds);
    /// Clamps.
    void seek(double seconds);
    /// Pauses, and goes to the next or the previous whole frame.
    void step(bool forwards);
    /// From the other end, if it has run to one.
    void togglePlaying();

    [[nodiscard]] std::optional<std::size_t> clip() const { return clip_; }
    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] double duration() const { return clip_ ? exhibit_->clips[*clip_].duration : 0; }
    [[nodiscard]] long frameAt(double seconds) const { return std::lround(seconds * exhibit_->framesPerSecond); }
    [[nodiscard]] bool moving() const { return (playing && duration() > 0) || fadeLeft_ > 0; }

    bool playing = true;
    bool reversed = false;
    bool loops = true;
    float speed = 1;

private:
    [[nodiscard]] double velocity() const { return playing ? static_cast<double>(reversed ? -speed : speed) : 0; }

    Exhibit* exhibit_ = nullptr;
    std::optional<std::size_t> clip_;
    double time_ = 0;
    double fadeLeft_ = 0;
};

}  // namespace s3d::viewer
