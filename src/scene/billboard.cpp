#include <sprite3d/scene/billboard.h>

#include "scene/node_tree.h"
#include "scene/view.h"

namespace s3d {

using detail::NodeTree;

namespace {

/// True if finding the camera's transform would need a billboard's.
bool ridesOnBillBoard(const Node& camera) {
    const Node* at = &camera;
    while (at != nullptr && dynamic_cast<const BillBoard*>(at) == nullptr) at = at->parent();
    return at != nullptr;
}

}  // namespace

std::shared_ptr<BillBoard> BillBoard::create(std::shared_ptr<const Texture> texture, Facing facing) {
    return std::make_shared<BillBoard>(std::move(texture), facing);
}

BillBoard::BillBoard(std::shared_ptr<const Texture> texture, Facing facing)
    : Sprite(std::move(texture)), facing_(facing) {
    NodeTree::flags(*this).mounted = true;
}

Affine BillBoard::mount(bool& moved) const {
    moved = true;
    if (scene() == nullptr || detail::isInLayer(*this)) return {};
    const Camera* drawing = NodeTree::state(*scene()).drawingCamera;
    const Camera& viewer = drawing == nullptr ? scene()->camera() : *drawing;
    if (ridesOnBillBoard(viewer)) return {};
    const Affine& camera = NodeTree::world(viewer);
    const Affine& above = NodeTree::cachedWorld(*parent());
    const glm::vec3 place = above.transformPoint(position());

    glm::vec3 toViewer = facing_ == Facing::ViewPoint ? camera.translation() - place : camera.column(2);
    glm::vec3 right = glm::cross(camera.column(1), toViewer);
    // Straight above or below the camera, or at it.
    if (!(glm::length(right) > 1e-6f * glm::length(toViewer))) right = camera.column(0);
    if (!(glm::length(toViewer) > 0)) toViewer = camera.column(2);
    right = glm::normalize(right);
    toViewer = glm::normalize(toViewer);

    const glm::mat3 axes(right * glm::length(above.column(0)),
                         glm::cross(toViewer, right) * glm::length(above.column(1)),
                         toViewer * glm::length(above.column(2)));
    glm::mat4 turned(axes);
    turned[3] = glm::vec4(place - axes * position(), 1);
    return above.inverse() * Affine::fromMatrix(turned);
}

}  // namespace s3d
