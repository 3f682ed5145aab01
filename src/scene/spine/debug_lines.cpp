#include "scene/frame_writer.h"
#include "scene/spine/drawing.h"

namespace s3d::detail::spine {
namespace {

constexpr glm::vec3 boneColor(1, 0.5f, 0);
constexpr glm::vec3 slotColor(0.2f, 0.6f, 1);
constexpr glm::vec3 boxColor(0, 1, 0);
constexpr glm::vec3 maskColor(1, 0, 0);
constexpr glm::vec3 guideColor(1, 0, 1);

class DebugPen {
public:
    DebugPen(Instance& instance, const DrawContext& context)
        : writer_(context.writer),
          world_(context.world),
          markSize_(instance.bounds().empty() ? 2 : glm::length(instance.bounds().size()) / 150) {}

    void line(glm::vec2 from, glm::vec2 to, glm::vec3 color) {
        writer_.addOutline(world_.transformPoint({from, 0}), world_.transformPoint({to, 0}), color);
    }

    void ring(std::span<const glm::vec2> corners, glm::vec3 color) {
        for (std::size_t i = 0; i < corners.size(); ++i) line(corners[i], corners[(i + 1) % corners.size()], color);
    }

    /// Draws a diamond at the transform's origin, and a line along its X axis.
    void pointer(const Transform2& place, float length, glm::vec3 color) {
        const glm::vec2 along = unitOf(place.axes[0]) * markSize_;
        const glm::vec2 at = place.origin;
        ring(std::array{at + along, at + leftOf(along), at - along, at - leftOf(along)}, color);
        line(at, place({length, 0}), color);
    }

    void picture(const Shape& shape) {
        const std::span at = shape.vertices;
        if (shape.attachment->kind == AttachmentKind::Region)
            return ring(std::array{at[0], at[1], at[3], at[2]}, slotColor);
        const std::span indices = shape.triangles();
        for (std::size_t i = 0; i < indices.size(); i += 3)
            ring(std::array{at[indices[i]], at[indices[i + 1]], at[indices[i + 2]]}, slotColor);
    }

    void guide(const Shape& shape, const Transform2& bone) {
        const Attachment& attachment = *shape.attachment;
        if (attachment.kind == AttachmentKind::Point)
            return pointer(bone * attachment.transform, 4 * markSize_, guideColor);
        if (attachment.kind != AttachmentKind::Path)
            return ring(shape.vertices, attachment.kind == AttachmentKind::Box ? boxColor : maskColor);
        Spline spline;
        if (!spline.shape(attachment, shape.vertices)) return;
        const std::size_t steps = 4 * shape.vertices.size();
        const auto pointAt = [&](std::size_t step) {
            return spline.at(spline.length() * static_cast<float>(step) / static_cast<float>(steps)).point;
        };
        for (std::size_t i = 0; i < steps; ++i) line(pointAt(i), pointAt(i + 1), guideColor);
    }

private:
    FrameWriter& writer_;
    const Affine& world_;
    float markSize_;
};

}  // namespace

void drawDebugLines(Instance& instance, const DrawContext& context) {
    const SpineDebug wanted = instance.debug;
    if (!wanted.bones && !wanted.attachments && !wanted.shapes) return;
    DebugPen pen(instance, context);
    const BoneTree& bones = instance.pose().bones();
    for (const std::uint32_t slot : instance.pose().drawOrder()) {
        const Shape& shape = instance.shapes()[slot];
        if (shape.picture != nullptr) {
            if (wanted.attachments) pen.picture(shape);
        } else if (shape.attachment != nullptr && wanted.shapes) {
            pen.guide(shape, bones.world(instance.data().slots[slot].bone));
        }
    }
    for (std::uint32_t i = 0; wanted.bones && i < instance.data().bones.size(); ++i) {
        if (instance.resolvedSkin().activeBones[i]) pen.pointer(bones.world(i), bones.length(i), boneColor);
    }
}

}  // namespace s3d::detail::spine
