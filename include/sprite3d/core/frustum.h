#pragma once

#include <array>

#include <sprite3d/core/aabb.h>

namespace s3d {

enum class Containment { Outside, Partly, Inside };

/// The volume that a camera sees.
class Frustum {
public:
    /// `viewProjection` maps to GL's clip space, in which depth runs from -1 to 1.
    explicit Frustum(const glm::mat4& viewProjection);

    /// Errs on the side of `Partly`: a box near an edge of the frustum may get it although it lies outside.
    [[nodiscard]] Containment classify(const AABB& box) const;

private:
    std::array<glm::vec4, 6> planes_{};  // Normals point inwards.
};

}  // namespace s3d
