#pragma once

#include <sprite3d/assets/model.h>

namespace s3d::cli {

/// A copy with the faults that cocos2d-x has in materials, vertex colours and keys; `Placement::Cocos` has those of the
/// node tree. A model of a format that the engine does not load is returned as it is.
[[nodiscard]] std::shared_ptr<const Model> asCocosDraws(const std::shared_ptr<const Model>& model);

}  // namespace s3d::cli
