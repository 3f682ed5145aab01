#pragma once

#include <sprite3d/core/worker_pool.h>
#include <sprite3d/scene/camera.h>

namespace s3d {

/// Where a 2D layer lies: behind the 3D world or in front of it.
enum class Layer { Back, Front };

/// The root of a tree of nodes. Its children make up the 3D world, except for 2D layers.
class Scene : public Node {
public:
    [[nodiscard]] static std::shared_ptr<Scene> create();

    Scene();
    ~Scene() override;

    /// Moves time on: first every animation, then the `onUpdate` of each node that asked for it, in the order in which
    /// they joined. A node that joins meanwhile waits for the next call. It must not be called from a hook.
    void update(double seconds);

    /// At first a perspective camera at (0, 1, 4) that looks along −Z.
    [[nodiscard]] Camera& camera() const;
    /// It may hang anywhere in the tree, or nowhere. It must not be null.
    void setCamera(std::shared_ptr<Camera> camera);

    /// Adds a child whose descendants are drawn in tree order, in design units, with Y up from the bottom left.
    /// A `Sprite3D` among them gets a depth test of its own. Layers on one side follow their z-order.
    std::shared_ptr<Node> addLayer(Layer side);

    void setDesign(const Design& design);
    [[nodiscard]] const Design& design() const;
    /// What of the design shows on a screen, and the way between the two.
    [[nodiscard]] ScreenLayout layout(const Screen& screen) const { return ScreenLayout::of(design(), screen); }
    /// The topmost visible node whose content size covers a pixel, or null. Models have none, and do not count.
    [[nodiscard]] std::shared_ptr<Node> nodeAt(glm::vec2 pixel, const Screen& screen);

    /// sRGB and alpha.
    void setBackground(glm::vec4 color);
    [[nodiscard]] glm::vec4 background() const;

    /// Lets large crowds be posed in parallel, with the same result. Null, the default, uses the caller's thread.
    void setWorkers(std::shared_ptr<WorkerPool> workers);

private:
    friend class detail::NodeTree;

    std::unique_ptr<detail::SceneState> state_;
};

}  // namespace s3d
