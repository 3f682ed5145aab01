#pragma once

#include <sprite3d/animation/animation_layer.h>

namespace s3d {

namespace detail::spine {
class Instance;
}

struct AnimationEvent {
    enum class Kind {
        Marker,
        Lap,     ///< A clip that repeats has reached an end.
        Finish,  ///< A clip that plays once has.
    };

    Kind kind;
    std::string_view name;  ///< Of the marker; else empty.
    Clip clip;
    std::size_t layer;
    const Marker* marker = nullptr;  ///< One of the clip's; null for the other kinds.
};

/// Plays clips on one sprite, which owns it, and is itself the base layer. Its time moves in `Scene::update`, and the
/// same time gives the same pose however it is cut into steps. None of this depends on the sprite being drawn.
class ClipPlayer : public AnimationLayer {
public:
    ClipPlayer(const ClipPlayer&) = delete;
    ClipPlayer& operator=(const ClipPlayer&) = delete;
    ~ClipPlayer() = default;

    /// Adds a layer above all others. @throws Error if its mask names a joint that the model lacks.
    AnimationLayer addLayer(const LayerOptions& options = {});
    /// At once, with what it plays; to fade it out, `stop` it first. Handles to the other layers stay valid. It must be
    /// one that `addLayer` of this player made.
    void removeLayer(const AnimationLayer& layer);
    /// `index` must be below `layerCount()`.
    [[nodiscard]] AnimationLayer layer(std::size_t index);
    [[nodiscard]] std::size_t layerCount() const;

    /// Holds the clocks and fades of all layers.
    void setPaused(bool paused);
    [[nodiscard]] bool paused() const;

    /// Each event comes once, in either direction and however long the step is, up to 10,000 laps in one step. A clip
    /// that is fading out has none. The listener runs in `Scene::update`, after all clocks have moved, and may do
    /// anything to any node.
    void setListener(std::function<void(const AnimationEvent&)> listener);

private:
    friend class Animator;
    friend class detail::spine::Instance;

    explicit ClipPlayer(detail::Clocks& clocks) : AnimationLayer(clocks, 0) {}
};

}  // namespace s3d
