#include <sprite3d/scene/scene.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "scene/layer_node.h"
#include "scene/model_instance.h"
#include "scene/spine/instance.h"
#include "scene/sprite_shape.h"

namespace s3d {

using detail::NodeTree;

namespace {

void runActions(detail::SceneState& scene, double seconds) {
    scene.acting.forEach([&](Node& node) {
        const std::optional pace = NodeTree::pace(node);
        if (!pace) return;
        const std::shared_ptr<Node> keepNode = node.weak_from_this().lock();
        detail::ActionRuns& runs = *NodeTree::extras(node).actions;
        // An action cannot be undone, so time that runs backwards only holds it.
        runs.advance(node, std::max(seconds * *pace, 0.0));
        if (!node.hasActions() && node.scene() != nullptr) NodeTree::state(*node.scene()).acting.remove(runs.slot);
    });
}

void moveClocks(detail::SceneState& scene, double seconds) {
    scene.withEvents.clear();
    const auto advance = [&](auto& instance) {
        if (const std::optional pace = NodeTree::pace(instance.node())) instance.advance(seconds * *pace);
        if (instance.playback().hasEvents())
            scene.withEvents.emplace_back(instance.node().weak_from_this(), &instance.playback());
    };
    scene.animated.forEach(advance);
    scene.skeletons.forEach(advance);
    scene.flipbooks.forEach([seconds](detail::SpriteShape& sprite) {
        if (const std::optional pace = NodeTree::pace(*sprite.owner)) sprite.advance(seconds * *pace);
    });
}

void deliverEvents(detail::SceneState& scene) {
    for (const auto& [owner, playback] : scene.withEvents) {
        if (const std::shared_ptr<Node> keepOwner = owner.lock()) playback->deliverEvents();
    }
}

void runHooks(detail::SceneState& scene, double seconds) {
    scene.updating.forEach([seconds](Node& node) {
        const std::optional pace = NodeTree::pace(node);
        if (!pace) return;
        const std::shared_ptr<Node> keepNode = node.weak_from_this().lock();
        NodeTree::update(node, seconds * *pace);
    });
}

}  // namespace

std::shared_ptr<Scene> Scene::create() {
    return std::make_shared<Scene>();
}

Scene::Scene() : state_(std::make_unique<detail::SceneState>()) {
    NodeTree::becomeRoot(*this);
    state_->cameras.emplace_back(Camera::create())->setPosition({0, 1, 4});
}

Scene::~Scene() {  // NOLINT(bugprone-exception-escape): exit hooks must not throw here.
    removeAllChildren();
}

void Scene::update(double seconds) {
    if (!std::isfinite(seconds)) throw std::invalid_argument("Scene::update: the time step is not finite");
    if (state_->inUpdate) throw std::logic_error("Scene::update was called from a hook or a callback");
    const std::shared_ptr<Node> keepScene = weak_from_this().lock();
    const detail::RaisedFlag raised(state_->inUpdate);

    runActions(*state_, seconds);
    moveClocks(*state_, seconds);
    deliverEvents(*state_);
    runHooks(*state_, seconds);
}

Camera& Scene::camera() const {
    return *state_->cameras.front();
}

void Scene::setCamera(std::shared_ptr<Camera> camera) {
    if (!camera) throw std::invalid_argument("setCamera: the camera is null");
    state_->cameras.front() = std::move(camera);
}

std::shared_ptr<Camera> Scene::addCamera(std::shared_ptr<Camera> camera) {
    if (!camera) throw std::invalid_argument("addCamera: the camera is null");
    removeCamera(*camera);
    return state_->cameras.emplace_back(std::move(camera));
}

void Scene::removeCamera(const Camera& camera) {
    std::vector<std::shared_ptr<Camera>>& cameras = state_->cameras;
    const auto found = std::ranges::find(cameras.begin() + 1, cameras.end(), &camera, &std::shared_ptr<Camera>::get);
    if (found != cameras.end()) cameras.erase(found);
}

std::shared_ptr<Node> Scene::addLayer(Layer side) {
    return addChild(std::make_shared<detail::LayerNode>(side));
}

void Scene::setDesign(const Design& design) {
    state_->design = design;
}

const Design& Scene::design() const {
    return state_->design;
}

void Scene::setBackground(glm::vec4 color) {
    state_->background = color;
}

glm::vec4 Scene::background() const {
    return state_->background;
}

void Scene::setFog(const std::optional<Fog>& fog) {
    state_->fog = fog;
}

const std::optional<Fog>& Scene::fog() const {
    return state_->fog;
}

void Scene::setWorkers(std::shared_ptr<WorkerPool> workers) {
    state_->workers = std::move(workers);
}

}  // namespace s3d
