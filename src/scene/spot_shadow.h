#pragma once

#include "scene/cull_volume.h"
#include "scene/draw_list.h"

namespace s3d::detail {

/// The shadow map of a spot light: a perspective view down the light's cone.
struct SpotShadow {
    /// Aims the map along the light, and clears the casters. The light must have shadows, a direction and a range.
    void aim(const Light& light, int resolution);

    glm::mat4 toClip{1};
    CullVolume volume{toClip};
    LightMask mask = 0;
    int softness = 0;
    float texel = 0;  ///< The size of a texel in world units, at a distance of 1 from the light.
    std::vector<MeshDraw> casters;
};

/// The rotation from world space to a space whose Z points `towards` a light. It depends on that direction alone, so
/// that rolling the light's node changes nothing.
[[nodiscard]] Affine lightSpaceOf(glm::vec3 towards);

}  // namespace s3d::detail
