#pragma once

#include <sprite3d/scene/camera.h>

#include "view_options.h"

namespace s3d::viewer {

/// Orbits a camera around a target point, or flies it. The camera must have no parent.
class OrbitCamera {
public:
    explicit OrbitCamera(Camera& camera);

    /// The axis views are orthographic.
    void setView(View view);
    /// Yaw and pitch, in radians.
    void setAngle(glm::vec2 angle);
    void makeOrthographic();
    /// Orbits by `angle` radians about Y, which looks as if the model turned the other way.
    void turn(float angle);
    [[nodiscard]] float yaw() const { return yaw_; }
    /// The distance from the camera to the far side of what was framed.
    [[nodiscard]] float farDistance() const { return distance_ + 2 * radius_; }

    /// Fits the box into the picture, and makes its centre the target.
    void frame(const AABB& box, float aspect);
    /// Like `frame`, for a part of what was framed before. The whole stays within the clipping planes.
    void frameDetail(const AABB& box, float aspect);

    // `drag` is in heights of the picture, with Y up. The model follows the mouse.
    void orbit(glm::vec2 drag);
    void pan(glm::vec2 drag);
    /// Positive notches go closer.
    void zoom(float notches);
    /// Zooms so that the target appears `factor` times as large.
    void magnify(float factor);

    /// Switches to a wide lens, and moves the target so near to the camera that the near plane does not cut walls away.
    void prepareToFly();
    /// Turns the camera where it stands, to follow the mouse.
    void lookAround(glm::vec2 drag);
    /// `way` is to the right, up and backwards, in radii of what was framed last. Up is the world's.
    void fly(glm::vec3 way);

private:
    void apply();

    Camera* camera_;
    float yaw_ = 0;
    float pitch_ = 0;  // Positive looks down.
    glm::vec3 target_{0};
    float radius_ = 1;        // The radius of the box given to `frame`.
    float detailRadius_ = 1;  // The radius of the box given to `frame` or `frameDetail` last.
    float distance_ = 4;
    float viewHeight_ = 2;  // The picture's height at the target, in world units.
};

}  // namespace s3d::viewer
