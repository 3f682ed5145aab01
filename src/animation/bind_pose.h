#pragma once

#include "formats/model/node_transforms.h"

namespace s3d::detail {

[[nodiscard]] std::vector<Trs> localsOf(std::span<const NodeData> nodes);

/// Each node's local transform in the pose that the largest skin was bound in, which is nearly always upright and
/// even, while a file's rest pose is often a frame of a clip. The top bone keeps its place. Without a skin whose bones
/// have the lengths that they have at rest, it is the rest pose.
[[nodiscard]] std::vector<Trs> bindPoseOf(std::span<const NodeData> nodes);

/// The 24 rotations that take axes to axes, starting with the identity.
[[nodiscard]] std::vector<glm::mat3> quarterTurns();

}  // namespace s3d::detail
