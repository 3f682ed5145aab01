#include "scene/spine/instance.h"

#include <stdexcept>
#include <utility>

#include "animation/finite.h"
#include "scene/extents.h"

namespace s3d::detail::spine {

/// It follows its slot for as long as it is a child of the sprite that made it.
class Instance::SlotNode final : public Node {
public:
    SlotNode(Instance& owner, std::uint32_t bone) : owner_(&owner), bone_(bone) {}

    void forgetOwner() { owner_ = nullptr; }
    [[nodiscard]] bool isAttached() const { return owner_ != nullptr && parent() == &owner_->node(); }

    SlotNodeOptions options;

private:
    [[nodiscard]] NodeTraits nodeTraits() const override {
        return {.isMounted = isAttached(), .drawnByParent = isAttached()};
    }
    [[nodiscard]] std::uint64_t mountRevision() const override { return isAttached() ? owner_->clocks_.revision() : 0; }
    [[nodiscard]] Affine mountSpace(const Affine& parentWorld) const override {
        return parentWorld * owner_->pose().bones().world(bone_).inSpace();
    }
    void widenByMount(Extent& extent) const override { extent = Extent::unbounded(); }

    Instance* owner_;
    std::uint32_t bone_;
};

namespace {

constexpr std::size_t regionCorners = 4;

const ModelState& checkedStateOf(const std::shared_ptr<const SpineModel>& model) {
    if (!model) throw std::invalid_argument("SpineSprite: the model is null");
    return AssetAccess::state(*model);
}

}  // namespace

std::span<const std::uint32_t> Shape::triangles() const {
    static constexpr std::array<std::uint32_t, 6> ofRegion{0, 1, 3, 0, 3, 2};
    if (attachment->kind == AttachmentKind::Region) return ofRegion;
    return attachment->geometry->triangles;
}

glm::vec2 Shape::picturePoint(std::size_t vertex) const {
    if (attachment->kind == AttachmentKind::Mesh) return attachment->geometry->uvs[vertex];
    return {vertex % 2 == 0 ? picture->keptFrom.x : picture->keptTo.x,
            vertex < 2 ? picture->keptFrom.y : picture->keptTo.y};
}

Instance::Instance(SpineSprite& node, std::shared_ptr<const SpineModel> model)
    : TimedNode(node),
      model_(std::move(model)),
      clocks_({model_, &checkedStateOf(model_).clips}, this),
      wardrobe_(AssetAccess::state(*model_)),
      pose_(data()) {}

Instance::~Instance() {
    for (const std::shared_ptr<SlotNode>& node : slotNodes_) {
        if (node) node->forgetOwner();
    }
}

void Instance::motionChanged() {
    noteContentChange(owner());
}

std::optional<AABB> Instance::coarseBounds() const {
    const float radius = modelState().radius;
    if (!std::isfinite(radius) || !held_.empty() || wardrobe_.hasSwaps() || !slotNodes_.empty() || debug.bones ||
        debug.attachments || debug.shapes)
        return std::nullopt;
    for (std::size_t i = 0; i < clocks_.layerCount(); ++i) {
        if (clocks_.layer(i).mode() != LayerMode::Override && !clocks_.layer(i).isIdle()) return std::nullopt;
    }
    return AABB{{-radius, -radius, 0}, {radius, radius, 0}};
}

std::size_t Instance::posingCost() const {
    constexpr std::size_t costOfBone = 10;  // With its share of slots and vertices.
    return posedRevision_ == clocks_.revision() ? 0 : costOfBone * data().bones.size();
}

void Instance::advance(double seconds) {
    clocks_.advance(seconds);
    updateSlotNodes();
}

Wardrobe& Instance::editWardrobe() {
    dressed_ = false;
    clocks_.noteChange();
    return wardrobe_;
}

void Instance::hold(std::uint32_t channel, std::optional<float> value) {
    clocks_.noteChange();
    if (value) {
        held_[channel] = *value;
    } else {
        held_.erase(channel);
    }
}

const Outfit& Instance::outfit() {
    if (!dressed_) wardrobe_.dress();
    dressed_ = true;
    return wardrobe_.outfit();
}

const SkeletonPose& Instance::pose() {
    if (posedRevision_ == clocks_.revision()) return pose_;
    pose_.compute(clocks_, outfit(), held_);
    posedRevision_ = clocks_.revision();
    ++poseCount_;
    return pose_;
}

std::span<const Shape> Instance::shapes() {
    // The last pose's arrays are about to be overwritten, and arrive while the new one is computed.
    if (posedRevision_ != clocks_.revision()) {
        prefetchItems(shapes_);
        prefetchItems(vertices_);
        prefetchItems(vertexEnds_);
    }
    (void)pose();
    if (shapedPose_ != poseCount_) placeShapes();
    shapedPose_ = poseCount_;
    return shapes_;
}

const AABB& Instance::bounds() {
    (void)shapes();
    return bounds_;
}

void Instance::placeShapes() {
    shapes_.clear();
    vertices_.clear();
    vertexEnds_.clear();
    for (std::uint32_t i = 0; i < data().slots.size(); ++i) {
        const Attachment* attachment = pose_.slot(i).attachment;
        Shape& shape = shapes_.emplace_back(Shape{attachment});
        if (attachment != nullptr && attachment->isDrawn()) {
            shape.picture = &wardrobe_.pictureIn(pose_.slot(i));
            store(load(pose_.colorOf(i)) * load(attachment->color), &shape.color);
        }
        if (attachment != nullptr && attachment->geometry) {
            pose_.placeVerticesOf(i, vertices_);
        } else if (shape.picture != nullptr) {
            const Transform2 place = pose_.bones().world(data().slots[i].bone) * attachment->place;
            for (std::size_t corner = 0; corner < regionCorners; ++corner)
                vertices_.push_back(place((shape.picturePoint(corner) - 0.5f) * attachment->size * glm::vec2(1, -1)));
        }
        vertexEnds_.push_back(vertices_.size());
    }

    // The least of x, y, −x and −y.
    Float4 least = load(glm::vec4(std::numeric_limits<float>::infinity()));
    std::size_t first = 0;
    for (std::size_t i = 0; i < shapes_.size(); first = vertexEnds_[i++]) {
        Shape& shape = shapes_[i];
        shape.vertices = std::span(vertices_).subspan(first, vertexEnds_[i] - first);
        if (shape.picture == nullptr || !(shape.color.a > 0)) continue;
        // A minimum for each shape, so that the processor need not wait for one long chain.
        Float4 own = load(glm::vec4(std::numeric_limits<float>::infinity()));
        for (const glm::vec2 vertex : shape.vertices)
            own = minimum(own, Float4{vertex.x, vertex.y, vertex.x, vertex.y} * Float4{1, 1, -1, -1});
        least = minimum(least, own);
    }
    bounds_ = least[0] <= -least[2] ? AABB{{least[0], least[1], 0}, {-least[2], -least[3], 0}} : AABB();
}

std::shared_ptr<Node> Instance::slotNode(std::uint32_t slot, const SlotNodeOptions& options) {
    slotNodes_.resize(data().slots.size());
    motionChanged();
    if (!slotNodes_[slot]) {
        slotNodes_[slot] = std::make_shared<SlotNode>(*this, data().slots[slot].bone);
        slotNodes_[slot]->setName(data().slots[slot].name);
    }
    const std::shared_ptr<SlotNode>& node = slotNodes_[slot];
    node->options = options;
    if (!node->isAttached()) owner().addChild(node);
    updateSlotNodes();
    return node;
}

Node* Instance::nodeIn(std::uint32_t slot) const {
    SlotNode* node = slotNodes_.empty() ? nullptr : slotNodes_[slot].get();
    return node != nullptr && node->isAttached() ? node : nullptr;
}

bool Instance::passesOnBlendMode(std::uint32_t slot) const {
    return slotNodes_[slot]->options.inheritsBlendMode;
}

void Instance::updateSlotNodes() {
    if (slotNodes_.empty()) return;
    // Below 0, so that hit tests find them in the order in which they are drawn, and before other children.
    int zOrder = -static_cast<int>(slotNodes_.size());
    for (const std::uint32_t slot : pose().drawOrder()) {
        Node* node = nodeIn(slot);
        if (node == nullptr) continue;
        const SlotNodeOptions& options = slotNodes_[slot]->options;
        const glm::vec4 color = options.inheritsColor ? pose_.colorOf(slot) : glm::vec4(1);
        if (allFinite(color)) {  // A file's huge curve handles can overflow.
            node->setColor(color);
            node->setOpacity(color.a);
        }
        node->setVisible(outfit().awakeBones[data().slots[slot].bone] &&
                         (!options.hidesWithAttachment || pose_.slot(slot).attachment != nullptr));
        node->setZOrder(zOrder++);
    }
}

}  // namespace s3d::detail::spine
