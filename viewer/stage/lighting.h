#pragma once

#include "exhibits/exhibit.h"

namespace s3d::viewer {

/// The lights of a stage. Classic materials get lamps that go round with the camera, and physical ones a photo studio.
/// An environment that the user gives replaces both.
class Lighting {
public:
    explicit Lighting(Scene& scene);

    /// `yaw` is the camera's.
    void refresh(const Display& display, const Exhibit& exhibit, float yaw);
    void setShadows(const std::optional<Shadows>& shadows) { sun_->setShadows(shadows); }
    /// How much of the sun's light falls on the ground.
    [[nodiscard]] float sunlight() const;

private:
    Scene* scene_;
    std::shared_ptr<Node> rig_;
    std::shared_ptr<Light> sun_;
    std::shared_ptr<Light> ambient_;
    std::shared_ptr<Light> fill_;
};

}  // namespace s3d::viewer
