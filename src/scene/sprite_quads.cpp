#include "scene/sprite_quads.h"

#include "scene/placement.h"
#include "scene/sprite_shape.h"

namespace s3d::detail {
namespace {

class SpriteWriter {
public:
    explicit SpriteWriter(FrameWriter& writer) : writer_(&writer) {}

    SPRITE3D_ALWAYS_INLINE void add(const Sprite& sprite, const Basis& world, const glm::vec4& color) {
        const glm::vec2 size = sprite.contentSize();
        if (!(color.a > 0) || size.x == 0 || size.y == 0) return;
        // In this space the content runs from (0, 0) to (1, 1).
        const Basis unit{world.x * size.x, world.y * size.y, world.z, world.origin};
        if (!writer_->startShape(
                {unit.origin + (unit.x + unit.y) * 0.5f, (absolute(unit.x) + absolute(unit.y)) * 0.5f}))
            return;

        const SpriteShape* shape = SpriteShape::of(sprite);
        QuadState state = stateOf(sprite, sprite.texture().get());
        if (shape != nullptr && shape->premultiplied) state.texels = Texels::Premultiplied;
        const Float4 uvScale = shape != nullptr && shape->hasPixelUvs ? perPixelOf(state.texture) : Float4{1, 1, 1, 1};
        const Pixel packed = writer_->pack(color);
        if (shape != nullptr && shape->fillAmount < 1) [[unlikely]]
            return addFilledPart(sprite, unit, uvScale, packed, state);
        for (const Patch& patch :
             shape == nullptr ? std::span(&wholeTexture, 1) : shape->unitPatches(sprite, sliced_)) {
            Quad& quad = *writer_->addQuads(1, state);
            patch.writeQuad(unit, packed, quad);
            store(load(patch.uv) * uvScale, &quad.uv);
        }
    }

private:
    static constexpr Patch wholeTexture{{0, 0}, {1, 0}, {0, 1}, {0, 1, 1, 0}};

    /// It takes copies, so that the way of whole sprites can keep its own in registers.
    void addFilledPart(const Sprite& sprite, Basis unit, Float4 uvScale, Pixel color, QuadState state) {
        const SpriteShape& shape = *SpriteShape::of(sprite);
        const FillCutter cutter(shape.fill, shape.fillAmount);
        for (Patch patch : shape.unitPatches(sprite, sliced_)) {
            store(load(patch.uv) * uvScale, &patch.uv);
            cutter.write(patch, unit, color, state, *writer_);
        }
    }

    Float4 perPixelOf(const Texture* texture) {
        if (texture != lastTexture_) {
            const glm::vec2 size = texture == nullptr ? glm::ivec2(1) : texture->size();
            lastTexture_ = texture;
            perPixel_ = 1.0f / Float4{size.x, size.y, size.x, size.y};
        }
        return perPixel_;
    }

    FrameWriter* writer_;
    const Texture* lastTexture_ = nullptr;
    Float4 perPixel_{1, 1, 1, 1};
    std::array<Patch, 9> sliced_;
};

}  // namespace

void addSprite(const Sprite& sprite, const Affine& world, const glm::vec4& color, FrameWriter& writer) {
    SpriteWriter(writer).add(sprite, Basis::of(world), color);
}

std::size_t addLeafSprites(const SpriteRun& run, FrameWriter& writer) {
    // Sprites are taken so many at a time, so that their sines can be found side by side.
    constexpr std::size_t chunkSize = 32;
    const Siblings nodes = run.nodes;
    const Basis parent = Basis::of(run.parent);
    const Float4 inheritedColor = load(run.inheritedColor);
    const std::optional mask = writer.view().cameraMask;
    SpriteWriter sprites(writer);
    std::size_t next = run.first;
    for (std::size_t count = chunkSize; count == chunkSize;) {
        std::array<const Sprite*, chunkSize> chunk;
        std::array<float, chunkSize> angles;
        for (count = 0; count < chunkSize && next < run.end; ++next) {
            const Node& node = nodes[next];
            if (!isLeafSprite(node, NodeAccess::traits(node))) break;
            if (!node.visible() || !isSeen(node, mask)) continue;
            chunk[count] = static_cast<const Sprite*>(&node);
            if (const SpriteShape* shape = SpriteShape::of(*chunk[count])) prefetch<2>(shape);
            const float angle = NodeAccess::angle(node);
            angles[count++] = isModerateAngle(angle) ? angle : 0;
        }
        std::array<glm::vec2, chunkSize> turns;
        for (std::size_t i = 0; i < count; ++i) turns[i] = directionOfModerate(angles[i]);

        for (std::size_t i = 0; i < count; ++i) {
            nodes.prefetchNode(next + chunkSize + i);
            const Sprite& sprite = *chunk[i];
            const float angle = NodeAccess::angle(sprite);
            sprites.add(sprite, placeIn(parent, sprite, angle == angles[i] ? turns[i] : directionOf(angle)),
                        std::bit_cast<glm::vec4>(inheritedColor * load(NodeAccess::color(sprite))));
        }
    }
    return next;
}

}  // namespace s3d::detail
