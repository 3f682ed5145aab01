#pragma once

#include "passes/draft.h"

namespace s3d::detail {

/// "lamp@visible" is a node that holds the meshes of "lamp", and whose scale of 1 or 0 is their keyed visibility.
inline constexpr const char* visibilitySuffix = "@visible";

/// For formats that cannot hide a mesh. Shows every hidden mesh at all times, with a warning.
void showHiddenMeshes(Draft& draft);

/// No output format lets a skin follow its own node. So a skin with keyed visibility gets a copy of its bones, under a
/// root that has the scale of 1 or 0.
void hideSkinsThroughBones(Draft& draft);

/// Leaves out the meshes of nodes that are not visible, and returns those nodes' names. Keyed visibility stays, as a
/// scale.
[[nodiscard]] std::set<std::string> dropHiddenMeshes(ModelData& model);

}  // namespace s3d::detail
