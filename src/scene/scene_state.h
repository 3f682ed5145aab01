#pragma once

#include <sprite3d/scene/light.h>
#include <sprite3d/scene/scene.h>

#include "scene/action_runs.h"
#include "scene/registry.h"
#include "scene/timed_node.h"

namespace s3d::detail {

/// The camera that billboards face.
struct Viewer {
    const Camera* drawing = nullptr;  ///< While a frame is being built; else it is the main camera.
    std::optional<Affine> world;      ///< When a billboard last asked. Nothing if the camera rides on a billboard.
    bool isCurrent = false;           ///< `world` is that of `drawing`, which cannot move until the frame is built.
    std::uint64_t revision = 1;       ///< Grows when `world` changes.
};

/// The inside of a `Scene`. Its rosters spare an update and a frame from searching the tree.
struct SceneState {
    [[nodiscard]] static SceneState& of(const Scene& scene) { return *scene.state_; }

    /// The cameras that hang nowhere in a tree, and that the scene treats as roots beside itself.
    template <typename Visitor>
    void forEachFreeCamera(const Scene& scene, Visitor visit) const {
        for (std::size_t i = 0; i < cameras.size(); ++i) {
            const bool repeatsMain = i > 0 && cameras[i] == cameras.front();
            if (cameras[i]->parent() == nullptr && cameras[i]->scene() == &scene && !repeatsMain) visit(cameras[i]);
        }
    }

    Registry<TimedNode> timed;
    Registry<TimedNode> effects;  ///< Emitters and trails, which move last, from where all else has left them.
    Registry<Light> lights;
    Registry<Node> layers;
    Registry<ActionRuns> acting;
    Registry<Node> updating;
    std::vector<std::pair<std::weak_ptr<Node>, Clocks*>> withEvents;  ///< Within an update.
    /// Those whose finish is still to be delivered.
    std::vector<std::pair<std::weak_ptr<Node>, TimedNode*>> finished;
    std::uint32_t emittersSeeded = 0;
    std::size_t posesComputed = 0;        ///< Ever, and not counting those of a `PoseBatch`.
    std::uint64_t timeScaleRevision = 1;  ///< Grows when any node is paused, resumed or given a time scale.
    bool inUpdate = false;
    bool closed = false;  ///< Its nodes have exited without leaving the tree.
    Design design;
    std::vector<std::shared_ptr<Camera>> cameras;  ///< The main one first.
    Viewer viewer;
    std::optional<Fog> fog;
    std::optional<EnvironmentLight> environment;
    float exposure = 1;
    ToneMapping toneMapping = ToneMapping::Neutral;
    std::optional<Bloom> bloom;
    std::optional<ScreenEffect> screenEffect;
    std::shared_ptr<WorkerPool> workers;
    glm::vec4 background{0.11f, 0.12f, 0.14f, 1};
};

/// A node's parent; or the scene, for a camera that hangs nowhere; or null.
[[nodiscard]] inline Node* nodeAbove(const Node& node) {
    return node.parent() != nullptr || node.scene() == &node ? node.parent() : node.scene();
}

}  // namespace s3d::detail
