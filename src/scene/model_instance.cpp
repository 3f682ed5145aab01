#include "scene/model_instance.h"

#include <stdexcept>
#include <utility>

namespace s3d::detail {

/// An attach node. It follows its joint for as long as it is a child of the sprite that made it.
class JointNode final : public Node {
public:
    JointNode(ModelInstance& owner, std::uint32_t joint) : owner_(&owner), joint_(joint) {
        NodeTree::flags(*this).mounted = true;
    }

    void forgetOwner() { owner_ = nullptr; }

private:
    [[nodiscard]] Affine mount(bool& moved) const override {
        if (owner_ == nullptr || parent() != &owner_->node()) return {};
        Playback& playback = owner_->playback();
        if (std::exchange(poseRevision_, playback.revision()) != playback.revision()) moved = true;
        return playback.pose().joints[joint_].affine;
    }

    ModelInstance* owner_;
    std::uint32_t joint_;
    mutable std::uint64_t poseRevision_ = 0;
};

namespace {

const Rig& rigOf(const std::shared_ptr<const Model>& model) {
    if (!model) throw std::invalid_argument("Sprite3D: the model is null");
    return model->rig();
}

}  // namespace

ModelInstance::ModelInstance(Sprite3D& node, std::shared_ptr<const Model> model)
    : node_(&node), model_(std::move(model)), playback_(rigOf(model_)) {}

ModelInstance::~ModelInstance() {
    for (const auto& [joint, attachment] : attachments_) attachment->forgetOwner();
}

void ModelInstance::wantClock() {
    wantsClock_ = true;
    if (const Scene* scene = node_->scene()) joinScene(NodeTree::state(*scene));
}

void ModelInstance::joinScene(SceneState& scene) {
    if (wantsClock_) scene.animated.add(*this, clockSlot_);
}

ModelInstance::Override& ModelInstance::overrideOf(std::size_t piece) {
    overrides_.resize(pieces().size());
    return overrides_[piece];
}

void ModelInstance::setVisible(std::size_t piece, bool visible) {
    if (isVisible(piece) == visible) return;
    overrideOf(piece).visible = visible;
    boundedPose_ = 0;
}

Material& ModelInstance::editMaterial(std::size_t piece) {
    std::unique_ptr<Material>& own = overrideOf(piece).material;
    if (!own) own = std::make_unique<Material>(material(piece));
    return *own;
}

void ModelInstance::resetMaterial(std::size_t piece) {
    if (!overrides_.empty()) overrides_[piece].material.reset();
}

std::shared_ptr<Node> ModelInstance::attachNode(std::uint32_t joint) {
    std::shared_ptr<JointNode>& attachment = attachments_[joint];
    if (!attachment) {
        attachment = std::make_shared<JointNode>(*this, joint);
        attachment->setName(model_->skeleton().joints()[joint].name);
    }
    if (attachment->parent() != node_) node_->addChild(attachment);
    return attachment;
}

const AABB& ModelInstance::worldBounds() {
    const Affine& world = NodeTree::world(*node_);
    const bool poseChanged = std::exchange(boundedPose_, playback_.revision()) != playback_.revision();
    const bool moved = std::exchange(boundedWorld_, NodeTree::worldRevision(*node_)) != NodeTree::worldRevision(*node_);
    if (poseChanged) {
        const Pose& pose = playback_.pose();
        modelBounds_ = {};
        for (std::size_t i = 0; i < pieces().size(); ++i) {
            if (isVisible(i)) modelBounds_.expand(pieces()[i].boundsIn(pose));
        }
        ++boundsComputations_;
    }
    if (poseChanged || moved) {
        worldBounds_ = modelBounds_.transformed(world);
        ++boundsComputations_;
    }
    return worldBounds_;
}

}  // namespace s3d::detail
