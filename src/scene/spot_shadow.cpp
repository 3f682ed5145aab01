#include "scene/spot_shadow.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "scene/transforms.h"

namespace s3d::detail {

Affine lightSpaceOf(glm::vec3 towards) {
    const glm::vec3 z = glm::normalize(towards);
    const glm::vec3 x =
        glm::normalize(glm::cross(std::abs(z.y) < 0.999f ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -1), z));
    return {{glm::vec4(x, 0), glm::vec4(glm::cross(z, x), 0), glm::vec4(z, 0)}};
}

void SpotShadow::aim(const Light& light, int resolution) {
    // The cone is limited because one perspective map cannot cover a half space, and has few texels left for its centre
    // well before that.
    constexpr float widestCone = glm::radians(80.0f);
    const Affine& world = worldOf(light);
    const auto side = static_cast<float>(resolution);
    softness = light.shadows().value_or(Shadows()).softness;
    // The field of view gets a margin for the filter and the normal offset.
    const float slope = std::tan(std::clamp(light.cone().outer, 0.01f, widestCone)) * side /
                        (side - 6 * static_cast<float>(softness + 2));
    toClip = glm::perspectiveRH_NO(2 * std::atan(slope), 1.0f, light.range() / 500, light.range()) *
             glm::translate(lightSpaceOf(world.column(2)).toMatrix(), -world.translation());
    volume = CullVolume(toClip);
    mask = light.mask();
    texel = 2 * slope / side;
    casters.clear();
}

}  // namespace s3d::detail
