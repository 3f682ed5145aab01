#pragma once

#include "stage/ground.h"
#include "stage/lighting.h"
#include "stage/orbit_camera.h"
#include "stage/timeline.h"

namespace s3d::viewer {

/// A scene that shows one exhibit, with a camera, lights and a ground that suit any exhibit.
class Stage {
public:
    /// Only a window's stage has a ground and shadows.
    ///
    /// @throws Error if the environment cannot be read.
    Stage(const ViewOptions& options, bool inWindow);

    /// Shows a new exhibit in its rest pose. It is not framed yet.
    void show(std::unique_ptr<Exhibit> exhibit);
    /// Shows another load of the same file, and keeps the camera and the clip.
    void showReloaded(std::unique_ptr<Exhibit> exhibit);
    /// Brings exhibit, ground and lights in line with `display` and the camera.
    void refresh();

    /// Fits a box into the camera's viewport in a picture of `size`. The default is the box of the pose, or in a window
    /// that of the whole clip.
    void frame(glm::vec2 size, const std::optional<AABB>& box = {});
    /// Fits the exhibit's selection into the picture. Returns false if there is none.
    bool frameSelection(glm::vec2 size);
    /// A flat exhibit stays seen from the front.
    void setView(View view);

    [[nodiscard]] const std::shared_ptr<Scene>& scene() const { return scene_; }
    [[nodiscard]] OrbitCamera& camera() { return orbit_; }
    /// Null until the first `show`.
    [[nodiscard]] Exhibit* exhibit() const { return exhibit_.get(); }
    /// Empty while the ground is hidden.
    [[nodiscard]] std::optional<float> gridSpacing() const;

    Display display;
    Timeline timeline;

private:
    void install(std::unique_ptr<Exhibit> exhibit);
    void followViewpoint();
    [[nodiscard]] float aspectIn(glm::vec2 size) const;
    /// A box around the whole clip, with a margin.
    [[nodiscard]] AABB boxAroundClip();

    std::shared_ptr<Scene> scene_ = Scene::create();
    OrbitCamera orbit_;
    View view_;
    std::optional<glm::vec2> angle_;
    bool orthographic_;
    bool inWindow_;
    std::optional<Lens> orbitLens_;  // The orbit camera's lens, saved while one of the file's cameras is in use.
    Lighting lighting_{*scene_};
    Ground ground_;
    int groundedCrowd_ = 0;  // The crowd size that the ground was fitted to; 0 to fit it again.
    float groundedSunlight_ = 0;
    std::unique_ptr<Exhibit> exhibit_;
};

}  // namespace s3d::viewer
