#include "stage/orbit_camera.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace s3d::viewer {
namespace {

constexpr float quarterTurn = std::numbers::pi_v<float> / 2;

}  // namespace

OrbitCamera::OrbitCamera(Camera& camera) : camera_(&camera) {
    setView(View::Perspective);
}

void OrbitCamera::setView(View view) {
    constexpr float fieldOfView = glm::radians(30.0f);
    yaw_ = pitch_ = 0;
    switch (view) {
        case View::Perspective:
            yaw_ = glm::radians(28.0f);
            pitch_ = glm::radians(14.0f);
            break;
        case View::Front: break;
        case View::Back: yaw_ = 2 * quarterTurn; break;
        case View::Left: yaw_ = -quarterTurn; break;
        case View::Right: yaw_ = quarterTurn; break;
        case View::Top: pitch_ = quarterTurn; break;
    }
    camera_->setLens({.projection = view == View::Perspective ? Projection::Perspective : Projection::Orthographic,
                      .fieldOfView = fieldOfView});
    distance_ = viewHeight_ / 2 / std::tan(fieldOfView / 2);
    apply();
}

void OrbitCamera::setAngle(glm::vec2 angle) {
    yaw_ = angle.x;
    pitch_ = angle.y;
    apply();
}

void OrbitCamera::makeOrthographic() {
    Lens lens = camera_->lens();
    lens.projection = Projection::Orthographic;
    camera_->setLens(lens);
    apply();
}

void OrbitCamera::turn(float angle) {
    yaw_ += angle;
    apply();
}

void OrbitCamera::frame(const AABB& box, float aspect) {
    if (const float radius = glm::length(box.size()) / 2; std::isnormal(radius * radius)) radius_ = radius;
    frameDetail(box, aspect);
}

void OrbitCamera::frameDetail(const AABB& box, float aspect) {
    const float radius = glm::length(box.size()) / 2;
    if (!std::isnormal(radius * radius)) return;
    camera_->frame(box, aspect);
    const Lens& lens = camera_->lens();
    target_ = box.center();
    detailRadius_ = radius;
    distance_ = std::max(glm::distance(camera_->position(), target_), radius);
    viewHeight_ =
        lens.projection == Projection::Orthographic ? lens.height : 2 * distance_ * std::tan(lens.fieldOfView / 2);
    apply();
}

void OrbitCamera::orbit(glm::vec2 drag) {
    constexpr float radiansPerHeight = 5;
    yaw_ -= drag.x * radiansPerHeight;
    pitch_ = std::clamp(pitch_ - drag.y * radiansPerHeight, -quarterTurn, quarterTurn);
    apply();
}

void OrbitCamera::pan(glm::vec2 drag) {
    target_ -= camera_->orientation() * glm::vec3(drag * viewHeight_, 0);
    apply();
}

void OrbitCamera::zoom(float notches) {
    magnify(std::pow(0.87f, -notches));
}

void OrbitCamera::magnify(float factor) {
    const float height = std::clamp(viewHeight_ / factor, std::min(detailRadius_, radius_) / 500, radius_ * 100);
    if (camera_->lens().projection == Projection::Perspective) distance_ *= height / viewHeight_;
    viewHeight_ = height;
    apply();
}

void OrbitCamera::prepareToFly() {
    constexpr float fieldOfView = glm::radians(60.0f);
    // With the wider lens, what was looked at keeps its size in the picture.
    const glm::vec3 back = camera_->orientation() * glm::vec3(0, 0, 1);
    const glm::vec3 place = target_ + back * (viewHeight_ / 2 / std::tan(fieldOfView / 2));
    camera_->setLens({.fieldOfView = fieldOfView});
    distance_ = std::min(glm::distance(place, target_), detailRadius_ / 20);
    target_ = place - back * distance_;
    viewHeight_ = 2 * distance_ * std::tan(fieldOfView / 2);
    apply();
}

void OrbitCamera::lookAround(glm::vec2 drag) {
    const glm::vec3 place = camera_->position();
    orbit(drag / 2.0f);
    target_ += place - camera_->position();
    apply();
}

void OrbitCamera::fly(glm::vec3 way) {
    target_ += (camera_->orientation() * glm::vec3(way.x, 0, way.z) + glm::vec3(0, way.y, 0)) * detailRadius_;
    apply();
}

void OrbitCamera::apply() {
    camera_->setRotation3D({-pitch_, yaw_, 0});
    camera_->setPosition(target_ + camera_->orientation() * glm::vec3(0, 0, distance_));

    Lens lens = camera_->lens();
    lens.height = viewHeight_;
    // A clip may carry the model well away from where it was framed.
    lens.farPlane = distance_ + 20 * radius_;
    lens.nearPlane = lens.projection == Projection::Orthographic ? distance_ - 20 * radius_ : distance_ / 100;
    camera_->setLens(lens);
}

}  // namespace s3d::viewer
