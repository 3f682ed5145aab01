#pragma once

#include <sprite3d/core/worker_pool.h>
#include <sprite3d/scene/camera.h>
#include <sprite3d/scene/look.h>

namespace s3d {

/// Where a 2D layer lies: behind the 3D world or in front of it.
enum class Layer { Back, Front };

/// Grows evenly with the distance from the camera, in world units.
struct Fog {
    glm::vec3 color{0.7f, 0.75f, 0.8f};
    float start = 10;
    float end = 100;  ///< From here on, only the fog shows.
};

/// The root of a tree of nodes. Its children make up the 3D world, except for 2D layers.
///
/// The scene's own `onEnter` runs when a director starts to show it, or else in its first `update`. Its `onExit` runs
/// when a director covers it with another scene or drops it, and in `runExitHooks`.
class Scene : public Node {
public:
    [[nodiscard]] static std::shared_ptr<Scene> create();

    Scene();
    ~Scene() override;

    /// Moves time on: actions, then animations with their root motion, then their events, then the `onUpdate` of each
    /// node that asked for it, and last particles and trails. Nodes go in the order in which they joined, and one that
    /// joins during a stage is left out of it. It must not be called from a hook or a callback.
    void update(double seconds);
    /// Calls `onExit` of all its nodes and then its own, and leaves the tree as it is; they enter again in the next
    /// `update`. A director does this for a scene that it drops. In a loop of your own, call it before you let go of a
    /// derived scene whose members those hooks use, since the destructor of `Scene` runs after theirs.
    void runExitHooks();

    /// At first a perspective camera at (0, 1, 4) that looks along −Z. The scene holds it until `setCamera`.
    [[nodiscard]] Camera& camera() const;
    /// It may hang anywhere in the tree, or nowhere. One without a parent is part of the scene all the same: it runs
    /// its actions and hooks, and its children are drawn. It must not be null.
    void setCamera(std::shared_ptr<Camera> camera);
    /// Draws the world once more, over what the cameras before it have drawn and with a depth test of its own: a map,
    /// a second player, a weapon in the hand. It must not be null.
    std::shared_ptr<Camera> addCamera(std::shared_ptr<Camera> camera);
    /// Does nothing unless it was added.
    void removeCamera(const Camera& camera);
    /// The last one whose viewport holds a pixel, or else `camera()`.
    [[nodiscard]] Camera& cameraAt(glm::vec2 pixel, const Screen& screen) const;

    /// Adds a child whose descendants are drawn in tree order, in design units, with Y up from the bottom left.
    /// A `Sprite3D` among them gets a depth test of its own. Layers on one side follow their z-order.
    std::shared_ptr<Node> addLayer(Layer side);

    void setDesign(const Design& design);
    [[nodiscard]] const Design& design() const;
    /// What of the design shows on a screen, and the way between the two.
    [[nodiscard]] ScreenLayout layout(const Screen& screen) const { return ScreenLayout::of(design(), screen); }
    /// The topmost visible node whose content size covers a pixel, or null. A model in a 2D layer counts by its
    /// triangles; for those of the 3D world, see `raycast`.
    [[nodiscard]] std::shared_ptr<Node> nodeAt(glm::vec2 pixel, const Screen& screen);

    // Both are for `camera()`, unless they are given another.
    /// From the near plane into the world, for `raycast`. Its direction has a length of 1.
    [[nodiscard]] Ray rayThrough(glm::vec2 pixel, const Screen& screen, const Camera* through = nullptr) const;
    /// Where a point of the world shows, which may be off the screen. Nothing if it is behind the camera.
    [[nodiscard]] std::optional<glm::vec2> pixelOf(glm::vec3 worldPoint, const Screen& screen,
                                                   const Camera* through = nullptr) const;

    /// sRGB and alpha.
    void setBackground(glm::vec4 color);
    [[nodiscard]] glm::vec4 background() const;

    /// For the 3D world, its sprites and labels included. It looks best in the colour of the background or the horizon.
    void setFog(const std::optional<Fog>& fog);
    [[nodiscard]] const std::optional<Fog>& fog() const;

    /// Its map must not be null. Without one, physical materials mirror the ambient lights.
    void setEnvironment(const std::optional<EnvironmentLight>& environment);
    [[nodiscard]] const std::optional<EnvironmentLight>& environment() const;

    // These two are for lit physical materials and the environment's sky. All else keeps its colours.
    /// Multiplies the light. 1 by default.
    void setExposure(float exposure);
    [[nodiscard]] float exposure() const;
    /// `Neutral` by default.
    void setToneMapping(ToneMapping toneMapping);
    [[nodiscard]] ToneMapping toneMapping() const;

    // These two work on the background, the back layers and the world, before the front layers are drawn. With either,
    // all that is drawn off screen first, and so does not hide behind a host's depth.
    void setBloom(const std::optional<Bloom>& bloom);
    [[nodiscard]] const std::optional<Bloom>& bloom() const;
    /// Its shader must not be null. It comes after the bloom.
    void setScreenEffect(std::optional<ScreenEffect> effect);
    [[nodiscard]] const std::optional<ScreenEffect>& screenEffect() const;

    /// Lets large crowds be posed in parallel, with the same result. Null, the default, uses the caller's thread.
    void setWorkers(std::shared_ptr<WorkerPool> workers);

private:
    friend struct detail::SceneState;

    std::unique_ptr<detail::SceneState> state_;
};

}  // namespace s3d
