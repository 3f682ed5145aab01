#include "scene/sprite_quads.h"

#include "scene/placement.h"
#include "scene/sprite_shape.h"

namespace s3d::detail {
namespace {

class SpriteWriter {
public:
    explicit SpriteWriter(FrameWriter& writer) : writer_(&writer) {}

    SPRITE3D_ALWAYS_INLINE void add(const Sprite& sprite, const Basis& world, Float4 color) {
        const glm::vec2& size = NodeAccess::contentSize(sprite);
        if (!(color[3] > 0 && std::abs(size.x * size.y) > 0)) return;
        // In this space the content runs from (0, 0) to (1, 1).
        const Basis unit{world.x * size.x, world.y * size.y, world.z, world.origin};
        if (!writer_->startShape(
                {unit.origin + (unit.x + unit.y) * 0.5f, (absolute(unit.x) + absolute(unit.y)) * 0.5f}))
            return;

        const Pixel packed = writer_->pack(color);
        const SpriteShape* shape = SpriteShape::of(sprite);
        if (shape == nullptr) return writeUnitSquare(unit, packed, Float4{0, 1, 1, 0}, addQuad(sprite, false));
        const Float4 uvScale = shape->hasPixelUvs ? perPixelOf(sprite.texture().get()) : Float4{1, 1, 1, 1};
        if (shape->fillAmount < 1) [[unlikely]]
            return addFilledPart(sprite, unit, uvScale, packed);
        for (const Patch& patch : shape->unitPatches(sprite, sliced_)) {
            Quad& quad = addQuad(sprite, shape->premultiplied);
            patch.writeQuad(unit, packed, quad);
            store(load(patch.uv) * uvScale, &quad.uv);
        }
    }

private:
    static constexpr std::uint64_t noSettings = ~std::uint64_t{0};

    static QuadState quadStateOf(const Sprite& sprite, bool premultiplied) {
        QuadState state = stateOf(sprite, sprite.texture().get());
        if (premultiplied) state.texels = Texels::Premultiplied;
        return state;
    }

    /// Adds a quad. Neighbouring sprites mostly share their state, which two comparisons can confirm without building a
    /// `QuadState`.
    SPRITE3D_ALWAYS_INLINE Quad& addQuad(const Sprite& sprite, bool premultiplied) {
        const std::uint64_t settings = NodeAccess::settings(sprite) | std::uint64_t{premultiplied} << 32U;
        if (sprite.texture().get() == openTexture_ && settings == openSettings_) [[likely]]
            return writer_->addQuadLikeLast();
        openTexture_ = sprite.texture().get();
        openSettings_ = settings;
        return *writer_->addQuads(1, quadStateOf(sprite, premultiplied));
    }

    /// Draws a partly filled sprite. The arguments are passed by value, so that the common path in `add` can keep them
    /// in registers.
    void addFilledPart(const Sprite& sprite, Basis unit, Float4 uvScale, Pixel color) {
        const SpriteShape& shape = *SpriteShape::of(sprite);
        const QuadState state = quadStateOf(sprite, shape.premultiplied);
        openSettings_ = noSettings;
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
    // The texture of the previous quad. `openSettings_` holds that quad's settings.
    const Texture* openTexture_ = nullptr;
    std::uint64_t openSettings_ = noSettings;
    const Texture* lastTexture_ = nullptr;
    Float4 perPixel_{1, 1, 1, 1};
    std::array<Patch, 9> sliced_;
};

}  // namespace

void addSprite(const Sprite& sprite, const Affine& world, const glm::vec4& color, FrameWriter& writer) {
    SpriteWriter(writer).add(sprite, Basis::of(world), load(color));
}

std::size_t addLeafSprites(const SpriteRun& run, FrameWriter& writer) {
    // Sprites are processed in chunks, so that the compiler can vectorise the loop over their sines.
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
            angles[count++] = NodeAccess::angle(node);
        }
        std::array<glm::vec2, chunkSize> rotations;
        for (std::size_t i = 0; i < count; ++i) rotations[i] = directionOfModerate(angles[i]);

        for (std::size_t i = 0; i < count; ++i) {
            nodes.prefetchNode(next + chunkSize + i);
            const Sprite& sprite = *chunk[i];
            sprites.add(sprite, placeIn(parent, sprite, rotations[i]),
                        inheritedColor * load(NodeAccess::color(sprite)));
        }
    }
    return next;
}

}  // namespace s3d::detail
