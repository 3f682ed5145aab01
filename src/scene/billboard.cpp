#include <sprite3d/scene/billboard.h>

#include <utility>

#include "animation/clip_bounds.h"
#include "scene/basis.h"
#include "scene/scene_state.h"
#include "scene/transforms.h"
#include "scene/view.h"

namespace s3d {

namespace {

/// True if the camera is a descendant of a billboard, so that each transform would depend on the other.
bool ridesOnBillBoard(const Node& camera) {
    const Node* at = &camera;
    while (at != nullptr && !detail::traitsOf(*at).facesCamera) at = at->parent();
    return at != nullptr;
}

const detail::Viewer& currentViewerOf(const Scene& scene) {
    detail::Viewer& viewer = detail::SceneState::of(scene).viewer;
    if (viewer.isCurrent) return viewer;
    const Camera& camera = viewer.drawing == nullptr ? scene.camera() : *viewer.drawing;
    const std::optional world = ridesOnBillBoard(camera) ? std::nullopt : std::optional(detail::worldOf(camera));
    if (viewer.world != world) ++viewer.revision;
    viewer.world = world;
    viewer.isCurrent = viewer.drawing != nullptr;
    return viewer;
}

}  // namespace

std::shared_ptr<BillBoard> BillBoard::create(std::shared_ptr<const Texture> texture, Facing facing) {
    return std::make_shared<BillBoard>(std::move(texture), facing);
}

BillBoard::BillBoard(std::shared_ptr<const Texture> texture, Facing facing)
    : Sprite(std::move(texture)), facing_(facing) {}

void BillBoard::setFacing(Facing facing) {
    facing_ = facing;
    detail::dropWorldTransform(*this);
}

detail::NodeTraits BillBoard::nodeTraits() const {
    return {.isFlat = true, .isSprite = true, .isMounted = true, .facesCamera = true};
}

std::uint64_t BillBoard::mountRevision() const {
    return scene() == nullptr ? 0 : currentViewerOf(*scene()).revision;
}

Affine BillBoard::mountSpace(const Affine& parentWorld) const {
    if (scene() == nullptr || detail::isInLayer(*this)) return parentWorld;
    const std::optional<Affine>& viewer = currentViewerOf(*scene()).world;
    if (!viewer) return parentWorld;
    const Affine& camera = *viewer;
    const glm::vec3 place = parentWorld.transformPoint(position());

    glm::vec3 toViewer = facing_ == Facing::ViewPoint ? camera.translation() - place : camera.column(2);
    glm::vec3 right = glm::cross(camera.column(1), toViewer);
    // The billboard is straight above or below the camera, or at the camera's position.
    if (!(glm::length(right) > 1e-6f * glm::length(toViewer))) right = camera.column(0);
    if (!(glm::length(toViewer) > 0)) toViewer = camera.column(2);
    right = glm::normalize(right);
    toViewer = glm::normalize(toViewer);

    const glm::mat3 axes(right * glm::length(parentWorld.column(0)),
                         glm::cross(toViewer, right) * glm::length(parentWorld.column(1)),
                         toViewer * glm::length(parentWorld.column(2)));
    const auto column = [](glm::vec3 vector) { return detail::Float4{vector.x, vector.y, vector.z, 0}; };
    return detail::Basis{column(axes[0]), column(axes[1]), column(axes[2]), column(place - axes * position())}
        .toAffine();
}

void BillBoard::widenByMount(detail::Extent& extent) const {
    const float radius = detail::radiusAbout(position(), extent.box);
    extent.box = {position() - radius, position() + radius};
    extent.needsUniformScale = true;
}

}  // namespace s3d
