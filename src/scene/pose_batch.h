#pragma once

#include "scene/scene_state.h"
#include "scene/view.h"

namespace s3d::detail {

/// Poses the characters that a view may see, on the scene's workers. It only gets the work done early and in parallel:
/// one that is left out here is posed when it is first asked for, with the same result.
class PoseBatch {
public:
    /// Returns how many it has posed.
    std::size_t run(SceneState& scene, const View& view, const CullVolumeSet& volumes);

private:
    std::vector<TimedNode*> toPose_;
};

}  // namespace s3d::detail
