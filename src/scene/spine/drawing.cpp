#include "scene/spine/drawing.h"

#include "scene/frame_builder.h"

namespace s3d::detail::spine {
namespace {

/// A patch runs across its texture and then down it, so its sides change places if the region is stored turned.
Patch patchOfRegion(const Shape& shape) {
    const std::span at = shape.vertices;
    const bool turned = shape.picture->toTexture.axes[0].x == 0;
    return {at[0], at[turned ? 2 : 1] - at[0], at[turned ? 1 : 2] - at[0], {shape.uv(0), shape.uv(3)}};
}

class SlotDrawer {
public:
    SlotDrawer(Instance& instance, FrameBuilder& frame, const glm::vec4& color)
        : instance_(instance), frame_(frame), world_(NodeTree::cachedWorld(instance.node())), color_(color) {}

    void draw() {
        const std::span shapes = instance_.shapes();
        const AABB& bounds = instance_.bounds();
        const bool seen = color_.a > 0 && !bounds.empty() && frame_.startShape(bounds.transformed(world_));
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
                frame_.visitInOrder(*node, NodeTree::cascade(instance_.node(), color_),
                                    instance_.passesOnBlendMode(slot) ? blendFuncOf(slot) : blend::normal);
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
        const Pixel dark = premultiplied({instance_.pose().darkOf(slot) * glm::vec3(color_), tint.a});
        if (mask_ == nullptr && shape.attachment->kind == AttachmentKind::Region && (dark.r | dark.g | dark.b) == 0) {
            frame_.addPatch(world_, patchOfRegion(shape), tint, state);
        } else {
            drawTriangles(shape, premultiplied(tint), dark, state);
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
            std::vector<Vertex2D>& vertices = frame_.scratchVertices();
            vertices.resize(shape.vertices.size());
            for (std::size_t i = 0; i < vertices.size(); ++i) vertices[i] = vertexOf(cornerAt(i));
            const std::span out = frame_.addTriangles(indices.size() / 3, state);
            for (std::size_t i = 0; i < out.size(); ++i) out[i] = vertices[indices[i]];
            return;
        }
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const std::span left =
                instance_.mask.cut({cornerAt(indices[i]), cornerAt(indices[i + 1]), cornerAt(indices[i + 2])});
            std::ranges::transform(left, frame_.addTriangles(left.size() / 3, state).begin(), vertexOf);
        }
    }

    Instance& instance_;
    FrameBuilder& frame_;
    const Affine& world_;
    glm::vec4 color_;
    const Attachment* mask_ = nullptr;
};

}  // namespace

void drawSkeleton(Instance& instance, FrameBuilder& frame, const glm::vec4& color) {
    SlotDrawer(instance, frame, color).draw();
}

}  // namespace s3d::detail::spine
