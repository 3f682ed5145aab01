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

/// What an animation does when it reaches its end.
enum class Repeat {
    Loop,      ///< Starts again from the beginning, for ever.
    Once,      ///< Stops, and holds the last pose or frame.
    PingPong,  ///< Plays forwards and backwards in turn, for ever.
};

/// How `AnimationLayer::play` plays a clip.
struct PlayOptions {
    Repeat repeat = Repeat::Loop;  ///< What the clip does at its end.
    double speed = 1;              ///< The playback rate: 1 is normal, and a negative rate plays backwards.
    /// The time in the clip at which to start, in seconds. The default is the clip's start, or its end when playing
    /// backwards.
    std::optional<double> start{};
    /// The length in seconds of the cross-fade from the current pose, which may itself be a cross-fade.
    double fade = 0;
    /// Synchronises the new clip with the clip that it replaces, so that the legs of a walk and a run do not cancel
    /// each other. The new clip starts at the old clip's phase, whatever `start` says, and the old clip keeps that
    /// phase while it fades out.
    bool inStep = false;
    /// Called in `Scene::update` when a clip that plays once reaches its end. Not called if the clip is replaced or
    /// stopped earlier.
    std::function<void()> onFinish{};
};

/// One clip of a blend; see `AnimationLayer::playBlend`.
struct WeightedClip {
    ClipRef clip;      ///< The clip, or its name or index.
    float weight = 0;  ///< The clip's weight relative to the others. None may be negative, and one must be above 0.
};

/// How an animation layer combines with the pose of the layers below it.
enum class LayerMode {
    Override,     ///< Replaces the pose.
    Add,          ///< Adds the clip's difference from its own first pose, as for a flinch or breathing.
    AddFromRest,  ///< Adds the clip's difference from the rest pose, which suits a clip of a single pose.
};

/// An entry of `LayerOptions::mask`, which stands for a joint and all its descendants.
struct MaskedJoint {
    /// Makes an entry from a joint's name and an optional weight, so that a mask can be a list of names.
    template <std::convertible_to<std::string_view> Name>
    MaskedJoint(const Name& name, float share = 1) : joint(std::string_view(name)), weight(share) {}

    std::string joint;  ///< The joint's name.
    float weight;       ///< How strongly the layer moves these joints, from 0 to 1.
};

/// The settings of a new animation layer; see `ClipPlayer::addLayer`.
struct LayerOptions {
    /// The joints that the layer moves; an empty mask means all joints. Later entries override earlier ones, as in
    /// `{"spine", {"head", 0}}`.
    std::vector<MaskedJoint> mask{};
    LayerMode mode = LayerMode::Override;  ///< How the layer combines with the layers below.
    float weight = 1;                      ///< The layer's influence, from 0 to 1.
};

/// A handle to one animation layer of a `ClipPlayer`. The handle is valid for as long as the sprite lives.
///
/// A layer plays one clip or one blend at a time, apart from clips that are fading out. Joints without a track keep the
/// pose of the layers below. After a layer has been removed, its handles throw `std::logic_error`.
///
/// Functions that take a clip throw `Error` for a name or an index that the model lacks. They throw
/// `std::invalid_argument` for a `Clip` of another model, and for a number that is not finite.
class AnimationLayer {
public:
    /// Starts a clip in place of whatever is playing, even the same clip, and empties the queue.
    void play(const ClipRef& clip, const PlayOptions& options = {});
    /// Starts a blend of several clips in place of whatever is playing. The clips share one phase, so they start and
    /// end together, and a lap takes the weighted mean of their durations. Markers come from the heaviest clip.
    void playBlend(const std::vector<WeightedClip>& clips, const PlayOptions& options = {});
    /// Changes the weights of the playing blend, and keeps its phase. Give one weight for each clip of `playBlend`.
    /// @throws std::logic_error if nothing is playing, or the count of weights is wrong.
    void setBlendWeights(std::span<const float> weights);
    /// Changes the weights of the playing blend from a list in braces: `setBlendWeights({0.3f, 0.7f})`.
    void setBlendWeights(std::initializer_list<float> weights) { setBlendWeights(std::span(weights)); }
    /// Queues a clip, which starts when the clip before it reaches its end, or the end of a lap if that clip repeats.
    /// If nothing is playing, the clip starts immediately.
    void queue(const ClipRef& clip, const PlayOptions& options = {});
    /// Fades the layer's clips out over `fade` seconds, and empties the queue. The pose returns to that of the layers
    /// below, or to the rest pose.
    void stop(double fade = 0);

    /// Jumps to a time in the current clip, without events or root motion. A time outside the clip wraps if the clip
    /// repeats, and is clamped otherwise.
    void seek(double seconds);
    /// Sets the playback rate of the current clip. The next `play` takes its rate from its own options.
    void setSpeed(double speed);
    /// Sets the layer's influence on the pose, which is clamped from 0 to 1.
    void setWeight(float weight);

    /// The current clip, or the heaviest clip of the current blend. Empty before the first `play` and after `stop`.
    [[nodiscard]] std::optional<Clip> clip() const;
    /// True if `clip` is the current clip, or a part of the current blend, and has not finished.
    [[nodiscard]] bool isPlaying(const ClipRef& clip) const;
    /// The playback position in seconds, from 0 to `duration()`.
    [[nodiscard]] double time() const;
    /// The length of the current clip or blend in seconds, at a rate of 1; 0 if there is none.
    [[nodiscard]] double duration() const;
    /// The playback rate of the current clip; 1 if there is none.
    [[nodiscard]] double speed() const;
    /// The layer's influence on the pose, from 0 to 1.
    [[nodiscard]] float weight() const;
    /// True if the current clip plays once and has reached its end.
    [[nodiscard]] bool finished() const;
    /// True during a cross-fade, and during the fade-out after `stop`.
    [[nodiscard]] bool fading() const;
    /// The number of clips that make up the layer's pose, including clips that are fading out.
    [[nodiscard]] std::size_t activeClips() const;
    /// The layer's position in its player, where 0 is the base layer. The index falls when a lower layer is removed.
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
