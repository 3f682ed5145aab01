#include <sprite3d/scene/sprite3d.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "animation/finite.h"
#include "assets/asset_access.h"
#include "core/diagnostics.h"
#include "scene/extents.h"
#include "scene/model_drawing.h"
#include "scene/transforms.h"

namespace s3d {
namespace {

std::uint32_t checkJoint(const Model& model, std::size_t joint) {
    detail::checkIndex(model.data().file, "joint", joint, model.skeleton().joints().size());
    return static_cast<std::uint32_t>(joint);
}

void checkJointCount(const Model& model, std::string_view call, std::size_t given) {
    const std::size_t count = model.skeleton().joints().size();
    if (given != count)
        throw std::invalid_argument(fmt::format("{}: the model has {} joints, and the span {}", call, count, given));
}

std::size_t checkMorphTarget(const Model& model, std::size_t target) {
    detail::checkIndex(model.data().file, "morph target", target, model.morphTargets().size());
    return target;
}

std::size_t firstMorphTarget(const Model& model, std::string_view name) {
    const std::span targets = model.morphTargets();
    const auto found = std::ranges::find(targets, name, &MorphTargetData::name);
    if (found == targets.end())
        throw detail::unknownNameError(model.data().file, "morph target", name, targets, &MorphTargetData::name);
    return static_cast<std::size_t>(found - targets.begin());
}

template <typename Action>
void forEachMorphTarget(const Model& model, std::string_view name, Action action) {
    for (std::size_t i = firstMorphTarget(model, name); i < model.morphTargets().size(); ++i) {
        if (model.morphTargets()[i].name == name) action(i);
    }
}

}  // namespace

std::shared_ptr<Sprite3D> Sprite3D::create(std::shared_ptr<const Model> model,
                                           const std::shared_ptr<const Texture>& texture) {
    auto sprite = std::make_shared<Sprite3D>(std::move(model));
    if (texture) sprite->setTexture(texture);
    return sprite;
}

Sprite3D::Sprite3D(std::shared_ptr<const Model> model)
    : instance_(std::make_unique<detail::ModelInstance>(*this, std::move(model))) {}

Sprite3D::~Sprite3D() = default;

const std::shared_ptr<const Model>& Sprite3D::model() const {
    return instance_->model();
}

Animator& Sprite3D::animator() {
    instance_->wantClock();
    return instance_->animator();
}

const Animator& Sprite3D::animator() const {
    return instance_->animator();
}

std::size_t Sprite3D::meshCount() const {
    return instance_->submeshes().size();
}

Mesh Sprite3D::mesh(std::size_t index) {
    detail::checkIndex(model()->data().file, "mesh", index, meshCount());
    return {*instance_, index, false};
}

Mesh Sprite3D::mesh(std::string_view name) {
    if (const std::optional found = findMesh(name)) return *found;
    throw detail::unknownNameError(model()->data().file, "mesh", name, instance_->submeshes(), &detail::Submesh::name);
}

std::optional<Mesh> Sprite3D::findMesh(std::string_view name) {
    const std::span<const detail::Submesh> submeshes = instance_->submeshes();
    const auto found = std::ranges::find(submeshes, name, &detail::Submesh::name);
    if (found == submeshes.end()) return std::nullopt;
    return Mesh(*instance_, static_cast<std::size_t>(found - submeshes.begin()), true);
}

void Sprite3D::editMaterials(const std::function<void(Material&)>& edit) {
    for (std::size_t i = 0; i < meshCount(); ++i) mesh(i).editMaterial(edit);
}

void Sprite3D::setTexture(const std::shared_ptr<const Texture>& texture) {
    for (std::size_t i = 0; i < meshCount(); ++i) mesh(i).setTexture(texture);
}

void Sprite3D::setVariant(std::string_view name) {
    const ModelData& data = model()->data();
    const auto found = std::ranges::find(data.materialVariants, name);
    if (!name.empty() && found == data.materialVariants.end()) {
        throw Error(ErrorCode::NotFound, {.file = data.file},
                    fmt::format("no variant is named {}; it has {}", detail::quote(name),
                                data.materialVariants.empty() ? "none" : detail::listNames(data.materialVariants, 12)));
    }
    for (std::size_t i = 0; i < meshCount(); ++i) {
        mesh(i).resetMaterial();
        for (const auto [variant, material] : instance_->submeshes()[i].source->variantMaterials) {
            if (!name.empty() && variant == found - data.materialVariants.begin())
                mesh(i).setMaterial(model()->material(material));
        }
    }
}

void Sprite3D::setMorphWeight(std::string_view target, float weight) {
    forEachMorphTarget(*model(), target, [&](std::size_t index) { setMorphWeight(index, weight); });
}

void Sprite3D::setMorphWeight(std::size_t target, float weight) {
    if (!std::isfinite(weight)) throw std::invalid_argument("setMorphWeight: the weight is not finite");
    instance_->posing().holdMorphWeight(checkMorphTarget(*model(), target), weight);
}

void Sprite3D::resetMorphWeight(std::string_view target) {
    forEachMorphTarget(*model(), target, [this](std::size_t index) { resetMorphWeight(index); });
}

void Sprite3D::resetMorphWeight(std::size_t target) {
    instance_->posing().holdMorphWeight(checkMorphTarget(*model(), target), std::nullopt);
}

float Sprite3D::morphWeight(std::string_view target) const {
    return morphWeight(firstMorphTarget(*model(), target));
}

float Sprite3D::morphWeight(std::size_t target) const {
    return instance_->pose().morphWeights[checkMorphTarget(*model(), target)];
}

std::shared_ptr<Node> Sprite3D::attachNode(std::string_view joint) {
    return attachNode(detail::AssetAccess::rig(*model()).joint(joint));
}

std::shared_ptr<Node> Sprite3D::attachNode(std::size_t joint) {
    return instance_->attachNode(checkJoint(*model(), joint));
}

std::shared_ptr<Node> Sprite3D::findAttachNode(std::string_view joint) {
    const std::optional found = model()->skeleton().find(joint);
    return found ? instance_->attachNode(*found) : nullptr;
}

std::shared_ptr<Sprite3D> Sprite3D::wear(std::shared_ptr<const Model> part) {
    std::shared_ptr<Sprite3D> worn = create(std::move(part));
    instance_->lead(worn);
    return addChild(std::move(worn));
}

glm::mat4 Sprite3D::jointTransform(std::string_view joint) const {
    return jointTransform(detail::AssetAccess::rig(*model()).joint(joint));
}

glm::mat4 Sprite3D::jointTransform(std::size_t joint) const {
    return instance_->pose().joints[checkJoint(*model(), joint)].affine.toMatrix();
}

void Sprite3D::readJointTransforms(std::span<glm::mat4> joints) const {
    checkJointCount(*model(), "readJointTransforms", joints.size());
    const detail::Pose& pose = instance_->pose();
    for (std::size_t i = 0; i < joints.size(); ++i) joints[i] = pose.joints[i].affine.toMatrix();
}

void Sprite3D::setJointTransforms(std::span<const glm::mat4> joints) {
    checkJointCount(*model(), "setJointTransforms", joints.size());
    for (const glm::mat4& joint : joints) detail::requireFinite("setJointTransforms", joint);
    std::vector<Affine>& held = instance_->posing().editControls().heldJoints;
    held.resize(joints.size());
    std::ranges::transform(joints, held.begin(), Affine::fromMatrix);
}

void Sprite3D::resetJointTransforms() {
    if (instance_->posing().controls() != nullptr) instance_->posing().editControls().heldJoints.clear();
}

AABB Sprite3D::boundingBox() const {
    return instance_->worldBounds();
}

OBB Sprite3D::orientedBox() const {
    return OBB::of(instance_->modelBounds(), detail::worldOf(*this));
}

void Sprite3D::setLightMask(LightMask mask) {
    instance_->lightMask = mask;
    detail::forgetCachedDraws(*this);
}

LightMask Sprite3D::lightMask() const {
    return instance_->lightMask;
}

detail::NodeTraits Sprite3D::nodeTraits() const {
    return {.isModel = true};
}

detail::Extent Sprite3D::contentExtent() const {
    const std::optional box = instance_->coarseBounds();
    return box ? detail::Extent::of(*box) : detail::Extent::unbounded();
}

void Sprite3D::addToFrame(const detail::DrawContext& context) {
    detail::addModelToFrame(*instance_, context);
}

void Sprite3D::prefetchContent() const {
    detail::prefetch<detail::ModelInstance::frameCacheLines>(instance_.get());
}

void Sprite3D::joinScene(detail::SceneState& scene) {
    instance_->joinScene(scene);
}

void Sprite3D::leaveScene(detail::SceneState& scene) {
    instance_->leaveScene(scene);
}

}  // namespace s3d
