#pragma once

#include "passes/draft.h"

// Each makes one clip of several, which takes their place. It throws Error for a name or a pattern that finds no clip.
namespace s3d::detail {

struct ClipSelection {
    std::string name;                ///< Of the new clip.
    std::vector<std::string> clips;  ///< Names, indices, or patterns with `*`.
};

/// The clips play at once, as when each object of a scene has come with its own. Each channel is that of the clip that
/// moves it; where several do, the last wins, with a warning.
void mergeClips(Draft& draft, const ClipSelection& group);

/// The clips play in turn, each from a whole frame, and the summary lists their frames.
void joinClips(Draft& draft, const ClipSelection& group, double framesPerSecond);

}  // namespace s3d::detail
