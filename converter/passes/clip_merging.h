#pragma once

#include "passes/draft.h"

// Each function makes one clip of several, which replaces them, and throws Error for a name or a pattern that matches
// no clip.
namespace s3d::detail {

struct ClipSelection {
    std::string name;                ///< The name of the new clip.
    std::vector<std::string> clips;  ///< Names, indices, or patterns with `*`.
};

/// Makes a clip in which the selected clips play at once, as when each object of a scene has its own. Each channel
/// comes from the clip that moves it; where several do, the last wins, with a warning.
void mergeClips(Draft& draft, const ClipSelection& group);

/// Makes a clip in which the selected clips play in turn, each from a whole frame. The summary lists their frames.
void joinClips(Draft& draft, const ClipSelection& group, double framesPerSecond);

}  // namespace s3d::detail
