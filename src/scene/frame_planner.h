#pragma once

#include "scene/light_selection.h"
#include "scene/pass_sequence.h"
#include "scene/pose_batch.h"
#include "scene/scene_walk.h"

namespace s3d::detail {

/// Makes the `DrawList` of a scene. The planner lays out the passes in their final order, and has a `SceneWalk` fill
/// each through a `FrameWriter`. It needs no GL, runs no user code, and keeps its memory between frames.
class FramePlanner {
public:
    explicit FramePlanner(int largestShadowMap = 2048) : largestShadowMap_(largestShadowMap) {}
    FramePlanner(const FramePlanner&) = delete;
    FramePlanner& operator=(const FramePlanner&) = delete;
    ~FramePlanner() = default;

    /// Plans one frame. The list is valid until the planner's next call. If `clears` is false, the frame leaves the
    /// screen's existing colour and depth in place.
    const DrawList& plan(Scene& scene, const Screen& screen, bool clears = true);
    /// Lists all that a subtree would draw if it were in view, so that `Device::prepare` can upload and compile ahead
    /// of time. The list cannot be drawn, and is valid until the planner's next call.
    const DrawList& planPrewarm(Node& top);

private:
    /// A camera whose shadow passes are laid out, and whose world is still to be walked.
    struct CameraPlan {
        const Camera* camera;
        View view;
        std::size_t viewIndex;
        std::size_t firstShadowPass;
    };

    void reset(const Rect& pixels);
    std::size_t addView(const View& view);
    CameraPlan beginCamera(SceneState& scene, const Camera& camera, const ScreenLayout& layout);
    void addWorld(Scene& scene, const CameraPlan& camera, bool isMain);
    void addLayers(Scene& scene, Layer side, const View& view, std::size_t viewIndex);
    void addOutlines(const Rect& pixels);

    DrawList list_;
    PassSequence passes_{list_};
    FrameWriter writer_{list_};
    SceneWalk walk_{writer_};
    LightSelection lights_;
    ShadowCascades shadows_;
    PoseBatch poses_;
    std::vector<Node*> layers_;
    int largestShadowMap_;
};

}  // namespace s3d::detail
