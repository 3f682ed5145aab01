#pragma once

#include <sprite3d/core/worker_pool.h>
#include <sprite3d/scene/camera.h>
#include <sprite3d/scene/effects.h>

namespace s3d {

/// The side of the 3D world on which a 2D layer is drawn; see `Scene::addLayer`.
enum class Layer {
    Back,   ///< Behind the world, as for a backdrop.
    Front,  ///< In front of the world, as for a HUD.
};

/// Fog that thickens linearly with the distance from the camera; see `Scene::setFog`.
struct Fog {
    glm::vec3 color{0.7f, 0.75f, 0.8f};  ///< The fog's colour, in sRGB.
    float start = 10;                    ///< The distance at which the fog begins, in world units.
    float end = 100;                     ///< The distance beyond which only the fog shows, in world units.
};

/// The root of a tree of nodes. A scene's children make up the 3D world, except for its 2D layers.
///
/// The scene's own `onEnter` runs when a director starts to show the scene, or else in its first `update`. Its `onExit`
/// runs when a director covers the scene with another or drops it, and in `runExitHooks`.
class Scene : public Node {
public:
    /// Makes an empty scene with a default camera.
    [[nodiscard]] static std::shared_ptr<Scene> create();

    /// Constructs a scene as `create` does, for derived classes.
    Scene();
    ~Scene() override;

    /// Advances the scene by `seconds`. A `Director` calls this in each frame.
    ///
    /// The stages are: actions and timers, animations with their root motion, animation events, the `onUpdate` of each
    /// updating node, and last particles and trails. Nodes take their turns in the order in which they joined, and a
    /// node that joins during a stage is left out of that stage.
    /// @throws std::logic_error if called from a hook or a callback of the same scene's update.
    void update(double seconds);
    /// Calls the `onExit` of all the scene's nodes and then its own, and leaves the tree as it is. The nodes enter
    /// again in the next `update`.
    ///
    /// A director does this for a scene that it drops. In your own loop, call this function before releasing a derived
    /// scene whose members the hooks use, because those members are destroyed before `~Scene` runs the hooks.
    void runExitHooks();

    /// The main camera, which the scene holds until `setCamera` replaces it. The default is a perspective camera at (0,
    /// 1, 4) that looks along −Z.
    [[nodiscard]] Camera& camera() const;
    /// Replaces the main camera. The camera must not be null, and may be anywhere in the tree or have no parent. A
    /// camera without a parent is still a part of the scene: its actions and hooks run, and its children are drawn.
    void setCamera(std::shared_ptr<Camera> camera);
    /// Adds a further camera, which must not be null, and returns it. The camera draws the world again, over the
    /// earlier cameras' pictures and with its own depth: for a map, a second player or a weapon in the hand.
    std::shared_ptr<Camera> addCamera(std::shared_ptr<Camera> camera);
    /// Removes a camera that `addCamera` added. Does nothing for any other camera.
    void removeCamera(const Camera& camera);
    /// The last camera whose viewport contains a pixel, or else the main camera.
    [[nodiscard]] Camera& cameraAt(glm::vec2 pixel, const Screen& screen) const;

    /// Adds a 2D layer as a child, and returns it.
    ///
    /// The layer's descendants are drawn in tree order, in design units, with Y up from the bottom left. Each
    /// `Sprite3D` among them has its own depth. Layers on the same side are drawn by their z-order.
    std::shared_ptr<Node> addLayer(Layer side);

    /// Sets the design resolution of the 2D layers, and how that fits the screen.
    void setDesign(const Design& design);
    /// The design resolution of the 2D layers.
    [[nodiscard]] const Design& design() const;
    /// The part of the design that shows on a screen, and the mapping between design units and pixels.
    [[nodiscard]] ScreenLayout layout(const Screen& screen) const { return ScreenLayout::of(design(), screen); }
    /// The topmost visible node whose content size covers a pixel, or null. A model in a 2D layer is tested by its
    /// triangles. For models in the 3D world, use `raycast`.
    [[nodiscard]] std::shared_ptr<Node> nodeAt(glm::vec2 pixel, const Screen& screen);

    /// The ray through a pixel, from the near plane into the world, for `raycast`. The direction has a length of 1. A
    /// null `through` means the main camera.
    [[nodiscard]] Ray rayThrough(glm::vec2 pixel, const Screen& screen, const Camera* through = nullptr) const;
    /// The pixel at which a point of the world shows, which may be off the screen. Empty if the point is behind the
    /// camera. A null `through` means the main camera.
    [[nodiscard]] std::optional<glm::vec2> pixelOf(glm::vec3 worldPoint, const Screen& screen,
                                                   const Camera* through = nullptr) const;

    /// Sets the colour behind everything, in sRGB with alpha. The default is an opaque dark grey.
    void setBackground(glm::vec4 color);
    /// The colour behind everything.
    [[nodiscard]] glm::vec4 background() const;

    /// Sets fog for the 3D world, including its sprites and labels. `std::nullopt`, the default, means no fog. Fog
    /// looks best in the colour of the background or the horizon.
    void setFog(const std::optional<Fog>& fog);
    /// The scene's fog, or empty if there is none.
    [[nodiscard]] const std::optional<Fog>& fog() const;

    /// Sets image-based lighting, whose map must not be null. With `std::nullopt`, the default, physical materials
    /// reflect the ambient lights instead.
    void setEnvironment(const std::optional<EnvironmentLight>& environment);
    /// The scene's image-based lighting, or empty if there is none.
    [[nodiscard]] const std::optional<EnvironmentLight>& environment() const;

    /// Sets a factor for the light of lit physical materials and of the environment's sky; the default is 1. Everything
    /// else keeps its colours.
    void setExposure(float exposure);
    /// The factor for the light of lit physical materials and of the environment's sky.
    [[nodiscard]] float exposure() const;
    /// Sets the tone mapping of lit physical materials and of the environment's sky; the default is
    /// `ToneMapping::Neutral`. Everything else keeps its colours.
    void setToneMapping(ToneMapping toneMapping);
    /// The tone mapping of lit physical materials and of the environment's sky.
    [[nodiscard]] ToneMapping toneMapping() const;

    /// Sets a bloom for everything but the front layers. `std::nullopt`, the default, turns it off. With a bloom, the
    /// world is drawn off screen first, and so is not hidden by a host's depth buffer.
    void setBloom(const std::optional<Bloom>& bloom);
    /// The scene's bloom, or empty if there is none.
    [[nodiscard]] const std::optional<Bloom>& bloom() const;
    /// Sets a post-processing shader for everything but the front layers, which runs after the bloom. `std::nullopt`,
    /// the default, turns it off. With an effect, the world is drawn off screen first, and so is not hidden by a host's
    /// depth buffer.
    void setScreenEffect(std::optional<ScreenEffect> effect);
    /// The scene's post-processing shader, or empty if there is none.
    [[nodiscard]] const std::optional<ScreenEffect>& screenEffect() const;

    /// Sets a pool on which large crowds are posed in parallel, with the same result. Null, the default, poses on the
    /// calling thread.
    void setWorkers(std::shared_ptr<WorkerPool> workers);

private:
    friend struct detail::SceneState;

    std::unique_ptr<detail::SceneState> state_;
};

}  // namespace s3d
