#include "formats/model/material_rules.h"

#include <algorithm>

namespace s3d::detail {

float alphaOf(const MaterialData& material) {
    return material.physical || material.opacity > 0 ? std::clamp(material.opacity, 0.0f, 1.0f) : 1;
}

bool isBlended(const MaterialData& material) {
    if (material.alphaCutoff) return false;
    return material.blended || alphaOf(material) < 1 || material.texture(TextureUsage::Transparency) != nullptr;
}

glm::vec3 emissiveColorOf(const MaterialData& material) {
    const bool mapStandsAlone =
        !material.physical && material.emissive == glm::vec3(0) && material.texture(TextureUsage::Emissive) != nullptr;
    return mapStandsAlone ? glm::vec3(1) : glm::clamp(material.emissive, 0.0f, 1.0f);
}

void markDefaultShininess(MaterialData& material) {
    constexpr float largestDefault = 4;
    material.shininessIsDefault = material.shininess <= largestDefault;
}

}  // namespace s3d::detail
