#include "scene/model_instance.h"

#include <stdexcept>
#include <utility>

#include "animation/finite.h"
#include "scene/extents.h"
#include "scene/transforms.h"

namespace s3d::detail {

/// The node that `Sprite3D::attachNode` returns. It follows its joint for as long as it is a child of the sprite that
/// made it.
class JointNode final : public Node {
public:
    JointNode(ModelInstance& owner, std::uint32_t joint) : owner_(&owner), joint_(joint) {}

    void forgetOwner() { owner_ = nullptr; }

private:
    [[nodiscard]] bool isAttached() const { return owner_ != nullptr && parent() == &owner_->node(); }

    [[nodiscard]] NodeTraits nodeTraits() const override { return {.isMounted = isAttached()}; }
    [[nodiscard]] std::uint64_t mountRevision() const override {
        return isAttached() ? owner_->posing().revision() : 0;
    }
    [[nodiscard]] Affine mountSpace(const Affine& parentWorld) const override {
        const auto& [top, middle, bottom] = owner_->pose().joints[joint_].affine.rows;
        Affine space;
        multiply(parentWorld, load(top), load(middle), load(bottom), space);
        return space;
    }
    void widenByMount(Extent& extent) const override {
        ModelPose& posing = owner_->posing();
        const std::optional box = posing.coarseBounds(joint_, extent.box);
        extent.box = box.value_or(AABB());
        extent.isBounded = box && (!posing.isAtRest() || boundsHoldUnder(extent, posing.get().joints[joint_].affine));
    }

    ModelInstance* owner_;
    std::uint32_t joint_;
};

namespace {

std::shared_ptr<const Rig> rigOf(const std::shared_ptr<const Model>& model) {
    if (!model) throw std::invalid_argument("Sprite3D: the model is null");
    return {model, &AssetAccess::rig(*model)};
}

}  // namespace

ModelInstance::ModelInstance(Sprite3D& node, std::shared_ptr<const Model> model)
    : TimedNode(node),
      submeshes_(rigOf(model)->submeshes()),
      model_(std::move(model)),
      materials_(AssetAccess::drawMaterials(*model_)),
      clocks_(rigOf(model_), this),
      posing_(AssetAccess::rig(*model_), clocks_) {}

ModelInstance::~ModelInstance() {
    for (const auto& [joint, attachment] : attachments_) attachment->forgetOwner();
    for (const std::weak_ptr<Sprite3D>& follower : followers_) {
        if (const std::shared_ptr sprite = follower.lock()) of(*sprite).posing_.stopFollowing();
    }
}

/// The bounds of attached nodes and of worn parts depend on the playing clips too, so they are invalidated as well.
void ModelInstance::motionChanged() {
    knowsCoarseBounds_ = false;
    restPose_ = nullptr;
    noteContentChange(owner());
    for (const auto& [joint, attachment] : attachments_) noteMoveInParent(*attachment);
    for (const std::weak_ptr<Sprite3D>& follower : followers_) {
        if (const std::shared_ptr sprite = follower.lock()) of(*sprite).motionChanged();
    }
}

void ModelInstance::updateCoarseBounds() {
    coarseBounds_ = posing_.coarseBounds();
    knowsCoarseBounds_ = true;
    restPose_ = posing_.isAtRest() ? &posing_.rig().restPose() : nullptr;
}

void ModelInstance::wantClock() {
    wantsClock_ = true;
    if (const Scene* scene = node().scene()) joinScene(SceneState::of(*scene));
}

void ModelInstance::joinScene(SceneState& scene) {
    if (wantsClock_) scene.timed.add(*this, registrySlot);
}

void ModelInstance::advanceEarly(double seconds) {
    const double done = advancedEarly_.value_or(0);
    step(std::max(seconds - done, 0.0), !advancedEarly_);
    advancedEarly_ = std::max(seconds, done);
}

void ModelInstance::step(double seconds, bool startsUpdate) {
    const std::optional root = posing_.advance(seconds, startsUpdate);
    if (!root) return;
    const glm::vec3 scale = node().scale();
    const glm::vec3 position = node().position() + node().orientation() * (scale * root->translation);
    // Huge keys in a file can overflow, and `setPosition` would then throw from within `Scene::update`.
    if (!allFinite(position) || !allFinite(root->turn)) return;
    node().setPosition(position);
    if (root->turn == 0) return;
    const float turn = scale.x * scale.z < 0 ? -root->turn : root->turn;
    node().setOrientation(node().orientation() * glm::angleAxis(turn, glm::vec3(0, 1, 0)));
}

void ModelInstance::lead(const std::shared_ptr<Sprite3D>& follower) {
    // The chain is limited because posing a follower recurses through its leaders.
    constexpr int mostLeaders = 100;
    int leaders = 0;
    for (const ModelPose* leader = &posing_; leader != nullptr; leader = leader->leader()) ++leaders;
    if (leaders > mostLeaders) throw std::length_error("wear: parts cannot be worn on each other more than 100 deep");
    of(*follower).posing_.follow(posing_);
    std::erase_if(followers_, [](const std::weak_ptr<Sprite3D>& other) { return other.expired(); });
    followers_.push_back(follower);
}

ModelInstance::Override& ModelInstance::overrideOf(std::size_t submesh) {
    forgetCachedDraws(owner());
    if (overrides_.empty()) {
        overrides_.resize(submeshes().size());
        for (std::size_t i = 0; i < overrides_.size(); ++i) overrides_[i].visible = !submeshes()[i].startsHidden;
    }
    return overrides_[submesh];
}

void ModelInstance::setVisible(std::size_t submesh, bool visible) {
    if (isVisible(submesh) == visible) return;
    overrideOf(submesh).visible = visible;
    boundedPose_ = 0;
}

Material& ModelInstance::editMaterial(std::size_t submesh) {
    Override& own = overrideOf(submesh);
    if (!own.material) own.material = std::make_unique<DrawMaterial>(material(submesh));
    own.isEdited = true;
    return own.material->values;
}

void ModelInstance::resetMaterial(std::size_t submesh) {
    if (!overrides_.empty()) overrideOf(submesh).material.reset();
}

std::shared_ptr<Node> ModelInstance::attachNode(std::uint32_t joint) {
    std::shared_ptr<JointNode>& attachment = attachments_[joint];
    if (!attachment) {
        attachment = std::make_shared<JointNode>(*this, joint);
        attachment->setName(model_->skeleton().joints()[joint].name);
    }
    if (attachment->parent() != &node()) node().addChild(attachment);
    return attachment;
}

const AABB& ModelInstance::modelBounds() {
    const std::uint64_t revision = posing_.revision();
    if (boundedPose_ == revision) return modelBounds_;
    boundedPose_ = revision;
    const Pose& current = pose();
    modelBounds_ = {};
    for (std::size_t i = 0; i < submeshes().size(); ++i) {
        if (isVisible(i)) modelBounds_.expand(submeshes()[i].boundsIn(current));
    }
    boundedWorld_.reset();
    ++boundsComputations_;
    return modelBounds_;
}

const AABB& ModelInstance::worldBounds() {
    const Affine& world = worldOf(node());
    const AABB& inModel = modelBounds();
    const std::uint32_t revision = worldRevisionOf(node());
    if (boundedWorld_ == revision) return worldBounds_;
    boundedWorld_ = revision;
    worldBounds_ = inModel.transformed(world);
    ++boundsComputations_;
    return worldBounds_;
}

}  // namespace s3d::detail
