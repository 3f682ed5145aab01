#pragma once

#include <functional>
#include <limits>
#include <memory>

#include <sprite3d/core/ray.h>

namespace s3d {

class Sprite3D;

/// Options for `Node::raycast`.
struct RayOptions {
    /// The greatest distance along the ray at which a hit counts.
    float maxDistance = std::numeric_limits<float>::infinity();
    bool backFaces = false;  ///< Also hits triangles from the side on which they are culled.
    /// If set, only sprites for which this function returns true are tested. The function must not change the tree.
    std::function<bool(const Sprite3D&)> filter{};
};

/// The place where a ray first hits a posed triangle; see `Node::raycast`.
struct RayHit {
    std::shared_ptr<Sprite3D> sprite;  ///< The sprite that was hit.
    std::size_t mesh;                  ///< The index of the mesh that was hit, for `Sprite3D::mesh`.
    std::size_t triangle;              ///< The index of the triangle within that mesh.
    float distance;                    ///< The distance along the ray, in multiples of `Ray::direction`.
    glm::vec3 point;                   ///< The point of the hit, in world space.
    glm::vec3 normal;                  ///< The triangle's normal in world space, on the side from which the ray comes.
};

}  // namespace s3d
