#pragma once

#include <Ogre.h>

#include <sprite3d/scene/camera.h>

namespace s3d::bench {

inline constexpr const char* ogreGroup = "General";

[[nodiscard]] inline Ogre::Vector3 toOgre(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

[[nodiscard]] inline Ogre::Quaternion toOgre(glm::quat turn) {
    return {turn.w, turn.x, turn.y, turn.z};
}

/// Ogre, with a window and a GLX context of its own, and an empty scene that it sees as `camera` would. One at a time.
class OgreWindow {
public:
    /// `usesOctree` picks the octree scene manager in place of the plain one.
    OgreWindow(const Camera& camera, glm::ivec2 size, bool usesOctree = false);

    [[nodiscard]] Ogre::SceneManager& scene() const { return *scene_; }
    /// A whole frame but for the swap, which under X is a copy of the picture.
    void drawFrame();
    /// Of the last frame.
    [[nodiscard]] std::size_t triangles() const { return window_->getStatistics().triangleCount; }

private:
    Ogre::LogManager log_;
    std::unique_ptr<Ogre::Root> root_;
    Ogre::RenderWindow* window_ = nullptr;
    Ogre::SceneManager* scene_ = nullptr;
};

void makeOgreProgram(const char* name, Ogre::GpuProgramType type, const char* glsl);

}  // namespace s3d::bench
