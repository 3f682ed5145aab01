#include <sprite3d/scene/sprite.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "animation/finite.h"
#include "scene/scene_state.h"
#include "scene/sprite_quads.h"
#include "scene/sprite_shape.h"

namespace s3d {

namespace {

FrameLayout wholeOf(const Texture* texture) {
    const glm::vec2 size = texture == nullptr ? glm::ivec2(1) : texture->size();
    return {.size = size, .sourceSize = size};
}

}  // namespace

void detail::SpriteShape::refit() {
    std::array<Patch, 9> patches{};
    isOnePatch =
        borders == Insets() && fitFrame(layout.value_or(wholeOf(nullptr)), {1, 1}, {{1, 1}, flipped}, patches) == 1;
    hasPixelUvs = layout || !isOnePatch;
    onlyPatch = patches[0];
}

std::span<const detail::Patch> detail::SpriteShape::slice(const Sprite& sprite, std::array<Patch, 9>& room) const {
    const glm::vec2 size = sprite.contentSize();
    const std::span patches = std::span(room).first(
        fitFrame(layout.value_or(wholeOf(sprite.texture().get())), {1, 1}, {size, flipped, borders}, room));
    for (Patch& patch : patches) patch = {patch.origin / size, patch.across / size, patch.up / size, patch.uv};
    return patches;
}

std::shared_ptr<Sprite> Sprite::create(std::shared_ptr<const Texture> texture) {
    return std::make_shared<Sprite>(std::move(texture));
}

std::shared_ptr<Sprite> Sprite::create(const SpriteFrame& frame) {
    auto sprite = std::make_shared<Sprite>();
    sprite->setFrame(frame);
    return sprite;
}

Sprite::Sprite(std::shared_ptr<const Texture> texture) {
    setAnchorPoint({0.5f, 0.5f});
    setTexture(std::move(texture));
}

Sprite::~Sprite() = default;

detail::SpriteShape& Sprite::shape() {
    if (!shape_) {
        shape_ = std::make_unique<detail::SpriteShape>();
        shape_->refit();
    }
    return *shape_;
}

void Sprite::setTexture(std::shared_ptr<const Texture> texture) {
    stop();
    texture_ = std::move(texture);
    if (shape_) {
        shape_->layout.reset();
        shape_->premultiplied = false;
        shape_->refit();
    }
    if (texture_ && nineSlice() == Insets()) setContentSize(texture_->size());
}

void Sprite::setFrame(const SpriteFrame& frame) {
    detail::requireFinite("setFrame", frame.anchor, frame.layout.sourceSize);
    show(frame);
    stop();
}

void Sprite::show(const SpriteFrame& frame) {
    texture_ = frame.texture;
    shape().layout = frame.layout;
    shape_->premultiplied = frame.premultiplied;
    shape_->refit();
    if (frame.anchor) setAnchorPoint(*frame.anchor);
    if (nineSlice() == Insets()) setContentSize(frame.layout.sourceSize);
}

SpriteFrame Sprite::frame() const {
    const FrameLayout whole = wholeOf(texture_.get());
    return {.texture = texture_,
            .layout = shape_ ? shape_->layout.value_or(whole) : whole,
            .premultiplied = shape_ && shape_->premultiplied};
}

void Sprite::setFlipped(bool horizontally, bool vertically) {
    shape().flipped = {horizontally, vertically};
    shape_->refit();
}

glm::bvec2 Sprite::flipped() const {
    return shape_ ? shape_->flipped : glm::bvec2(false);
}

void Sprite::setNineSlice(const Insets& borders) {
    detail::requireFinite("setNineSlice", borders.left, borders.bottom, borders.right, borders.top);
    shape().borders = borders;
    shape_->refit();
}

Insets Sprite::nineSlice() const {
    return shape_ ? shape_->borders : Insets();
}

void Sprite::setFillAmount(float amount) {
    detail::requireFinite("setFillAmount", amount);
    shape().fillAmount = std::clamp(amount, 0.0f, 1.0f);
}

float Sprite::fillAmount() const {
    return shape_ ? shape_->fillAmount : 1;
}

void Sprite::setBarFill(const BarFill& bar) {
    detail::requireFinite("setBarFill", bar.origin);
    shape().fill = bar;
}

void Sprite::setRadialFill(const RadialFill& sector) {
    detail::requireFinite("setRadialFill", sector.center, sector.startAngle);
    shape().fill = sector;
}

void Sprite::play(std::vector<SpriteFrame> frames, const FrameAnimationOptions& options) {
    if (frames.empty() || !(options.framesPerSecond > 0) || std::isinf(options.framesPerSecond))
        throw std::invalid_argument("Sprite::play needs a frame, and a finite rate above 0");
    show(frames.front());
    if (!shape_->flipbook) shape_->flipbook = std::make_unique<detail::Flipbook>(*this);
    detail::Flipbook& flipbook = *shape_->flipbook;
    flipbook.frames = std::move(frames);
    flipbook.options = options;
    flipbook.time = 0;
    flipbook.shown = 0;
    if (scene() != nullptr) joinScene(detail::SceneState::of(*scene()));
}

void Sprite::stop() {
    if (!playing()) return;
    shape_->flipbook->frames.clear();
    if (scene() != nullptr) leaveScene(detail::SceneState::of(*scene()));
}

bool Sprite::playing() const {
    return shape_ && shape_->flipbook && !shape_->flipbook->frames.empty();
}

detail::NodeTraits Sprite::nodeTraits() const {
    return {.isFlat = true, .isSprite = true};
}

detail::Extent Sprite::contentExtent() const {
    const glm::vec2 size = contentSize();
    return size.x == 0 || size.y == 0 ? detail::Extent() : detail::Extent::of(Rect{.size = size});
}

void Sprite::addToFrame(const detail::DrawContext& context) {
    detail::addSprite(*this, context.world, context.color, context.writer);
}

void Sprite::joinScene(detail::SceneState& scene) {
    if (playing()) scene.timed.add(*shape_->flipbook, shape_->flipbook->registrySlot);
}

void Sprite::leaveScene(detail::SceneState& scene) {
    if (shape_ && shape_->flipbook) scene.timed.remove(shape_->flipbook->registrySlot);
}

}  // namespace s3d
