#pragma once

#include <sprite3d/assets/model.h>

namespace s3d::cli {

/// A copy with the faults that cocos2d-x has in materials, vertex colours and keys; `Placement::Cocos` has those of the
/// node tree. A model of a format that the engine does not load is returned as it is.
/// `mixesLayouts` adds the shards that 4.0 makes of a mesh with further attributes when it draws plain ones too.
[[nodiscard]] std::shared_ptr<const Model> asCocosDraws(const std::shared_ptr<const Model>& model,
                                                        bool mixesLayouts = false);

}  // namespace s3d::cli
