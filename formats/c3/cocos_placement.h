#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// A plain tree that draws and moves as cocos2d-x's Sprite3D does for these nodes of a c3b or c3t file.
[[nodiscard]] std::vector<NodeData> placeAsCocos(std::vector<NodeData> stored);

}  // namespace s3d::detail
