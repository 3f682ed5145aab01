#pragma once

#include <functional>
#include <vector>

#include <sprite3d/core/math.h>

namespace s3d::detail {

/// Linear light on the faces of a cube, in OpenGL's order and orientation.
struct LightCube {
    /// Builds a cube by calling `lightFrom` with `samples` × `samples` unit directions for each texel.
    [[nodiscard]] static LightCube paint(int side, int samples, const std::function<glm::vec3(glm::vec3)>& lightFrom);

    /// A bilinear sample, filtered within one face. The direction may have any length but 0.
    [[nodiscard]] glm::vec3 sample(glm::vec3 direction) const;
    [[nodiscard]] LightCube halved() const;

    int side = 0;
    std::vector<glm::vec3> texels{};  ///< By face, row and column.
};

/// The side of the last level that `prefilter` makes.
inline constexpr int roughestCubeSide = 8;
/// Of `n` + 1 levels, level `i` is for the roughness pow(i / n, roughnessCurve), which gives each lobe about the texels
/// that it needs.
inline constexpr float roughnessCurve = 1.6f;

/// The mipmaps of a cube whose side is a power of two, each convolved with the GGX lobe of its roughness. The lobe of
/// roughness 1 is the cosine, so the last level is also the light that a matt surface gathers.
[[nodiscard]] std::vector<LightCube> prefilter(LightCube sharp);

}  // namespace s3d::detail
