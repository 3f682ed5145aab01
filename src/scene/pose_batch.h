#pragma once

#include "scene/scene_state.h"
#include "scene/view.h"

namespace s3d::detail {

/// Poses the characters that a view may see, on the scene's workers. This only gets the work done early and in
/// parallel: a character that is left out is posed on demand, with the same result.
class PoseBatch {
public:
    /// Returns the number of characters that were posed.
    std::size_t run(SceneState& scene, const View& view, const CullVolumeSet& volumes);

private:
    std::vector<TimedNode*> toPose_;
};

}  // namespace s3d::detail
