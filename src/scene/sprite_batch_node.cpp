#include <sprite3d/scene/sprite_batch_node.h>

#include <algorithm>
#include <stdexcept>

#include "animation/finite.h"
#include "scene/extents.h"
#include "scene/frame_writer.h"
#include "scene/transforms.h"

namespace s3d {
namespace {

detail::Quad quadOf(const BatchedSprite& sprite, glm::vec2 textureSize) {
    std::array<detail::Patch, 9> patches{};
    detail::fitFrame(sprite.frame, textureSize, {.size = sprite.frame.sourceSize}, patches);
    patches[0].origin -= sprite.anchor * sprite.frame.sourceSize;
    detail::Quad quad{};
    patches[0]
        .placed(sprite.scale, detail::directionOf(sprite.rotation), sprite.position)
        .writeQuad(detail::Basis::of({}), detail::premultiplied(sprite.color), quad);
    return quad;
}

void expandBy(AABB& box, const detail::Quad& quad) {
    for (const glm::vec3 corner : {glm::vec3(0), quad.across, quad.up, quad.across + quad.up})
        box.expand(quad.origin + corner);
}

void requireFiniteSprite(const char* call, const BatchedSprite& sprite) {
    detail::requireFinite(call, sprite.position, sprite.anchor, sprite.scale, sprite.rotation, sprite.color);
}

void requireInRange(bool inRange) {
    if (!inRange) throw std::out_of_range("SpriteBatchNode: there is no sprite at that index");
}

template <typename Items>
auto iteratorAt(Items& items, std::size_t index) {
    return items.begin() + static_cast<std::ptrdiff_t>(index);
}

}  // namespace

std::shared_ptr<SpriteBatchNode> SpriteBatchNode::create(std::shared_ptr<const Texture> texture, bool premultiplied) {
    return std::make_shared<SpriteBatchNode>(std::move(texture), premultiplied);
}

SpriteBatchNode::SpriteBatchNode(std::shared_ptr<const Texture> texture, bool premultiplied)
    : texture_(std::move(texture)), premultiplied_(premultiplied), quads_(std::make_shared<detail::RetainedQuads>()) {
    if (!texture_) throw std::invalid_argument("SpriteBatchNode: the texture is null");
}

std::size_t SpriteBatchNode::add(const BatchedSprite& sprite) {
    insert(sprites_.size(), sprite);
    return sprites_.size() - 1;
}

void SpriteBatchNode::set(std::size_t index, const BatchedSprite& sprite) {
    requireFiniteSprite("SpriteBatchNode::set", sprite);
    sprites_.at(index) = sprite;
    quads_->quads[index] = quadOf(sprite, texture_->size());
    expandBy(bounds_, quads_->quads[index]);
    changed(index, index + 1);
}

void SpriteBatchNode::insert(std::size_t index, const BatchedSprite& sprite) {
    requireInRange(index <= sprites_.size());
    requireFiniteSprite("SpriteBatchNode::insert", sprite);
    quads_->quads.insert(iteratorAt(quads_->quads, index), quadOf(sprite, texture_->size()));
    expandBy(bounds_, quads_->quads[index]);
    sprites_.insert(iteratorAt(sprites_, index), sprite);
    changed(index, sprites_.size());
}

void SpriteBatchNode::remove(std::size_t index, std::size_t count) {
    requireInRange(index <= sprites_.size() && count <= sprites_.size() - index);
    sprites_.erase(iteratorAt(sprites_, index), iteratorAt(sprites_, index + count));
    quads_->quads.erase(iteratorAt(quads_->quads, index), iteratorAt(quads_->quads, index + count));
    if (sprites_.empty()) bounds_ = {};
    changed(index, sprites_.size());
}

void SpriteBatchNode::reorder(std::size_t from, std::size_t to) {
    const std::size_t first = std::min(from, to);
    const std::size_t last = std::max(from, to);
    requireInRange(last < sprites_.size());
    const auto shift = [&](auto& items) {
        std::rotate(iteratorAt(items, first), iteratorAt(items, from < to ? first + 1 : last),
                    iteratorAt(items, last + 1));
    };
    shift(sprites_);
    shift(quads_->quads);
    changed(first, last + 1);
}

void SpriteBatchNode::clear() {
    remove(0, sprites_.size());
}

void SpriteBatchNode::changed(std::size_t first, std::size_t end) {
    constexpr std::size_t blockSize = detail::RetainedQuads::blockSize;
    std::vector<std::uint64_t>& blocks = quads_->blockRevisions;
    ++quads_->revision;
    detail::noteContentChange(*this);
    blocks.resize((sprites_.size() + blockSize - 1) / blockSize);
    for (std::size_t block = first / blockSize; block * blockSize < end; ++block) blocks[block] = quads_->revision;
}

AABB SpriteBatchNode::boundingBox() const {
    AABB box;
    for (const detail::Quad& quad : quads_->quads) expandBy(box, quad);
    return box.transformed(detail::worldOf(*this));
}

detail::Extent SpriteBatchNode::contentExtent() const {
    return detail::Extent::of(bounds_);
}

void SpriteBatchNode::addToFrame(const detail::DrawContext& context) {
    const auto& [writer, walk, world, color] = context;
    if (!(color.a > 0) || sprites_.empty() || !writer.startShape(bounds_, world)) return;
    detail::QuadState state = detail::stateOf(*this, texture_.get());
    if (premultiplied_) state.texels = detail::Texels::Premultiplied;
    writer.addRetained({quads_.get(), world, detail::premultiplied(color)}, state);
}

}  // namespace s3d
