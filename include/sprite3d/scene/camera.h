#pragma once

#include <sprite3d/scene/node.h>

namespace s3d {

/// The projection of a `Camera`. The width of the view follows from the viewport's aspect ratio.
struct Lens {
    Projection projection = Projection::Perspective;  ///< Perspective or orthographic.
    float fieldOfView = 1.0471976f;  ///< A perspective lens's vertical field of view, in radians; 60° by default.
    float height = 2;                ///< The height of an orthographic lens's view, in world units.
    float nearPlane = 0.1f;          ///< The distance of the near clipping plane, which must be above 0 in perspective.
    float farPlane = 1000;           ///< The distance of the far clipping plane, which must be beyond `nearPlane`.
};

/// A node from which the 3D world is seen. A camera looks along its −Z, with its Y up; see `Scene::setCamera`.
class Camera : public Node {
public:
    /// Makes a camera at the origin.
    /// @throws std::invalid_argument as `setLens` does.
    [[nodiscard]] static std::shared_ptr<Camera> create(const Lens& lens = {});

    /// Constructs a camera as `create` does, for derived classes.
    explicit Camera(const Lens& lens = {});

    /// Sets the camera's projection.
    /// @throws std::invalid_argument if the lens encloses no volume, or its field of view is π or more.
    void setLens(const Lens& lens);
    /// The camera's projection.
    [[nodiscard]] const Lens& lens() const { return lens_; }

    /// Selects the nodes that the camera sees: those whose `Node::cameraMask` shares a bit with `mask`. The default is
    /// 1.
    void setSeenMask(CameraMask mask) { seenMask_ = mask; }
    /// The mask that selects the nodes which the camera sees.
    [[nodiscard]] CameraMask seenMask() const { return seenMask_; }

    /// Sets the camera's part of the scene's picture, which runs from (0, 0) at the bottom left to (1, 1) at the top
    /// right. The default is the whole picture.
    void setViewport(const Rect& viewport);
    /// The camera's part of the scene's picture, in fractions of the picture's size.
    [[nodiscard]] const Rect& viewport() const { return viewport_; }

    /// Sets an sRGB colour, with alpha, that fills the viewport before the camera draws. With `std::nullopt`, the
    /// default, the camera draws over what is there.
    void setBackground(std::optional<glm::vec4> color);
    /// The colour that fills the camera's viewport, or empty if there is none.
    [[nodiscard]] std::optional<glm::vec4> background() const { return background_; }

    /// The matrix from world space to the camera's space.
    [[nodiscard]] glm::mat4 viewMatrix() const;
    /// The matrix from the camera's space to GL's clip space. `aspect` is the viewport's width over its height.
    [[nodiscard]] glm::mat4 projectionMatrix(float aspect) const;

    /// Moves the camera, without turning it, until a box in world space fills the view with a small margin. The near
    /// and far planes, and an orthographic lens's height, are set to suit. `aspect` is the viewport's width over its
    /// height. An empty box changes nothing.
    void frame(const AABB& box, float aspect = 1);

private:
    Lens lens_;
    CameraMask seenMask_ = 1;
    Rect viewport_{.size = {1, 1}};
    std::optional<glm::vec4> background_;
};

}  // namespace s3d
