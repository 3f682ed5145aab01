// The lights and cameras that a model's file has.

#include "exhibits/model_exhibit.h"

namespace s3d::viewer {

bool ModelExhibit::hasPhysicalMaterials() const {
    return std::ranges::any_of(model_->data().materials,
                               [](const MaterialData& material) { return material.physical.has_value(); });
}

void ModelExhibit::addFileLights() {
    const ModelData& data = model_->data();
    const AABB& box = model_->boundingBox();
    std::vector<std::shared_ptr<Light>> lights;
    float brightest = 0;
    for (std::size_t joint = 0; joint < data.nodes.size(); ++joint) {
        if (nodeAt(joint).light == noIndex || isHidden(joint)) continue;
        const Light& light =
            *lights.emplace_back(body().attachNode(joint)->addChild(Light::create(data.lights[nodeAt(joint).light])));
        const float distance =
            light.kind() == LightKind::Directional || box.empty()
                ? 1
                : std::max(glm::distance(jointPosition(joint), box.center()), glm::length(box.size()) / 4);
        brightest = std::max(brightest, light.intensity() / (distance * distance));
    }
    // In real units a sun is thousands of times as bright as the studio, so all lights are dimmed by the same factor.
    constexpr float brightestShown = 1.5f;
    if (!(brightest > brightestShown)) return;
    for (const std::shared_ptr<Light>& light : lights)
        light->setIntensity(light->intensity() * (brightestShown / brightest));
}

std::optional<Viewpoint> ModelExhibit::viewpoint() const {
    if (!cameraJoint_) return std::nullopt;
    const CameraData& camera = model_->data().cameras[nodeAt(*cameraJoint_).camera];
    const glm::mat4 place = body().jointTransform(*cameraJoint_);
    const glm::mat3 axes(glm::normalize(place[0]), glm::normalize(place[1]), glm::normalize(place[2]));
    if (!std::isnormal(glm::determinant(axes))) return std::nullopt;
    // A file may hold any number, and a lens must enclose some space.
    const float nearPlane = std::clamp(camera.nearPlane, 1e-4f, 1e9f);
    return Viewpoint{.position = place[3],
                     .orientation = glm::normalize(glm::quat_cast(axes)),
                     .lens = {.projection = camera.orthographic ? Projection::Orthographic : Projection::Perspective,
                              .fieldOfView = std::clamp(camera.fieldOfView, 0.001f, 3.1f),
                              .height = std::clamp(2 * std::abs(camera.halfSize.y), 1e-6f, 1e12f),
                              .nearPlane = nearPlane,
                              .farPlane = camera.farPlane > nearPlane ? camera.farPlane : 1e6f * nearPlane}};
}

}  // namespace s3d::viewer
