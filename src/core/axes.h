#pragma once

#include <glm/mat3x3.hpp>

namespace s3d::detail {

/// The rotation that is left of a transform without its scale and shear. A mirror counts as a negative X scale, and
/// an axis that is scaled to nothing gets its direction from the others.
[[nodiscard]] glm::dmat3 nearestRotation(const glm::dmat3& axes);

}  // namespace s3d::detail
