#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace s3d {

namespace detail {
class Playback;
}

enum class Repeat {
    Loop,
    Once,  ///< Then holds the last pose.
};

struct PlayOptions {
    Repeat repeat = Repeat::Loop;
    double speed = 1;  ///< Negative plays backwards.
    /// Seconds into the clip. By default its start, or its end when playing backwards.
    std::optional<double> start{};
};

/// Plays the clips of one `Sprite3D`, which owns it. Its time moves in `Scene::update`.
///
/// Times and speeds must be finite.
class Animator {
public:
    explicit Animator(detail::Playback& playback) : playback_(&playback) {}
    Animator(const Animator&) = delete;
    Animator& operator=(const Animator&) = delete;
    ~Animator() = default;

    /// Replaces whatever is playing. @throws Error if the model has no such clip.
    void play(std::string_view name, const PlayOptions& options = {});
    /// By its place in `Model::clips()`. @throws Error if the model has no such clip.
    void play(std::size_t index, const PlayOptions& options = {});
    /// Returns to the rest pose.
    void stop();

    /// Outside the clip, the time wraps if it loops and is clamped if not.
    void seek(double seconds);
    void setSpeed(double speed);
    void setPaused(bool paused);

    /// The place in `Model::clips()` of the clip that gives the pose; nothing at rest.
    [[nodiscard]] std::optional<std::size_t> clip() const;
    /// Seconds, from 0 to `duration()`.
    [[nodiscard]] double time() const;
    [[nodiscard]] double duration() const;
    [[nodiscard]] double speed() const;
    [[nodiscard]] bool paused() const;
    /// True when a clip that plays once has reached its end.
    [[nodiscard]] bool finished() const;

private:
    detail::Playback* playback_;
};

}  // namespace s3d
