#pragma once

#include <sprite3d/assets/model.h>

// Where cocos2d-x loads a model but draws something else. What its reader gets wrong, ours reports as it reads.
namespace s3d::info {

/// Poses the model in both placements, at rest and along its clips, and names the meshes that part ways.
/// `stored` is as a reader returned it.
[[nodiscard]] std::vector<Warning> findPlacementDifferences(const ModelData& stored);

/// Those of materials, vertex layouts and keys.
[[nodiscard]] std::vector<Warning> findDrawingDifferences(const Model& model);

}  // namespace s3d::info
