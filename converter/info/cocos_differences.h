#pragma once

#include <sprite3d/assets/model.h>

// Finds where cocos2d-x loads a model but draws it differently. What its reader gets wrong is reported by this
// library's readers instead.
namespace s3d::info {

/// Poses the model in both placements, at rest and along its clips, and names the meshes whose positions differ.
/// `stored` is as a reader returned it.
[[nodiscard]] std::vector<Warning> findPlacementDifferences(const ModelData& stored);

/// Finds the differences in materials, vertex layouts and keys.
[[nodiscard]] std::vector<Warning> findDrawingDifferences(const Model& model);

}  // namespace s3d::info
