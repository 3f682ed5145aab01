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

    /// Which nodes it sees; see `Node::setCameraMask`. 1 by default.
    void setSeenMask(CameraMask mask) { seenMask_ = mask; }
    [[nodiscard]] CameraMask seenMask() const { return seenMask_; }

    /// Its part of the scene's picture, which runs from (0, 0) at the bottom left to (1, 1). By default all of it.
    void setViewport(const Rect& viewport);
    [[nodiscard]] const Rect& viewport() const { return viewport_; }

    /// Fills its viewport first. By default it draws over what is there.
    void setBackground(std::optional<glm::vec4> color);
    [[nodiscard]] std::optional<glm::vec4> background() const { return background_; }

    /// From world space to the camera's.
    [[nodiscard]] glm::mat4 viewMatrix() const;
    /// To GL's clip space.
    [[nodiscard]] glm::mat4 projectionMatrix(float aspect) const;

    /// Moves the camera, without turning it, so that a box in world space fills the view with a small margin, and
    /// sets the near and far planes to suit. An empty box changes nothing.
    void frame(const AABB& box, float aspect = 1);

private:
    Lens lens_;
    CameraMask seenMask_ = 1;
    Rect viewport_{.size = {1, 1}};
    std::optional<glm::vec4> background_;
};

}  // namespace s3d
