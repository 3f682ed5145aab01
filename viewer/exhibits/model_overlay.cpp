// What is drawn over a model, and what a click on it selects.

#include "exhibits/model_exhibit.h"
#include "gui/palette.h"

namespace s3d::viewer {
namespace {

void drawEdge(const Sight& sight, glm::vec3 from, glm::vec3 to, glm::vec4 color, float width) {
    const std::optional start = sight.place(from);
    const std::optional end = sight.place(to);
    if (start && end) sight.overlay.drawLine(*start, *end, color, width);
}

void drawBox(const Sight& sight, const AABB& box, glm::vec4 color) {
    if (box.empty()) return;
    const auto corner = [&box](unsigned bits) {
        return glm::mix(box.min, box.max, glm::bvec3(bits & 1U, bits & 2U, bits & 4U));
    };
    for (unsigned from = 0; from < 8; ++from) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((from & axis) == 0) drawEdge(sight, corner(from), corner(from | axis), color, 1.2f);
        }
    }
}

void drawDot(const Sight& sight, glm::vec3 point, glm::vec4 color, float radius) {
    const std::optional middle = sight.place(point);
    if (!middle) return;
    // Diamonds, the first as an outline.
    sight.overlay.drawLine(*middle - (radius + 1) / 2, *middle + (radius + 1) / 2, palette::outline,
                           1.42f * (radius + 1));
    sight.overlay.drawLine(*middle - radius / 2, *middle + radius / 2, color, 1.42f * radius);
}

/// Nearer to the camera by a hair, and in the same place of the picture, so that it wins the depth test.
void bringForward(Node& node, const Camera& camera) {
    constexpr float hair = 0.002f;
    const Lens& lens = camera.lens();
    const bool perspective = lens.projection == Projection::Perspective;
    node.setScale(perspective ? 1 - hair : 1);
    node.setPosition(hair *
                     (perspective ? camera.position() : camera.orientation() * glm::vec3(0, 0, 2 * lens.height)));
}

}  // namespace

void ModelExhibit::click(glm::vec2 pixel, const Sight& sight) {
    std::optional<std::size_t> nearest;
    float distance = 10;
    for (std::size_t joint = 0; showsSkeleton() && joint < joints_.size(); ++joint) {
        const std::optional place = sight.place(jointPosition(joint));
        if (!place || !isInSkeleton(joint) || glm::distance(*place, pixel / sight.screen.pixelRatio) > distance)
            continue;
        distance = glm::distance(*place, pixel / sight.screen.pixelRatio);
        nearest = joint;
    }
    if (nearest) return select(nearest);

    const std::optional hit = body().raycast(sight.scene.rayThrough(pixel, sight.screen));
    if (!hit) return select(std::nullopt);
    const MeshState& mesh = meshes_[hit->mesh];
    const bool wantsBone = showsSkeleton() || display_.shading == Shading::Weights;
    select(wantsBone ? heaviestJoint(model_->data(), mesh.joint, *mesh.part, hit->triangle) : mesh.joint);
}

void ModelExhibit::drawSkeleton(const Sight& sight) const {
    for (const bool outline : {true, false}) {
        for (std::size_t joint = 0; joint < joints_.size(); ++joint) {
            const std::uint32_t parent = nodeAt(joint).parent;
            if (parent == noIndex || !isInSkeleton(joint) || !isInSkeleton(parent)) continue;
            const glm::vec4 color = selected_ == parent ? palette::accent : palette::bone;
            drawEdge(sight, jointPosition(parent), jointPosition(joint), outline ? palette::outline : color,
                     outline ? 4 : 2);
        }
    }
    for (std::size_t joint = 0; joint < joints_.size(); ++joint) {
        if (isInSkeleton(joint)) drawDot(sight, jointPosition(joint), palette::bone, 4);
    }
}

void ModelExhibit::drawOverlay(const Sight& sight) {
    if (wires_) bringForward(*wires_, sight.scene.camera());
    if (display_.boxes) {
        for (std::size_t i = 0; i < meshes_.size(); ++i) {
            if (i == 0 || meshes_[i].joint != meshes_[i - 1].joint)
                drawBox(sight, meshBox(meshes_[i].joint), palette::faint);
        }
        drawBox(sight, body().boundingBox(), palette::bone);
    }
    if (showsSkeleton()) drawSkeleton(sight);
    if (!selected_) return;

    drawBox(sight, meshBox(selected_), palette::accent);
    const glm::mat4 transform = body().jointTransform(*selected_);
    const glm::vec3 origin = transform[3];
    const Camera& camera = sight.scene.camera();
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        const glm::vec3 direction = transform[axis];
        if (glm::length(direction) == 0) continue;
        drawEdge(sight, origin, origin + glm::normalize(direction) * camera.lens().height / 18.0f,
                 palette::axes.at(static_cast<std::size_t>(axis)), 2);
    }
    drawDot(sight, origin, palette::accent, 6);
}

}  // namespace s3d::viewer
