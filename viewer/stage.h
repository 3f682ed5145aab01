#pragma once

#include <sprite3d/sprite3d.h>

#include "orbit_camera.h"

namespace s3d::viewer {

/// A scene that shows one model, with a camera and lights that suit any.
class Stage {
public:
    explicit Stage(const ViewOptions& options);

    /// Replaces the model, and prints the new one's warnings. @throws Error, and keeps the old one, if it is bad.
    void open(const std::string& path);
    /// Fits the current pose into a picture of that size.
    void frame(glm::ivec2 size);

    void setLit(bool lit) { lights_->setVisible(lit); }
    [[nodiscard]] bool lit() const { return lights_->visible(); }

    [[nodiscard]] const std::shared_ptr<Scene>& scene() const { return scene_; }
    [[nodiscard]] OrbitCamera& camera() { return orbit_; }
    /// A model must have been opened.
    [[nodiscard]] Sprite3D& sprite() const { return *sprite_; }

private:
    Placement placement_;
    std::shared_ptr<Scene> scene_ = Scene::create();
    OrbitCamera orbit_;
    std::shared_ptr<Node> lights_ = Node::create();
    std::shared_ptr<Sprite3D> sprite_;
};

}  // namespace s3d::viewer
