#pragma once

#include <sprite3d/scene/light.h>
#include <sprite3d/scene/scene.h>

#include "scene/action_runs.h"
#include "scene/registry.h"
#include "scene/timed_node.h"

namespace s3d::detail {

/// The camera that billboards face.
struct Viewer {
    /// The camera whose view is being planned. While this is null, billboards face the main camera.
    const Camera* drawing = nullptr;
    /// The camera's world transform when a billboard last asked. Empty if the camera is a descendant of a billboard.
    std::optional<Affine> world;
    bool isCurrent = false;  ///< True if `world` belongs to `drawing`, which cannot move until the frame is planned.
    std::uint64_t revision = 1;  ///< Grows when `world` changes.
};

/// The implementation of a `Scene`. Its registries spare an update and a frame from searching the tree.
struct SceneState {
    [[nodiscard]] static SceneState& of(const Scene& scene) { return *scene.state_; }

    /// Visits the scene's cameras that have no parent, which the scene treats as roots beside itself.
    template <typename Visitor>
    void forEachFreeCamera(const Scene& scene, Visitor visit) const {
        for (std::size_t i = 0; i < cameras.size(); ++i) {
            const bool repeatsMain = i > 0 && cameras[i] == cameras.front();
            if (cameras[i]->parent() == nullptr && cameras[i]->scene() == &scene && !repeatsMain) visit(cameras[i]);
        }
    }

    Registry<TimedNode> timed;  ///< Animated models, skeletons and flipbooks.
    /// Emitters and trails, which advance last, so that they start from their nodes' final positions.
    Registry<TimedNode> effects;
    Registry<Light> lights;
    Registry<Node> layers;
    Registry<ActionRuns> acting;  ///< The runs of nodes that have actions or timers.
    Registry<Node> updating;      ///< Nodes whose `onUpdate` is called.
    /// The clocks that have events to deliver in the current update.
    std::vector<std::pair<std::weak_ptr<Node>, Clocks*>> withEvents;
    /// The timed nodes whose finish is still to be delivered.
    std::vector<std::pair<std::weak_ptr<Node>, TimedNode*>> finished;
    std::uint32_t emittersSeeded = 0;
    std::size_t posesComputed = 0;  ///< The total number of poses computed on demand, without those of a `PoseBatch`.
    std::uint64_t timeScaleRevision = 1;  ///< Grows when any node is paused, resumed or given a time scale.
    bool inUpdate = false;
    bool closed = false;  ///< True after `closeScene`: the nodes have exited, but are still in the tree.
    Design design;
    std::vector<std::shared_ptr<Camera>> cameras;  ///< The main camera comes first.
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

/// A node's parent. For a hosted camera without a parent, its scene. Otherwise null.
[[nodiscard]] inline Node* nodeAbove(const Node& node) {
    return node.parent() != nullptr || node.scene() == &node ? node.parent() : node.scene();
}

}  // namespace s3d::detail
