#pragma once

#include "formats/model/node_transforms.h"

namespace s3d::detail {

[[nodiscard]] std::vector<Trs> localsOf(std::span<const NodeData> nodes);

/// Each node's local transform in the bind pose of the largest skin. A bind pose is nearly always upright and
/// symmetric, while a file's rest pose is often a frame of a clip. The topmost bone keeps its rest position. Returns
/// the rest pose if there is no skin, or if more than a quarter of the skin's bones have other offsets than at rest.
[[nodiscard]] std::vector<Trs> bindPoseOf(std::span<const NodeData> nodes);

/// The 24 rotations that take axes to axes, starting with the identity.
[[nodiscard]] std::vector<glm::mat3> quarterTurns();

}  // namespace s3d::detail
