#pragma once

#include <sprite3d/scene/sprite3d.h>

namespace s3d::detail {

/// Like `Node::raycast`, but without the sprite's children.
[[nodiscard]] std::optional<RayHit> raycastModel(const Sprite3D& sprite, const Ray& ray);

}  // namespace s3d::detail
