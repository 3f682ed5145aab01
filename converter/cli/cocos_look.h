#pragma once

#include <sprite3d/assets/model.h>

namespace s3d::cli {

/// A copy of the model with the faults that cocos2d-x has in materials, vertex colours and keys; `Placement::Cocos` has
/// those of the node tree. A model of a format that cocos2d-x does not load is returned as it is. `mixesLayouts` also
/// scrambles meshes with extra attributes, as cocos2d-x 4.0 does when it draws plain meshes too.
[[nodiscard]] std::shared_ptr<const Model> asCocosDraws(const std::shared_ptr<const Model>& model,
                                                        bool mixesLayouts = false);

}  // namespace s3d::cli
