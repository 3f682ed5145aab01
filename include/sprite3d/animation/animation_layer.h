#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include <sprite3d/animation/clip.h>

namespace s3d {

namespace detail {
class Clocks;
class LayerState;
}  // namespace detail

enum class Repeat {
    Loop,
    Once,      ///< Then holds the last pose.
    PingPong,  ///< Forth and back, for ever.
};

struct PlayOptions {
    Repeat repeat = Repeat::Loop;
    double speed = 1;  ///< Negative plays backwards.
    /// Seconds into the clip. By default its start, or its end when playing backwards.
    std::optional<double> start{};
    /// Seconds in which it takes over from what shows now, even if that is itself a fade.
    double fade = 0;
    /// Starts as far into its lap as the clip that it replaces is, whatever `start` says, and that one keeps step with
    /// it as it fades. From a walk to a run, the legs then do not cancel each other.
    bool inStep = false;
    /// Called when a clip that plays once reaches its end; not if it is replaced or stopped before.
    std::function<void()> onFinish{};
};

struct WeightedClip {
    ClipRef clip;
    float weight = 0;  ///< Only its share of the sum counts, and the sum must be above 0.
};

/// What a layer does to the pose of the layers below it.
enum class LayerMode {
    Override,
    Add,          ///< Adds how far the clip has moved from its own first pose: a flinch, or breathing.
    AddFromRest,  ///< Adds how far the clip is from the rest pose. This suits a clip of one pose.
};

/// An entry of a layer's mask: a joint and all below it.
struct MaskedJoint {
    template <std::convertible_to<std::string_view> Name>
    MaskedJoint(const Name& name, float share = 1) : joint(std::string_view(name)), weight(share) {}

    std::string joint;
    float weight;  ///< From 0 to 1.
};

struct LayerOptions {
    /// The joints that it moves; all, if this is empty. Later entries win: `{"spine", {"head", 0}}`.
    std::vector<MaskedJoint> mask{};
    LayerMode mode = LayerMode::Override;
    float weight = 1;
};

/// A handle to one layer of a `ClipPlayer`, valid as long as the sprite lives. A layer plays one clip or one blend
/// at a time, apart from those that are fading out. Joints without a track keep the pose of the layers below. Once the
/// layer is removed, its handles throw `std::logic_error`.
///
/// What takes a clip throws `Error` for a name or an index that the model lacks. A `Clip` must be of the sprite's
/// model, and all numbers finite.
class AnimationLayer {
public:
    /// Replaces what is playing, and empties the queue.
    void play(const ClipRef& clip, const PlayOptions& options = {});
    /// Plays several clips in step: all start and end together, and a lap takes the weighted mean of their durations.
    /// Markers come from the heaviest one.
    void playBlend(const std::vector<WeightedClip>& clips, const PlayOptions& options = {});
    /// One for each clip that `playBlend` was given. The phase stays as it is.
    void setBlendWeights(std::span<const float> weights);
    void setBlendWeights(std::initializer_list<float> weights) { setBlendWeights(std::span(weights)); }
    /// Plays it when what comes before has reached an end, of a lap if that repeats; at once if nothing is playing.
    void queue(const ClipRef& clip, const PlayOptions& options = {});
    /// Gives the pose back to the layers below, or to rest, over `fade` seconds. It empties the queue.
    void stop(double fade = 0);

    /// Jumps, with no events and no root motion. Outside the clip, the time wraps if it repeats and is clamped if not.
    void seek(double seconds);
    void setSpeed(double speed);
    /// How much the layer counts, from 0 to 1.
    void setWeight(float weight);

    /// What was last played, or the heaviest clip of a blend; nothing after `stop`.
    [[nodiscard]] std::optional<Clip> clip() const;
    /// True if that clip, or a blend with it, was last played and has not finished.
    [[nodiscard]] bool isPlaying(const ClipRef& clip) const;
    /// Seconds, from 0 to `duration()`.
    [[nodiscard]] double time() const;
    [[nodiscard]] double duration() const;
    [[nodiscard]] double speed() const;
    [[nodiscard]] float weight() const;
    /// True when a clip that plays once has reached its end.
    [[nodiscard]] bool finished() const;
    [[nodiscard]] bool fading() const;
    /// How many clips make up its pose now: those that are fading out count.
    [[nodiscard]] std::size_t activeClips() const;
    /// 0 for the base layer. It falls when a layer below is removed.
    [[nodiscard]] std::size_t index() const;

private:
    friend class ClipPlayer;

    AnimationLayer(detail::Clocks& clocks, std::uint64_t id) : clocks_(&clocks), id_(id) {}

    [[nodiscard]] const detail::LayerState& state() const;
    [[nodiscard]] detail::LayerState& edit();

    detail::Clocks* clocks_;
    std::uint64_t id_;
};

}  // namespace s3d
