#include <sprite3d/scene/scene.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "animation/finite.h"
#include "scene/layer_node.h"
#include "scene/node_tree.h"
#include "scene/scene_update.h"

namespace s3d {

std::shared_ptr<Scene> Scene::create() {
    return std::make_shared<Scene>();
}

Scene::Scene() : state_(std::make_unique<detail::SceneState>()) {
    detail::becomeRoot(*this);
    state_->cameras.emplace_back(Camera::create())->setPosition({0, 1, 4});
    detail::hostCamera(*this, camera());
}

Scene::~Scene() {  // NOLINT(bugprone-exception-escape): exit hooks must not throw here.
    detail::emptyScene(*this);
}

void Scene::update(double seconds) {
    if (!std::isfinite(seconds)) throw std::invalid_argument("Scene::update: the time step is not finite");
    if (state_->inUpdate) throw std::logic_error("Scene::update was called from a hook or a callback");
    const std::shared_ptr<Node> keepScene = weak_from_this().lock();
    const detail::ScopedFlag scope(state_->inUpdate);

    detail::enterScene(*this);
    // Host any camera that has lost its parent or its other scene. An index loop, because a camera's hooks may add
    // cameras.
    for (std::size_t i = 0; i < state_->cameras.size(); ++i) {  // NOLINT(modernize-loop-convert)
        if (state_->cameras[i]->scene() == nullptr) detail::hostCamera(*this, *state_->cameras[i]);
    }
    detail::advanceScene(*state_, seconds);
}

void Scene::runExitHooks() {
    detail::closeScene(*this);
}

Camera& Scene::camera() const {
    return *state_->cameras.front();
}

void Scene::setCamera(std::shared_ptr<Camera> camera) {
    if (!camera) throw std::invalid_argument("setCamera: the camera is null");
    const std::shared_ptr<Camera> old = std::move(state_->cameras.front());
    state_->cameras.front() = std::move(camera);
    detail::dismissUnusedCamera(*this, *old);
    detail::hostCamera(*this, *state_->cameras.front());
}

std::shared_ptr<Camera> Scene::addCamera(std::shared_ptr<Camera> camera) {
    if (!camera) throw std::invalid_argument("addCamera: the camera is null");
    std::vector<std::shared_ptr<Camera>>& cameras = state_->cameras;
    cameras.erase(std::remove(cameras.begin() + 1, cameras.end(), camera), cameras.end());
    cameras.push_back(camera);
    detail::hostCamera(*this, *camera);
    return camera;
}

void Scene::removeCamera(const Camera& camera) {
    std::vector<std::shared_ptr<Camera>>& cameras = state_->cameras;
    const auto found = std::ranges::find(cameras.begin() + 1, cameras.end(), &camera, &std::shared_ptr<Camera>::get);
    if (found == cameras.end()) return;
    const std::shared_ptr<Camera> old = std::move(*found);
    cameras.erase(found);
    detail::dismissUnusedCamera(*this, *old);
}

std::shared_ptr<Node> Scene::addLayer(Layer side) {
    return addChild(std::make_shared<detail::LayerNode>(side));
}

void Scene::setDesign(const Design& design) {
    detail::requireFinite("setDesign", design.size);
    state_->design = design;
}

const Design& Scene::design() const {
    return state_->design;
}

void Scene::setBackground(glm::vec4 color) {
    detail::requireFinite("setBackground", color);
    state_->background = color;
}

glm::vec4 Scene::background() const {
    return state_->background;
}

void Scene::setFog(const std::optional<Fog>& fog) {
    if (fog) detail::requireFinite("setFog", fog->color, fog->start, fog->end);
    state_->fog = fog;
}

const std::optional<Fog>& Scene::fog() const {
    return state_->fog;
}

void Scene::setEnvironment(const std::optional<EnvironmentLight>& environment) {
    if (environment) {
        if (!environment->map) throw std::invalid_argument("setEnvironment: the map is null");
        detail::requireFinite("setEnvironment", environment->intensity, environment->rotation, environment->skyBlur);
    }
    state_->environment = environment;
}

const std::optional<EnvironmentLight>& Scene::environment() const {
    return state_->environment;
}

void Scene::setExposure(float exposure) {
    detail::requireFinite("setExposure", exposure);
    state_->exposure = exposure;
}

float Scene::exposure() const {
    return state_->exposure;
}

void Scene::setToneMapping(ToneMapping toneMapping) {
    state_->toneMapping = toneMapping;
}

ToneMapping Scene::toneMapping() const {
    return state_->toneMapping;
}

void Scene::setBloom(const std::optional<Bloom>& bloom) {
    if (bloom) detail::requireFinite("setBloom", bloom->strength, bloom->threshold, bloom->spread);
    state_->bloom = bloom;
}

const std::optional<Bloom>& Scene::bloom() const {
    return state_->bloom;
}

void Scene::setScreenEffect(std::optional<ScreenEffect> effect) {
    if (effect && !effect->shader) throw std::invalid_argument("setScreenEffect: the shader is null");
    state_->screenEffect = std::move(effect);
}

const std::optional<ScreenEffect>& Scene::screenEffect() const {
    return state_->screenEffect;
}

void Scene::setWorkers(std::shared_ptr<WorkerPool> workers) {
    state_->workers = std::move(workers);
}

}  // namespace s3d
