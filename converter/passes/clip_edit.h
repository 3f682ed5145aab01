#pragma once

#include <span>

#include <sprite3d/core/limits.h>

#include "passes/draft.h"

// These functions take a clip by its name, or else by its index, and throw Error if the model lacks that clip.
namespace s3d::detail {

/// Frames count from 0 at the start of the source, and both ends are included.
struct ClipCut {
    std::string name;
    std::string source;  ///< Empty for the first clip.
    double firstFrame;
    double lastFrame;
};

[[nodiscard]] std::size_t findClip(const std::string& file, std::span<const ClipData> clips, const std::string& name);
[[nodiscard]] std::size_t findClip(const ModelData& model, const std::string& name);

/// Keeps what lies between two times, in seconds, and moves it to start at 0.
void cutClip(ClipData& clip, double from, double to);

/// The new clips replace the clips that they were cut from.
void cutClips(ModelData& model, const std::vector<ClipCut>& cuts, double framesPerSecond);
/// Keeps only the named clips, in the order given.
void keepClips(ModelData& model, const std::vector<std::string>& names);

/// Moves each clip back to where it began on the artist's timeline, and has it hold its first pose until then.
void restoreStarts(Draft& draft);
/// Tells a cocos2d-x game that its frame numbers no longer fit the clips that were moved to start at 0.
void noteMovedStarts(Draft& draft);

/// For cocos2d-x, which by default takes the nearest key: adds a key at every frame while a linear channel changes.
///
/// @throws Error if that makes more keys than `limits.vertices`.
void keyEveryFrame(Draft& draft, const Limits& limits);

/// Gives each clip a unique name and a length, each node at most one track, and each channel ascending keys from 0
/// to that length.
void tidyClips(Draft& draft);

}  // namespace s3d::detail
