#pragma once

#include <sprite3d/animation/animation_layer.h>

namespace s3d {

namespace detail::spine {
class Instance;
}

/// An event of a playing clip, as the listener of a `ClipPlayer` receives it. `name` and `marker` stay valid for as
/// long as `clip` lives.
struct AnimationEvent {
    /// The kinds of animation event.
    enum class Kind {
        Marker,  ///< Playback has passed a marker of the clip.
        Lap,     ///< A clip that repeats has reached an end.
        Finish,  ///< A clip that plays once has reached its end.
    };

    Kind kind;                       ///< What has happened.
    std::string_view name;           ///< The marker's name; empty for the other kinds.
    Clip clip;                       ///< The clip that raised the event.
    std::size_t layer;               ///< The index of the layer that plays the clip.
    const Marker* marker = nullptr;  ///< The marker that was passed; null for the other kinds.
};

/// Plays animation clips on one sprite, in layers. The sprite owns the player, which is itself the base layer.
///
/// The player's time moves in `Scene::update`, whether or not the sprite is drawn. The same total time gives the same
/// pose, however it is divided into steps.
class ClipPlayer : public AnimationLayer {
public:
    ClipPlayer(const ClipPlayer&) = delete;
    ClipPlayer& operator=(const ClipPlayer&) = delete;
    ~ClipPlayer() = default;

    /// Adds a layer above all others.
    /// @throws Error if the mask names a joint that the model lacks.
    AnimationLayer addLayer(const LayerOptions& options = {});
    /// Removes a layer and its clips immediately; call `stop` first to fade them out. Handles to other layers stay
    /// valid.
    /// @throws std::invalid_argument for the base layer, or a layer of another player.
    void removeLayer(const AnimationLayer& layer);
    /// The layer at `index`, where 0 is the base layer.
    /// @throws std::out_of_range unless the index is below `layerCount()`.
    [[nodiscard]] AnimationLayer layer(std::size_t index);
    /// The number of layers, the base layer included.
    [[nodiscard]] std::size_t layerCount() const;

    /// Pauses or resumes the clips and cross-fades of all layers.
    void setPaused(bool paused);
    /// True while `setPaused` holds the player.
    [[nodiscard]] bool paused() const;

    /// Sets the function that receives the events of all layers, in place of any earlier listener.
    ///
    /// Each event is delivered exactly once, in either direction of playback, for up to 10,000 laps in one step. A clip
    /// that is fading out raises no events. The listener runs in `Scene::update`, after all animations have advanced,
    /// and may change or remove any node.
    void setListener(std::function<void(const AnimationEvent&)> listener);

private:
    friend class Animator;
    friend class detail::spine::Instance;

    explicit ClipPlayer(detail::Clocks& clocks) : AnimationLayer(clocks, 0) {}
};

}  // namespace s3d
