#pragma once

#include <sprite3d/sprite3d.h>

namespace s3d::bench {

inline constexpr glm::ivec2 frameSize{1280, 720};
inline constexpr double frameStep = 1.0 / 60;

/// Lit characters of 1,500 vertices and 30 bones, each at its own time, and all in view.
struct Crowd {
    explicit Crowd(std::size_t count = 1000);

    /// Moves on and draws, and checks that all were posed and drawn.
    void drawFrame(Renderer& renderer) const;

    std::shared_ptr<const Model> model;
    std::shared_ptr<Scene> scene = Scene::create();
    std::vector<std::shared_ptr<Sprite3D>> members;
};

}  // namespace s3d::bench
