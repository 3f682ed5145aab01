#include <sprite3d/scene/spine_sprite.h>

#include "animation/finite.h"
#include "scene/extents.h"
#include "scene/hit_testing.h"
#include "scene/spine/drawing.h"
#include "scene/transforms.h"

namespace s3d {

std::shared_ptr<SpineSprite> SpineSprite::create(std::shared_ptr<const SpineModel> model) {
    return std::make_shared<SpineSprite>(std::move(model));
}

SpineSprite::SpineSprite(std::shared_ptr<const SpineModel> model)
    : instance_(std::make_unique<detail::spine::Instance>(*this, std::move(model))) {
    setFilter(instance_->modelState().filter);
}

SpineSprite::~SpineSprite() = default;

const std::shared_ptr<const SpineModel>& SpineSprite::model() const {
    return instance_->model();
}

ClipPlayer& SpineSprite::animator() {
    return instance_->player();
}

const ClipPlayer& SpineSprite::animator() const {
    return instance_->player();
}

void SpineSprite::setSkins(const std::vector<std::string_view>& skins) {
    instance_->editSkinSet().setSkins(skins);
}

std::vector<std::string_view> SpineSprite::skins() const {
    std::vector<std::string_view> names;
    for (const std::uint32_t skin : instance_->skinSet().skins())
        names.emplace_back(instance_->data().skins[skin].name);
    return names;
}

void SpineSprite::swapPart(const SpinePlace& place, const SpinePart& part) {
    instance_->editSkinSet().swapPart(place, part);
}

void SpineSprite::swapPicture(const SpinePlace& place, const SpriteFrame& picture, const SwapPictureOptions& options) {
    instance_->editSkinSet().swapPicture(place, picture, options);
}

void SpineSprite::swapPicture(const SpinePlace& place, std::shared_ptr<const Texture> picture,
                              const SwapPictureOptions& options) {
    const glm::vec2 size = picture ? picture->size() : glm::ivec2(0);
    swapPicture(place, SpriteFrame::of(std::move(picture), {0, 0}, size), options);
}

void SpineSprite::restorePart(const SpinePlace& place) {
    instance_->editSkinSet().restore(place);
}

void SpineSprite::restoreParts() {
    instance_->editSkinSet().restoreAll();
}

void SpineSprite::setAttachment(std::string_view slot, std::optional<std::string_view> attachment) {
    using namespace detail::spine;
    const std::uint32_t index = instance_->modelState().slot(slot);
    std::optional<float> key;
    if (attachment)
        key = attachment->empty() ? switchedOff : static_cast<float>(instance_->modelState().key(index, *attachment));
    instance_->hold(instance_->data().slots[index].channels + SlotChannel::Key, key);
}

std::string_view SpineSprite::attachment(std::string_view slot) const {
    const detail::spine::SlotState& shown = instance_->pose().slot(instance_->modelState().slot(slot));
    return shown.attachment == nullptr ? "" : std::string_view(instance_->data().keys[shown.key].name);
}

std::shared_ptr<Node> SpineSprite::slotNode(std::string_view slot, const SlotNodeOptions& options) {
    return instance_->slotNode(instance_->modelState().slot(slot), options);
}

void SpineSprite::overrideBone(std::string_view bone, const BoneOverride& change) {
    using detail::spine::BoneChannel;
    detail::requireFinite("overrideBone", change.position, change.rotation, change.scale);
    const std::uint32_t channels = instance_->data().bones[instance_->modelState().bone(bone)].channels;
    const auto holdPair = [&](std::uint32_t first, std::optional<glm::vec2> pair) {
        instance_->hold(channels + first, pair ? std::optional(pair->x) : std::nullopt);
        instance_->hold(channels + first + 1, pair ? std::optional(pair->y) : std::nullopt);
    };
    holdPair(BoneChannel::X, change.position);
    holdPair(BoneChannel::ScaleX, change.scale);
    instance_->hold(channels + BoneChannel::Rotation, change.rotation);
}

glm::mat4 SpineSprite::boneTransform(std::string_view bone) const {
    return instance_->pose().bones().world(instance_->modelState().bone(bone)).inSpace().toMatrix();
}

std::optional<glm::mat4> SpineSprite::pointTransform(const SpinePlace& place) const {
    using namespace detail::spine;
    const std::uint32_t slot = instance_->modelState().slot(place.slot);
    const SkeletonPose& pose = instance_->pose();
    const Attachment* point =
        place.attachment.empty()
            ? pose.slot(slot).attachment
            : instance_->resolvedSkin().attachments[instance_->modelState().key(slot, place.attachment)];
    if (point == nullptr || point->kind != AttachmentKind::Point) return std::nullopt;
    return (pose.bones().world(instance_->data().slots[slot].bone) * point->transform).inSpace().toMatrix();
}

std::optional<SpinePlace> SpineSprite::boxAt(glm::vec2 localPoint) const {
    using namespace detail::spine;
    const SkeletonData& data = instance_->data();
    const std::span shapes = instance_->shapes();
    std::optional<SpinePlace> hit;
    for (const std::uint32_t slot : instance_->pose().drawOrder()) {
        const Shape& shape = shapes[slot];
        if (shape.attachment != nullptr && shape.attachment->kind == AttachmentKind::Box &&
            polygonHolds(shape.vertices, localPoint))
            hit = {data.slots[slot].name, data.keys[instance_->pose().slot(slot).key].name};
    }
    return hit;
}

std::optional<SpinePlace> SpineSprite::boxAt(glm::vec2 pixel, const Screen& screen) const {
    const std::optional point = detail::pointOnPlaneOf(*this, pixel, screen);
    return point ? boxAt(*point) : std::nullopt;
}

AABB SpineSprite::boundingBox() const {
    return instance_->bounds().transformed(detail::worldOf(*this));
}

void SpineSprite::setDebug(const SpineDebug& debug) {
    instance_->debug = debug;
    detail::noteContentChange(*this);
}

SpineDebug SpineSprite::debug() const {
    return instance_->debug;
}

detail::Extent SpineSprite::contentExtent() const {
    const std::optional box = instance_->coarseBounds();
    return box ? detail::Extent::of(*box) : detail::Extent::unbounded();
}

void SpineSprite::addToFrame(const detail::DrawContext& context) {
    instance_->updateSlotNodes();
    drawSkeleton(*instance_, context);
    drawDebugLines(*instance_, context);
}

void SpineSprite::prefetchContent() const {
    detail::prefetchItems(std::span(instance_.get(), 1));
}

void SpineSprite::joinScene(detail::SceneState& scene) {
    instance_->joinScene(scene);
}

void SpineSprite::leaveScene(detail::SceneState& scene) {
    instance_->leaveScene(scene);
}

}  // namespace s3d
