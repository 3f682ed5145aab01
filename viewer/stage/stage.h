#pragma once

#include "stage/ground.h"
#include "stage/lighting.h"
#include "stage/orbit_camera.h"
#include "stage/timeline.h"

namespace s3d::viewer {

/// A scene that shows one exhibit, with a camera, lights and a ground that suit any.
class Stage {
public:
    /// Only a window's stage has a ground and shadows. @throws Error if the environment cannot be read.
    Stage(const ViewOptions& options, bool inWindow);

    /// In its rest pose, and not yet framed.
    void show(std::unique_ptr<Exhibit> exhibit);
    /// Another load of the same file. It keeps the camera and the clip.
    void reshow(std::unique_ptr<Exhibit> exhibit);
    /// Brings exhibit, ground and lights in line with `display` and the camera.
    void refresh();

    /// Fits a box into the camera's part of a picture. By default that of the pose, and in a window that of the clip.
    void frame(glm::vec2 size, const std::optional<AABB>& box = {});
    /// Fits the exhibit's selection into the picture. Returns false if there is none.
    bool frameSelection(glm::vec2 size);
    /// A flat exhibit stays seen from the front.
    void setView(View view);

    [[nodiscard]] const std::shared_ptr<Scene>& scene() const { return scene_; }
    [[nodiscard]] OrbitCamera& camera() { return orbit_; }
    /// Null at first.
    [[nodiscard]] Exhibit* exhibit() const { return exhibit_.get(); }
    /// Nothing while there is no ground.
    [[nodiscard]] std::optional<float> gridSpacing() const;

    Display display;
    Timeline timeline;

private:
    void install(std::unique_ptr<Exhibit> exhibit);
    void followViewpoint();
    [[nodiscard]] float aspectIn(glm::vec2 size) const;
    /// Around the clip, with a margin.
    [[nodiscard]] AABB roomToMove();

    std::shared_ptr<Scene> scene_ = Scene::create();
    OrbitCamera orbit_;
    View view_;
    std::optional<glm::vec2> angle_;
    bool orthographic_;
    bool inWindow_;
    std::optional<Lens> orbitLens_;  // Put aside while a camera of the file is looked through.
    Lighting lighting_{*scene_};
    Ground ground_;
    int groundedCrowd_ = 0;  // What the ground was fitted to; 0 if it must be again.
    float groundedSunlight_ = 0;
    std::unique_ptr<Exhibit> exhibit_;
};

}  // namespace s3d::viewer
