// What is drawn over a model, and what a click on it selects.

#include "exhibits/model_exhibit.h"
#include "gui/palette.h"

namespace s3d::viewer {
namespace {

void drawEdge(const OverlayView& overlayView, glm::vec3 from, glm::vec3 to, glm::vec4 color, float width) {
    const std::optional start = overlayView.project(from);
    const std::optional end = overlayView.project(to);
    if (start && end) overlayView.overlay.drawLine(*start, *end, color, width);
}

void drawBox(const OverlayView& overlayView, const AABB& box, glm::vec4 color) {
    if (box.empty()) return;
    const auto corner = [&box](unsigned bits) {
        return glm::mix(box.min, box.max, glm::bvec3(bits & 1U, bits & 2U, bits & 4U));
    };
    for (unsigned from = 0; from < 8; ++from) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((from & axis) == 0) drawEdge(overlayView, corner(from), corner(from | axis), color, 1.2f);
        }
    }
}

void drawDot(const OverlayView& overlayView, glm::vec3 point, glm::vec4 color, float radius) {
    const std::optional middle = overlayView.project(point);
    if (!middle) return;
    // Two diamonds, of which the first is the outline.
    overlayView.overlay.drawLine(*middle - (radius + 1) / 2, *middle + (radius + 1) / 2, palette::outline,
                                 1.42f * (radius + 1));
    overlayView.overlay.drawLine(*middle - radius / 2, *middle + radius / 2, color, 1.42f * radius);
}

/// Moves a node slightly towards the camera without changing its place in the picture, so that it wins the depth test.
void bringForward(Node& node, const Camera& camera) {
    constexpr float hair = 0.002f;
    const Lens& lens = camera.lens();
    const bool perspective = lens.projection == Projection::Perspective;
    node.setScale(perspective ? 1 - hair : 1);
    node.setPosition(hair *
                     (perspective ? camera.position() : camera.orientation() * glm::vec3(0, 0, 2 * lens.height)));
}

}  // namespace

void ModelExhibit::click(glm::vec2 pixel, const OverlayView& overlayView) {
    std::optional<std::size_t> nearest;
    float distance = 10;
    for (std::size_t joint = 0; showsSkeleton() && joint < joints_.size(); ++joint) {
        const std::optional place = overlayView.project(jointPosition(joint));
        if (!place || !isInSkeleton(joint) || glm::distance(*place, pixel / overlayView.screen.pixelRatio) > distance)
            continue;
        distance = glm::distance(*place, pixel / overlayView.screen.pixelRatio);
        nearest = joint;
    }
    if (nearest) return select(nearest);

    const std::optional hit = body().raycast(overlayView.scene.rayThrough(pixel, overlayView.screen));
    if (!hit) return select(std::nullopt);
    const MeshState& mesh = meshes_[hit->mesh];
    const bool wantsBone = showsSkeleton() || display_.shading == Shading::Weights;
    select(wantsBone ? heaviestJoint(model_->data(), mesh.joint, *mesh.part, hit->triangle) : mesh.joint);
}

void ModelExhibit::drawSkeleton(const OverlayView& overlayView) const {
    for (const bool outline : {true, false}) {
        for (std::size_t joint = 0; joint < joints_.size(); ++joint) {
            const std::uint32_t parent = nodeAt(joint).parent;
            if (parent == noIndex || !isInSkeleton(joint) || !isInSkeleton(parent)) continue;
            const glm::vec4 color = selected_ == parent ? palette::accent : palette::bone;
            drawEdge(overlayView, jointPosition(parent), jointPosition(joint), outline ? palette::outline : color,
                     outline ? 4 : 2);
        }
    }
    for (std::size_t joint = 0; joint < joints_.size(); ++joint) {
        if (isInSkeleton(joint)) drawDot(overlayView, jointPosition(joint), palette::bone, 4);
    }
}

void ModelExhibit::drawOverlay(const OverlayView& overlayView) {
    if (wires_) bringForward(*wires_, overlayView.scene.camera());
    if (display_.boxes) {
        for (std::size_t i = 0; i < meshes_.size(); ++i) {
            if (i == 0 || meshes_[i].joint != meshes_[i - 1].joint)
                drawBox(overlayView, meshBox(meshes_[i].joint), palette::faint);
        }
        drawBox(overlayView, body().boundingBox(), palette::bone);
    }
    if (showsSkeleton()) drawSkeleton(overlayView);
    if (!selected_) return;

    drawBox(overlayView, meshBox(selected_), palette::accent);
    const glm::mat4 transform = body().jointTransform(*selected_);
    const glm::vec3 origin = transform[3];
    const Camera& camera = overlayView.scene.camera();
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        const glm::vec3 direction = transform[axis];
        if (glm::length(direction) == 0) continue;
        drawEdge(overlayView, origin, origin + glm::normalize(direction) * camera.lens().height / 18.0f,
                 palette::axes.at(static_cast<std::size_t>(axis)), 2);
    }
    drawDot(overlayView, origin, palette::accent, 6);
}

}  // namespace s3d::viewer
