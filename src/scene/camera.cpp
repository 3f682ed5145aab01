#include <sprite3d/scene/camera.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include <glm/ext/matrix_clip_space.hpp>

#include "animation/finite.h"
#include "scene/transforms.h"

namespace s3d {

std::shared_ptr<Camera> Camera::create(const Lens& lens) {
    return std::make_shared<Camera>(lens);
}

Camera::Camera(const Lens& lens) {
    setLens(lens);
}

void Camera::setLens(const Lens& lens) {
    detail::requireFinite("setLens", lens.fieldOfView, lens.height, lens.nearPlane, lens.farPlane);
    const bool open = lens.projection == Projection::Orthographic
                          ? lens.height > 0
                          : lens.nearPlane > 0 && lens.fieldOfView > 0 && lens.fieldOfView < std::numbers::pi_v<float>;
    if (!open || !(lens.nearPlane < lens.farPlane)) {
        throw std::invalid_argument(
            "Camera: a lens needs its near plane before its far plane, and either a height above 0 or a near plane "
            "above 0 and a field of view between 0 and pi radians");
    }
    lens_ = lens;
}

void Camera::setViewport(const Rect& viewport) {
    detail::requireFinite("setViewport", viewport.origin, viewport.size);
    viewport_ = viewport;
}

void Camera::setBackground(std::optional<glm::vec4> color) {
    detail::requireFinite("setBackground", color);
    background_ = color;
}

glm::mat4 Camera::viewMatrix() const {
    return detail::worldOf(*this).inverse().toMatrix();
}

glm::mat4 Camera::projectionMatrix(float aspect) const {
    if (lens_.projection == Projection::Perspective) {
        return glm::perspectiveRH_NO(lens_.fieldOfView, aspect, lens_.nearPlane, lens_.farPlane);
    }
    const glm::vec2 half = glm::vec2(aspect, 1) * lens_.height / 2.0f;
    return glm::orthoRH_NO(-half.x, half.x, -half.y, half.y, lens_.nearPlane, lens_.farPlane);
}

void Camera::frame(const AABB& box, float aspect) {
    constexpr float margin = 1.05f;
    if (box.empty()) return;
    const Affine world = detail::worldOf(*this);
    const Affine view = world.inverse();
    const float slope = std::tan(lens_.fieldOfView / 2);

    // Measure the corners along the camera's axes, relative to the centre of the box.
    float radius = 0;
    float halfHeight = 0;
    float distance = 0;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const glm::vec3 side = glm::vec3(corner & 1U, (corner >> 1U) & 1U, corner >> 2U) - 0.5f;
        const glm::vec3 point = view.transformVector(box.size() * side);
        const float needed = margin * std::max(std::abs(point.x) / aspect, std::abs(point.y));
        radius = std::max(radius, glm::length(point));
        halfHeight = std::max(halfHeight, needed);
        distance = std::max(distance, point.z + needed / slope);
    }
    if (!std::isfinite(radius * radius + distance)) return;
    if (radius == 0) radius = 1;

    const bool orthographic = lens_.projection == Projection::Orthographic;
    distance = orthographic ? 2 * radius : std::max(distance, margin * radius);
    const glm::vec3 eye = box.center() + world.column(2) * distance;
    const glm::vec3 place = position() + detail::localTransformOf(*this).transformVector(view.transformPoint(eye));
    if (!detail::allFinite(place)) return;

    setPosition(place);
    if (orthographic) lens_.height = 2 * std::max(halfHeight, radius / 1000);
    // The planes leave room for the box to move, and for objects around it.
    lens_.nearPlane = radius / 50;
    lens_.farPlane = distance + 50 * radius;
}

}  // namespace s3d
