#pragma once

#include "exhibits/exhibit.h"

namespace s3d::viewer {

/// Which clip an exhibit shows, and at what time.
class Timeline {
public:
    /// Starts the exhibit in its rest pose. The exhibit must live until the next `attach` or `reattach`.
    void attach(Exhibit& exhibit);
    /// Switches to another load of the same file, and keeps the time and the clip of the same name. The earlier exhibit
    /// must still be alive.
    void reattach(Exhibit& exhibit);

    /// No clip means the rest pose.
    void choose(std::optional<std::size_t> clip, bool fades);
    /// Chooses by name, or else by index.
    ///
    /// @throws Error if there is no such clip.
    void choose(const std::string& clip, const std::string& file);
    /// Chooses the next or the previous clip. The rest pose counts as one.
    void chooseNeighbour(bool forwards);

    void advance(double seconds);
    /// The time is clamped to the clip.
    void seek(double seconds);
    /// Pauses, and goes to the next or the previous whole frame.
    void step(bool forwards);
    /// A clip that has run to its end starts again.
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
