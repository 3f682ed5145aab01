#include "scene/spine/instance.h"

#include <stdexcept>
#include <utility>

#include "animation/finite.h"
#include "scene/extents.h"

namespace s3d::detail::spine {

/// The node that `SpineSprite::slotNode` returns. It follows its slot's bone for as long as it is a child of the sprite
/// that made it.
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

/// `attachment` may be null.
std::size_t vertexCountIn(const Attachment* attachment) {
    if (attachment == nullptr) return 0;
    if (attachment->geometry) return vertexCountOf(*attachment->geometry);
    return attachment->isDrawn() ? regionCorners : 0;
}

/// Writes the corners in the order of `Shape::picturePoint`.
void placeRegion(const Shape& shape, const Transform2& bone, std::span<glm::vec2> corners) {
    const Attachment& region = *shape.attachment;
    const glm::vec2 size = region.size * glm::vec2(1, -1);
    const glm::vec2 from = (shape.picture->keptFrom - 0.5f) * size;
    const glm::vec2 to = (shape.picture->keptTo - 0.5f) * size;
    corners[0] = bone(region.transform(from));
    corners[1] = bone(region.transform({to.x, from.y}));
    corners[2] = bone(region.transform({from.x, to.y}));
    corners[3] = bone(region.transform(to));
}

Float4 noExtremes() {
    return Float4{} + std::numeric_limits<float>::infinity();
}

/// The least x, y, −x and −y of the points.
Float4 extremesOf(std::span<const glm::vec2> points) {
    // Each vector holds two points. The last point is included once more, in case the count is odd.
    Float4 low = noExtremes();
    Float4 high = -low;
    const auto include = [&](Float4 pair) {
        low = minimum(low, pair);
        high = maximum(high, pair);
    };
    for (std::size_t i = 0; i + 1 < points.size(); i += 2) include(loadBytes(&points[i]));
    if (!points.empty()) include(Float4{points.back().x, points.back().y, points.back().x, points.back().y});
    return minimum(lowHalves(low, -high), highHalves(low, -high));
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
      skinSet_(AssetAccess::state(*model_)),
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
    if (!std::isfinite(radius) || !held_.empty() || skinSet_.hasSwaps() || !slotNodes_.empty() || debug.bones ||
        debug.attachments || debug.shapes)
        return std::nullopt;
    for (std::size_t i = 0; i < clocks_.layerCount(); ++i) {
        if (clocks_.layer(i).mode() != LayerMode::Override && !clocks_.layer(i).isIdle()) return std::nullopt;
    }
    return AABB{{-radius, -radius, 0}, {radius, radius, 0}};
}

std::size_t Instance::posingCost() const {
    constexpr std::size_t costOfBone = 10;  // The cost of a bone with its share of slots and vertices.
    return posedRevision_ == clocks_.revision() ? 0 : costOfBone * data().bones.size();
}

void Instance::advance(double seconds) {
    clocks_.advance(seconds);
    updateSlotNodes();
}

SkinSet& Instance::editSkinSet() {
    skinIsResolved_ = false;
    clocks_.noteChange();
    return skinSet_;
}

void Instance::hold(std::uint32_t channel, std::optional<float> value) {
    clocks_.noteChange();
    if (value) {
        held_[channel] = *value;
    } else {
        held_.erase(channel);
    }
}

const ResolvedSkin& Instance::resolvedSkin() {
    if (!skinIsResolved_) skinSet_.resolve();
    skinIsResolved_ = true;
    return skinSet_.resolvedSkin();
}

const SkeletonPose& Instance::pose() {
    if (posedRevision_ == clocks_.revision()) return pose_;
    pose_.compute(clocks_, resolvedSkin(), held_);
    posedRevision_ = clocks_.revision();
    ++poseCount_;
    return pose_;
}

std::span<const Shape> Instance::shapes() {
    // Prefetch the arrays that are about to be overwritten, so that they arrive while the new pose is computed.
    if (posedRevision_ != clocks_.revision()) {
        prefetchItems(shapes_);
        prefetchItems(vertices_);
        skinSet_.prefetchPictures();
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
    const auto slotCount = static_cast<std::uint32_t>(data().slots.size());
    std::size_t vertexCount = 0;
    for (std::uint32_t i = 0; i < slotCount; ++i) vertexCount += vertexCountIn(pose_.slot(i).attachment);
    vertices_.resize(std::max(vertices_.size(), vertexCount));
    shapes_.resize(slotCount);

    std::span<glm::vec2> room = vertices_;
    Float4 extremes = noExtremes();
    for (std::uint32_t i = 0; i < slotCount; ++i) {
        const Attachment* attachment = pose_.slot(i).attachment;
        const std::span vertices = room.first(vertexCountIn(attachment));
        room = room.subspan(vertices.size());
        Shape& shape = shapes_[i];
        shape = {.attachment = attachment, .vertices = vertices};
        if (attachment == nullptr) continue;
        if (attachment->geometry) pose_.placeVerticesOf(i, vertices);
        if (!attachment->isDrawn()) continue;
        shape.picture = &skinSet_.pictureIn(pose_.slot(i));
        store(load(pose_.colorOf(i)) * load(attachment->color), &shape.color);
        if (!attachment->geometry) placeRegion(shape, pose_.bones().world(data().slots[i].bone), vertices);
        if (shape.color.a > 0) extremes = minimum(extremes, extremesOf(vertices));
    }
    bounds_ =
        extremes[0] <= -extremes[2] ? AABB{{extremes[0], extremes[1], 0}, {-extremes[2], -extremes[3], 0}} : AABB();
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
    // Slot nodes get ascending z-orders below 0, so that hit tests visit them in their draw order and before other
    // children.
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
        node->setVisible(resolvedSkin().activeBones[data().slots[slot].bone] &&
                         (!options.hidesWithAttachment || pose_.slot(slot).attachment != nullptr));
        node->setZOrder(zOrder++);
    }
}

}  // namespace s3d::detail::spine
