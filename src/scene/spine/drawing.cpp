#include "scene/spine/drawing.h"

#include "scene/scene_walk.h"

namespace s3d::detail::spine {
namespace {

/// A patch's first side must run along U and its second along V, so the sides are swapped for a region that the atlas
/// stores rotated.
Patch patchOfRegion(const Shape& shape) {
    const std::span at = shape.vertices;
    const bool turned = shape.picture->toTexture.axes[0].x == 0;
    return {at[0], at[turned ? 2 : 1] - at[0], at[turned ? 1 : 2] - at[0], {shape.uv(0), shape.uv(3)}};
}

void writeMeshVertices(const Shape& shape, const Basis& world, std::array<Pixel, 2> colors, std::span<Vertex2D> out) {
    // Local copies, so that the compiler need not reload them after each store to `out`.
    const Basis space = world;
    const auto widen = [](glm::vec2 vector) { return Float4{vector.x, vector.y, 0, 0}; };
    const Transform2& toTexture = shape.picture->toTexture;
    const Basis uvSpace{widen(toTexture.axes[0]), widen(toTexture.axes[1]), Float4{}, widen(toTexture.origin)};
    const auto colorLanes = std::bit_cast<Float4>(
        Bits4{std::bit_cast<std::uint32_t>(colors[0]), std::bit_cast<std::uint32_t>(colors[1]), 0, 0});
    const std::span points = shape.vertices;
    const std::span uvs = shape.attachment->geometry->uvs;
    for (std::size_t i = 0; i < out.size(); ++i) {
        const Float4 position = space.origin + space.x * points[i].x + space.y * points[i].y;
        const Float4 uv = uvSpace.origin + uvSpace.x * uvs[i].x + uvSpace.y * uvs[i].y;
        // Two stores fill a vertex. The second overwrites the fourth lane of the first, and has the colours too.
        static_assert(offsetof(Vertex2D, uv) + sizeof(Float4) == sizeof(Vertex2D));
        auto* const vertex = reinterpret_cast<std::byte*>(&out[i]);
        store(position, vertex);
        store(lowHalves(uv, colorLanes), vertex + offsetof(Vertex2D, uv));
    }
}

class SlotDrawer {
public:
    SlotDrawer(Instance& instance, const DrawContext& context)
        : instance_(instance),
          writer_(context.writer),
          walk_(context.walk),
          world_(context.world),
          color_(context.color) {}

    void draw() {
        const std::span shapes = instance_.shapes();
        const AABB& bounds = instance_.bounds();
        const bool seen = color_.a > 0 && writer_.startShape(bounds, world_);
        for (const std::uint32_t slot : instance_.pose().drawOrder()) {
            const Shape& shape = shapes[slot];
            const bool startsMask = seen && mask_ == nullptr && shape.attachment != nullptr &&
                                    shape.attachment->kind == AttachmentKind::Clipping;
            if (startsMask) {
                mask_ = shape.attachment;
                instance_.mask.setPolygon(shape.vertices);
            }
            if (seen && shape.picture != nullptr && shape.color.a > 0) drawShape(slot, shape);
            if (Node* node = instance_.nodeIn(slot)) {
                walk_.drawInOrder(*node, color_, instance_.passesOnBlendMode(slot) ? blendFuncOf(slot) : blend::normal);
            }
            if (!startsMask && mask_ != nullptr && mask_->lastClippedSlot == slot) mask_ = nullptr;
        }
    }

private:
    [[nodiscard]] BlendFunc blendFuncOf(std::uint32_t slot) const {
        const std::array byMode{instance_.node().blendFunc(), blend::additive, blend::multiply, blend::screen};
        return byMode[static_cast<std::size_t>(instance_.data().slots[slot].blendMode)];
    }

    void drawShape(std::uint32_t slot, const Shape& shape) {
        QuadState state = stateOf(instance_.node(), shape.picture->texture);
        state.blendFunc = blendFuncOf(slot);
        state.texels = shape.picture->premultiplied ? Texels::Premultiplied : Texels::Straight;
        const glm::vec4 tint = color_ * shape.color;
        const glm::vec3 darkColor = instance_.pose().darkOf(slot);
        const Pixel dark =
            darkColor == glm::vec3(0) ? Pixel(0) : premultiplied({darkColor * glm::vec3(color_), tint.a});
        if (mask_ == nullptr && shape.attachment->kind == AttachmentKind::Region && (dark.r | dark.g | dark.b) == 0) {
            writer_.addPatch(Basis::of(world_), patchOfRegion(shape), tint, state);
        } else {
            drawTriangles(shape, writer_.pack(load(tint)), dark, state);
        }
    }

    void drawTriangles(const Shape& shape, Pixel light, Pixel dark, const QuadState& state) {
        const glm::mat2x3 axes(world_.column(0), world_.column(1));
        const glm::vec3 origin = world_.translation();
        const auto vertexOf = [&](const PolygonMask::Corner& corner) {
            return Vertex2D{origin + axes * glm::vec2(corner), {corner.z, corner.w}, light, dark};
        };
        const auto cornerAt = [&shape](std::size_t index) {
            return PolygonMask::Corner(shape.vertices[index], shape.uv(index));
        };

        const std::span indices = shape.triangles();
        if (mask_ == nullptr) {
            const std::span out = writer_.addTriangles(indices, shape.vertices.size(), state);
            if (shape.attachment->kind == AttachmentKind::Region) {
                for (std::size_t i = 0; i < out.size(); ++i) out[i] = vertexOf(cornerAt(i));
            } else {
                writeMeshVertices(shape, Basis::of(world_), {light, dark}, out);
            }
            return;
        }
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const std::span left =
                instance_.mask.cut({cornerAt(indices[i]), cornerAt(indices[i + 1]), cornerAt(indices[i + 2])});
            std::ranges::transform(left, writer_.addTriangles(left.size() / 3, state).begin(), vertexOf);
        }
    }

    Instance& instance_;
    FrameWriter& writer_;
    SceneWalk& walk_;
    const Affine& world_;
    glm::vec4 color_;
    const Attachment* mask_ = nullptr;
};

}  // namespace

void drawSkeleton(Instance& instance, const DrawContext& context) {
    if (const std::optional<AABB> coarse = instance.coarseBounds();
        coarse && context.writer.view().volume.classify(*coarse, context.world) == Containment::Outside)
        return context.writer.countCulled();
    if (const Scene* scene = instance.node().scene(); scene != nullptr && instance.posingCost() > 0)
        ++SceneState::of(*scene).posesComputed;
    SlotDrawer(instance, context).draw();
}

}  // namespace s3d::detail::spine
