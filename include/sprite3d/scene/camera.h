#pragma once

#include <sprite3d/scene/node.h>

namespace s3d {

/// The width of the view follows from the shape of the picture.
struct Lens {
    Projection projection = Projection::Perspective;
    float fieldOfView = 1.0471976f;  ///< Perspective: radians from bottom to top; 60° by default.
    float height = 2;                ///< Orthographic: world units from bottom to top.
    float nearPlane = 0.1f;          ///< Distances from the camera. In perspective, above 0.
    float farPlane = 1000;
};

/// Looks along its −Z, with its Y up. Each `aspect` is the picture's width over its height.
class Camera : public Node {
public:
    [[nodiscard]] static std::shared_ptr<Camera> create(const Lens& lens = {});

    explicit Camera(const Lens& lens = {});

    /// The lens must enclose some space.
    void setLens(const Lens& lens);
    [[nodiscard]] const Lens& lens() const { return lens_; }

    /// From world space to the camera's.
    [[nodiscard]] glm::mat4 viewMatrix() const;
    /// To GL's clip space.
    [[nodiscard]] glm::mat4 projectionMatrix(float aspect) const;

    /// Moves the camera, without turning it, so that a box in world space fills the view with a small margin, and
    /// sets the near and far planes to suit. An empty box changes nothing.
    void frame(const AABB& box, float aspect = 1);

private:
    Lens lens_;
};

}  // namespace s3d
