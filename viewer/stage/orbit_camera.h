#pragma once

#include <sprite3d/scene/camera.h>

#include "view_options.h"

namespace s3d::viewer {

/// Moves a camera that has no parent around a point that it looks at, or flies it.
class OrbitCamera {
public:
    explicit OrbitCamera(Camera& camera);

    /// The axis views are orthographic.
    void setView(View view);
    /// Yaw and pitch, in radians.
    void setAngle(glm::vec2 angle);
    void makeOrthographic();
    /// Radians about Y, as if the model turned the other way.
    void turn(float angle);
    [[nodiscard]] float yaw() const { return yaw_; }
    /// From the camera to the far side of what was framed.
    [[nodiscard]] float reach() const { return distance_ + 2 * radius_; }

    /// Fits the box into the picture, and makes its middle the point looked at.
    void frame(const AABB& box, float aspect);
    /// The same for a part of what was framed, all of which stays in range.
    void frameDetail(const AABB& box, float aspect);

    // `drag` is in heights of the picture, with Y up. The model follows the mouse.
    void orbit(glm::vec2 drag);
    void pan(glm::vec2 drag);
    /// Positive goes closer.
    void zoom(float notches);
    /// Makes what is looked at that many times as large.
    void magnify(float factor);

    /// Keeps the camera's place, with a wide lens, and with the point looked at so near that walls are not cut away.
    void prepareToFly();
    /// Turns the camera where it stands, to follow the mouse.
    void lookAround(glm::vec2 drag);
    /// `way` is to the right, up and backwards, in radii of what was framed. Up is the world's.
    void fly(glm::vec3 way);

private:
    void apply();

    Camera* camera_;
    float yaw_ = 0;
    float pitch_ = 0;  // Positive looks down.
    glm::vec3 target_{0};
    float radius_ = 1;        // Of what was framed.
    float detailRadius_ = 1;  // Of the part of that which was framed last.
    float distance_ = 4;
    float viewHeight_ = 2;  // Of the picture at the target, in world units.
};

}  // namespace s3d::viewer
