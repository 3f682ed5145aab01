#include <sprite3d/scene/node.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "animation/finite.h"
#include "scene/extents.h"
#include "scene/node_extras.h"
#include "scene/node_style.h"
#include "scene/node_tree.h"
#include "scene/scene_state.h"
#include "scene/transforms.h"

namespace s3d {

namespace {

template <typename Predicate>
std::shared_ptr<Node> findNearest(const Node& top, Predicate matches) {
    std::vector<const Node*> parents{&top};
    for (std::size_t i = 0; i < parents.size(); ++i) {
        for (const std::shared_ptr<Node>& child : parents[i]->children()) {
            if (matches(*child)) return child;
            if (!child->children().empty()) parents.push_back(child.get());
        }
    }
    return nullptr;
}

/// Replaces `glm::eulerAngles`, which keeps Y within a quarter turn and so reads a character that has turned round as
/// upside down.
glm::vec3 eulerAnglesOf(glm::quat orientation) {
    constexpr double halfTurn = std::numbers::pi;
    const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(orientation)));
    const double cosineY = std::hypot(axes[0].x, axes[0].y);
    // At a quarter turn about Y the other two axes coincide (gimbal lock), and the whole angle is assigned to X.
    const double z = cosineY > 1e-5 ? std::atan2(axes[0].y, axes[0].x) : 0;
    const glm::dvec3 unturnedY(-std::sin(z), std::cos(z), 0);
    const glm::dvec3 first(std::atan2(-glm::dot(unturnedY, axes[2]), glm::dot(unturnedY, axes[1])),
                           std::atan2(-axes[0].z, cosineY), z);
    if (std::abs(first.x) + std::abs(first.z) <= halfTurn + 1e-5) return first;
    const auto opposite = [](double angle) { return angle - std::copysign(halfTurn, angle); };
    return {opposite(first.x), -opposite(first.y), opposite(first.z)};
}

}  // namespace

std::shared_ptr<Node> Node::create() {
    return std::make_shared<Node>();
}

Node::Node() = default;

Node::~Node() {
    detail::releaseChildren(*this);
}

void Node::adopt(std::shared_ptr<Node> child) {
    detail::adoptNode(*this, std::move(child));
}

void Node::removeChild(Node& child) {
    detail::removeNode(*this, child);
}

void Node::removeAllChildren() {
    detail::removeAllNodes(*this);
}

void Node::removeFromParent() {
    if (parent_ != nullptr) detail::removeNode(*parent_, *this);
}

std::span<const std::shared_ptr<Node>> Node::children() const {
    if (!flags_.hasChildren) return {};
    return extras_->parentState->children.inOrder();
}

void Node::setZOrder(int zOrder) {
    if (zOrder_ == zOrder) return;
    zOrder_ = zOrder;
    if (parent_ != nullptr) parent_->extras_->parentState->children.noteZOrder(*this);
}

void Node::setName(std::string name) {
    detail::extrasOf(*this).name = std::move(name);
}

std::string_view Node::name() const {
    return extras_ ? std::string_view(extras_->name) : "";
}

void Node::setTag(int tag) {
    detail::extrasOf(*this).tag = tag;
}

int Node::tag() const {
    return extras_ ? extras_->tag : -1;
}

std::shared_ptr<Node> Node::findByName(std::string_view name) const {
    return findNearest(*this, [name](const Node& node) { return node.name() == name; });
}

std::shared_ptr<Node> Node::findByTag(int tag) const {
    return findNearest(*this, [tag](const Node& node) { return node.tag() == tag; });
}

void Node::refuseNumber(const char* setter) {
    detail::throwNotFinite(setter);
}

void Node::noteMove() {
    detail::dropWorldTransform(*this);
    detail::noteMoveInParent(*this);
}

void Node::noteAppearanceChange() {
    detail::forgetCachedDraws(*this);
}

void Node::setContentSize(glm::vec2 size) {
    setTransformPart("setContentSize", contentSize_, size);
    detail::noteContentChange(*this);
}

float Node::rotation() const {
    if (flags_.rotatesAboutZ) return angleOrW_;
    const float twist = extras_->orientationXyz.z;
    return 2 * std::atan2(angleOrW_ < 0 ? -twist : twist, std::abs(angleOrW_));
}

void Node::setRotation3D(glm::vec3 angles) {
    setOrientation(glm::quat(checked("setRotation3D", angles)));
    extras_->eulerAngles = angles;
    flags_.hasEulerAngles = true;
}

glm::vec3 Node::rotation3D() const {
    if (flags_.rotatesAboutZ) return {0, 0, angleOrW_};
    return flags_.hasEulerAngles ? extras_->eulerAngles : eulerAnglesOf(orientation());
}

void Node::setRotationX(float angle) {
    const glm::vec3 angles = rotation3D();
    setRotation3D({checked("setRotationX", angle), angles.y, angles.z});
}

void Node::setRotationY(float angle) {
    const glm::vec3 angles = rotation3D();
    setRotation3D({angles.x, checked("setRotationY", angle), angles.z});
}

void Node::setRotationZ(float angle) {
    const glm::vec3 angles(glm::vec2(rotation3D()), checked("setRotationZ", angle));
    if (flags_.rotatesAboutZ) return setRotation(angle);
    setRotation3D(angles);
}

void Node::setOrientation(glm::quat orientation) {
    detail::requireFinite("setOrientation", orientation);
    const glm::quat unit = glm::normalize(orientation);
    detail::extrasOf(*this).orientationXyz = {unit.x, unit.y, unit.z};
    setTransformPart("setOrientation", angleOrW_, unit.w);
    flags_.rotatesAboutZ = flags_.hasEulerAngles = false;
}

glm::quat Node::orientation() const {
    return flags_.rotatesAboutZ ? glm::angleAxis(angleOrW_, glm::vec3(0, 0, 1))
                                : glm::quat(angleOrW_, extras_->orientationXyz);
}

void Node::lookAt(glm::vec3 target, glm::vec3 up) {
    detail::requireFinite("lookAt", target, up);
    const glm::dvec3 offset = glm::dvec3(position_) - glm::dvec3(target);
    if (!(glm::length(offset) > 0)) return;
    const glm::vec3 back(glm::normalize(offset));
    glm::vec3 right = glm::cross(up, back);
    // Looking along `up` leaves the roll undefined, so any perpendicular axis will do.
    if (glm::length(right) <= 1e-6f * glm::length(up)) {
        right = std::abs(back.x) < 0.9f ? glm::vec3(1, 0, 0) - back * back.x : glm::cross(glm::vec3(0, 1, 0), back);
    }
    right = glm::normalize(right);
    setOrientation(glm::quat_cast(glm::mat3(right, glm::cross(back, right), back)));
}

void Node::setSkew(glm::vec2 angles) {
    setTransformPart("setSkew", detail::extrasOf(*this).skew, angles);
    flags_.skewed = angles != glm::vec2(0);
}

glm::vec2 Node::skew() const {
    return extras_ ? extras_->skew : glm::vec2(0);
}

glm::mat4 Node::localTransform() const {
    return detail::localTransformOf(*this).toMatrix();
}

glm::mat4 Node::worldTransform() const {
    return detail::worldOf(*this).toMatrix();
}

glm::vec3 Node::worldPosition() const {
    return toWorld({anchor_ * contentSize_, 0});
}

glm::vec3 Node::toWorld(glm::vec3 localPoint) const {
    return detail::worldOf(*this).transformPoint(localPoint);
}

glm::vec3 Node::toLocal(glm::vec3 worldPoint) const {
    return detail::worldOf(*this).inverse().transformPoint(worldPoint);
}

AABB Node::boundingBox() const {
    return {};
}

AABB Node::boundingBoxRecursive() const {
    AABB box = boundingBox();
    std::vector<const Node*> parents;
    for (const Node* at = this; true; parents.pop_back()) {
        for (const std::shared_ptr<Node>& child : at->children()) {
            if (!child->visible() || child->nodeTraits().isLayer) continue;
            box.expand(child->boundingBox());
            if (child->flags_.hasChildren) parents.push_back(child.get());
        }
        if (parents.empty()) return box;
        at = parents.back();
    }
}

void Node::setVisible(bool visible) {
    if (flags_.visible == visible) return;
    flags_.visible = visible;
    detail::noteMoveInParent(*this);
}

void Node::setOutlined(bool outlined) {
    flags_.outlined = outlined;
    detail::noteContentChange(*this);
}

void Node::setFlashColor(glm::vec4 color) {
    detail::requireFinite("setFlashColor", color);
    detail::editStyleOf(*this).flash = color;
}

glm::vec4 Node::flashColor() const {
    return detail::styleOf(*this).flash;
}

glm::vec4 Node::displayedColor() const {
    glm::vec4 color = color_;
    bool takesColor = true;
    bool takesOpacity = true;
    for (const Node* above = parent_; above != nullptr; above = above->parent_) {
        takesColor = takesColor && above->flags_.cascadesColor;
        takesOpacity = takesOpacity && above->flags_.cascadesOpacity;
        color *= glm::vec4(takesColor ? above->color() : glm::vec3(1), takesOpacity ? above->opacity() : 1);
    }
    return color;
}

void Node::setUpdating(bool updating) {
    std::uint32_t& slot = detail::extrasOf(*this).updateSlot;
    extras_->updating = updating;
    if (scene_ == nullptr) return;
    if (updating) {
        detail::SceneState::of(*scene_).updating.add(*this, slot);
    } else {
        detail::SceneState::of(*scene_).updating.remove(slot);
    }
}

bool Node::updating() const {
    return extras_ && extras_->updating;
}

void Node::setPaused(bool paused) {
    detail::extrasOf(*this).paused = paused;
    if (scene_ != nullptr) ++detail::SceneState::of(*scene_).timeScaleRevision;
}

bool Node::paused() const {
    return extras_ && extras_->paused;
}

void Node::setTimeScale(double timeScale) {
    detail::requireFinite("setTimeScale", timeScale);
    detail::extrasOf(*this).timeScale = timeScale;
    if (scene_ != nullptr) ++detail::SceneState::of(*scene_).timeScaleRevision;
}

double Node::timeScale() const {
    return extras_ ? extras_->timeScale : 1;
}

detail::NodeTraits Node::nodeTraits() const {
    return {};
}

detail::Extent Node::contentExtent() const {
    return {};
}

void Node::addToFrame(const detail::DrawContext& /*context*/) {}

void Node::prefetchContent() const {}

void Node::joinScene(detail::SceneState& /*scene*/) {}

void Node::leaveScene(detail::SceneState& /*scene*/) {}

std::uint64_t Node::mountRevision() const {
    return 0;
}

Affine Node::mountSpace(const Affine& parentWorld) const {
    return parentWorld;
}

void Node::widenByMount(detail::Extent& /*extent*/) const {}

}  // namespace s3d
