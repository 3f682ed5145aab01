#pragma once

#include <sprite3d/animation/clip.h>

#include "passes/draft.h"

namespace s3d::detail {

/// Adds the clips of another file, paired with the draft's nodes as by `Model::bindClip`, and in the draft's unit. They
/// are retargeted if the options say so, or the rigs differ in their names, axes or proportions. A clip replaces one of
/// the same name. `source` must be placed.
///
/// @throws Error if no track of a clip finds a node.
void addClipsOf(const ModelData& source, const BindOptions& options, Draft& draft);

}  // namespace s3d::detail
